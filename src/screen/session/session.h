/** A game and the scene that shows it, kept in step. It knows nothing of SDL. */
#pragma once

#include "battle/reasons.h"
#include "screen/session/log.h"
#include "screen/session/soundtrack.h"
#include "script/script.h"

/** Who gives the commands. */
typedef enum Driver {
    DRIVER_PLAYER,
    DRIVER_AUTOPLAY,
    DRIVER_REPLAY,
    DRIVER_BACKDROP, /**< Nobody: the game stands still behind the title. */
} Driver;

typedef enum Trouble {
    TROUBLE_NONE,
    TROUBLE_COMMAND, /**< The player's command failed, and nothing has changed. */
    TROUBLE_AI,      /**< It would fail again, so nothing goes on until the game has changed. */
    TROUBLE_REPLAY,  /**< Likewise. */
} Trouble;

enum { USUAL_REPLAY_SPEED = 4, MOST_REPLAY_SPEED = 16 * USUAL_REPLAY_SPEED };

/** What the window does while an AI thinks. */
typedef struct Patience {
    void (*begin)(void *context); /**< Told the pulse's context, while the game can still be read. */
    Pulse pulse;
} Patience;

/** What ticks.h keeps. */
typedef struct Ticker {
    int owed; /**< Time towards the next tick, in thousandths of one. */
    Offset held, tapped;
    bool halted;      /**< A tick has failed, and none follows until the player moves. */
    uint64_t shown;   /**< The Game.version that the scene has the walkers of. */
    const char *news; /**< Of a battle in place that has begun or ended, for the window to show. */
    uint64_t outlook;
} Ticker;

/** The scene tells it of events, so only session_replace may move it. */
typedef struct Session {
    Script *script;
    Art *art;
    Scene *scene;
    Game *game;
    Driver driver;
    bool instant;  /**< Nothing is animated. */
    bool skipping; /**< Likewise, until the player is next needed. */

    Patience patience; /**< May be zeroed. */
    bool thinking;     /**< An AI is running, so neither the game nor the script may be touched. */
    bool interrupted;  /**< The pulse stopped it, and nothing goes on until this is cleared. */

    const Battle *unattended; /**< Where autoplay began. */
    const Replay *replay;
    int replayed;     /**< How many of its commands have run. */
    int replay_speed; /**< Over USUAL_REPLAY_SPEED. */
    bool paused;
    int waited; /**< Milliseconds for which a line has been read, when no player turns the page. */

    unsigned revision;        /**< Changes with the game, and with each event that is shown. */
    unsigned ground_revision; /**< Changes with the map or the fog as they are shown. */
    bool scene_drifts;        /**< It was synced during a question, and has missed the story's start. */
    int round;                /**< As shown. */
    int talk_to_come;         /**< Lines of talk that the game has and the scene has not come to. */
    int asker;                /**< The unit that asked the latest question, or NO_UNIT. */
    Log log;
    Soundtrack soundtrack;
    Ticker ticker;
    const Team *viewer; /**< Whose fog of war is shown; NULL for none. */
    Reasons reasons;    /**< The latest that an AI gave while the debug overlay was on. */

    Trouble trouble;
    Fault error;
    bool broken; /**< The scene has failed, which `fault` explains. The window must close. */
    Fault fault;
} Session;

/** Opens a zeroed session, which needs a game next. Close it even after a fault. */
bool session_open(Session *session, Script *script, Fault *fault);
void session_close(Session *session);

/** Closes a session, and moves another into its place. */
void session_replace(Session *session, const Session *next);

/** Takes over a game in place of any other. With `from_start` its opening events are played. */
void session_adopt(Session *session, Game *game, bool from_start);

/** Shows the game as it stands, after it has jumped. */
void session_sync(Session *session);

/** Only the scene's part of that, for one that has drifted from the game. */
void session_show_state(Session *session);

/** Has the scene point out who will act, which in a phase the game learns only from an order. Accepts NULL.
 */
void session_show_actor(Session *session, const Unit *actor);

/** Makes `error` the trouble that the player is shown. */
void session_complain(Session *session, Trouble trouble);

/** Shows the events of a command that has run, or else makes `error` that trouble. Returns `succeeded`. */
bool session_conclude(Session *session, bool succeeded, Trouble otherwise);

/** Runs a player's command. False, with trouble, if it failed. */
bool session_run(Session *session, const Command *command);

/** Ends the turn of a unit whose AI has failed. */
void session_skip_turn(Session *session);

/** Whether the next command is up to a person, once the scene has caught up. */
bool session_awaits_player(const Session *session);

/** Whether the battle has ended, and not in favour of anybody at the window. */
bool session_is_lost(const Session *session);

/** NULL unless the scene shows this unit of the game's present battle, and no AI is thinking. */
const Unit *session_unit(const Session *session, int unit);
