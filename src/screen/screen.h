/** The window, as the command line opens it. Each call returns once it has been closed. */
#pragma once

#include "script/script.h"

typedef struct PlayOptions {
    const Level *level; /**< With neither this nor a save, the title opens. */
    int64_t seed;
    bool seed_is_fixed; /**< Every new game has it, not just the first. */
    const char *save;   /**< The path of a save to open instead of starting the level, or NULL. */
    bool autoplay;      /**< The AIs play every unit, and the window closes when they are done. */
    bool reloads;       /**< Changes to the files of the mod on show are taken up as they are saved. */
} PlayOptions;

typedef struct PlayResult {
    bool finished; /**< Autoplay reached its end, and the rest is set. */
    int64_t seed;
    const Team *winner; /**< NULL for a draw. */
    GameHash hash;
} PlayResult;

/** Comes first. It may start the program afresh with this command line, and then does not return. */
bool screen_take_over(char *const *command_line, Fault *fault);

bool screen_play(Script *script, const PlayOptions *options, PlayResult *result, Fault *fault);

/** False also when a command that was shown differed from the recording. */
bool screen_watch_replay(Script *script, const Replay *replay, Fault *fault);

/** Opens the editor. NULL means the shipped campaign, or the start level. */
bool screen_edit(const char *mod, const char *level, Fault *fault);
