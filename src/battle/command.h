/** Every way that a game can change. Commands are plain data, so a list of them is a replay. */
#pragma once

#include "battle/event.h"

/** The comments name the fields that each reads. */
typedef enum CommandKind {
    /* Orders: what a player or an AI gives a unit whose turn it is. `value` holds vars to remember. */
    COMMAND_MOVE,     /**< unit, place */
    COMMAND_USE,      /**< unit, def: the Ability, and other or place */
    COMMAND_WAIT,     /**< unit, side if it turns */
    COMMAND_INTERACT, /**< unit, place */
    COMMAND_DOOR,     /**< unit, text: a door's name, amount: the DoorState to bring it to */
    COMMAND_EQUIP,    /**< unit, def: the Item, amount: 1 to put it on, 0 to take it off */

    /* Changes: what a handler, an ability's step or a test does. `other` is the source, where there is one.
     */
    COMMAND_HURT,          /**< unit, amount */
    COMMAND_HEAL,          /**< unit, amount */
    COMMAND_PUSH,          /**< unit, side, amount */
    COMMAND_TELEPORT,      /**< unit, place */
    COMMAND_WALK,          /**< unit, place: a move that takes no turn and has no budget */
    COMMAND_STOP,          /**< unit */
    COMMAND_FACE,          /**< unit, side */
    COMMAND_SET_STAT,      /**< unit, def: the Stat, amount */
    COMMAND_SET_TEAM,      /**< unit, team */
    COMMAND_SET_AI,        /**< unit, ai */
    COMMAND_ADD_STATUS,    /**< unit, def, amount: turns, or UNSET for the status's own */
    COMMAND_REMOVE_STATUS, /**< unit, def */
    COMMAND_GIVE,          /**< unit, def: the Item, amount */
    COMMAND_TAKE,          /**< unit, def, amount */
    COMMAND_WEAR,          /**< As COMMAND_EQUIP, out of turn. */
    COMMAND_RELOAD,        /**< unit, def: the Ability */
    COMMAND_WATCH,         /**< unit, def: the Ability */
    COMMAND_REMOVE,        /**< unit */
    COMMAND_REJOIN,        /**< unit, place */
    COMMAND_SPAWN, /**< def: the UnitType, team, place, text: a name, speaker: a label, side, ai, amount: hp,
                      value: vars, key: true for a guest */
    COMMAND_PLACE_PICKUP,  /**< def: a PickupType or Item, place or else a random free one */
    COMMAND_REMOVE_PICKUP, /**< place */
    COMMAND_DAMAGE,        /**< place, amount, side for a wall or a door */
    COMMAND_BLAST,         /**< place, amount: its radius. It only raises the event. */
    COMMAND_SET_TERRAIN,   /**< place, text, amount: depth */
    COMMAND_SET_SOLID,     /**< place, amount, value: the percent of light and of shots that pass */
    COMMAND_SET_HEIGHT,    /**< place, amount */
    COMMAND_SET_WALL,      /**< place, side, amount: a WallKind */
    COMMAND_SET_DOOR,      /**< text, amount: as COMMAND_DOOR */
    COMMAND_SEND_PLATFORM, /**< text: its name, amount: a stop, from 1, or UNSET for the next */
    COMMAND_SPAWN_BODY,    /**< def: the BodyType, place, amount: steps to drop, text: a name or NULL */
    COMMAND_THROW_BODY,    /**< def, place, amount: the FloorId thrown from, other: the thrower, text */
    COMMAND_TOSS_BODY,     /**< text: the body's name, place */
    COMMAND_SHOVE_BODY,    /**< text, side, amount: cells */
    COMMAND_REMOVE_BODY,   /**< text */
    COMMAND_IMPULSE,       /**< place, amount: the force, key: the radius */
    COMMAND_ADD_SMOKE,     /**< place, amount: its density, value: the numbers in smoke.h */
    COMMAND_ADD_LIGHT, /**< place, text: a name or NULL, amount: its radius, value: the numbers in lights.h */
    COMMAND_REMOVE_LIGHT, /**< text */
    COMMAND_SET_AMBIENT,  /**< amount */
    COMMAND_SET_VAR,      /**< amount: a TableId, key, value */
    COMMAND_RAISE,        /**< def: the DEF_EVENT, value, unit if it is about one */
    COMMAND_FINISH,       /**< team: the winner, or NULL */
    COMMAND_TRAVEL,       /**< def: the Level, text: an entry or NULL */
    COMMAND_PLAY,         /**< def: the scene, unit if it is about one */
    COMMAND_TALK,         /**< unit or speaker, text, value: a list of replies, key: a topic */
    COMMAND_FORCE_DICE,   /**< value: a list of rolls, as world_force_dice takes */

    /* Changes for exploring. */
    COMMAND_GO,           /**< unit, other or place, amount: as in errands.h */
    COMMAND_LEAD,         /**< unit */
    COMMAND_WANDER,       /**< unit, amount: cells */
    COMMAND_START_BATTLE, /**< unit: the foe, if one is meant; amount: 1 for everyone to join */
    COMMAND_END_BATTLE,
    COMMAND_AFTER, /**< def: the DEF_EVENT, amount: ticks, or UNSET to cancel; value, unit as COMMAND_RAISE */

    /* The player's part in the story, which game/ carries out. */
    COMMAND_ANSWER,  /**< amount: the choice, from 0 */
    COMMAND_REPLY,   /**< amount: the reply to the first line that has replies, from 0 */
    COMMAND_PROCEED, /**< After a victory, to the level's `next`. */
    COMMAND_ADVANCE, /**< place: the direction held, each part from -1 to 1; amount: ticks */
    COMMAND_KIND_COUNT,
} CommandKind;

typedef struct Command {
    CommandKind kind;
    int unit, other;
    Place place;
    int amount;
    int side; /**< A Side, or UNSET. */
    const Def *def;
    const Team *team;
    const Routine *ai;
    const char *speaker;
    const char *text;
    Value key, value;
} Command;

/** A command with all else left out. */
static inline Command command_new(CommandKind kind, int unit)
{
    return (Command){
        .kind = kind, .unit = unit, .other = NO_UNIT, .place = NOWHERE, .amount = UNSET, .side = UNSET};
}

static inline bool command_is_order(CommandKind kind)
{
    return kind <= COMMAND_EQUIP;
}

extern const char *const COMMAND_NAMES[COMMAND_KIND_COUNT + 1];

/** What scripts call it, which for some kinds depends on its amount. */
const char *command_verb(const Command *command);

/** Whether a command from a file has the fields that its kind reads. */
bool command_is_complete(const Command *command);

/** Moves a command's text and values into an arena. False when memory has run out. */
bool command_keep(Command *command, Arena *arena);

/** An item of the list in its `value`, brought within 0 and `most`. */
int command_number(const Command *command, int index, int otherwise, int most);
