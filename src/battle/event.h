/**
 * What a command did, in order. Triggers answer events, and the picture plays them back later, so each holds
 * all that is needed to show it: by then the battle has moved on, and a unit's index may be of another level.
 */
#pragma once

#include "battle/cue.h"
#include "battle/rules.h"

enum { NO_UNIT = -1, NO_FIXTURE = -1 };

/** The comments name the fields that each sets. Whenever `unit` is set, so are `place` and `team`. */
typedef enum EventKind {
    EVENT_LEVEL_START, /**< def: the Level. The EVENT_PRESENT and EVENT_PICKUP_PLACED of its start follow. */
    EVENT_LEVEL_END,   /**< The party is about to travel. */
    EVENT_ROUND_START, /**< amount: the round */
    EVENT_ROUND_END,   /**< amount */
    EVENT_TURN_START,  /**< unit */
    EVENT_TURN_END,    /**< unit, facing */
    EVENT_LEAVE,       /**< unit, to: where it is about to step */
    EVENT_ENTER,       /**< unit, from, facing, airborne; pushed, and then other */
    EVENT_TAKE_OFF,    /**< unit */
    EVENT_LAND,        /**< unit */
    EVENT_TELEPORT,    /**< unit, from */
    EVENT_DISPLACED,   /**< unit, from: it could not stay there, and was put on the nearest place it can */
    EVENT_INTERACT,    /**< unit, to, other: whoever is there */
    EVENT_CHARGE,      /**< As EVENT_USE, for an ability that will land later. */
    EVENT_USE,         /**< unit, def: the Ability, to, other: the target if it is a unit, facing, reaction */
    EVENT_HURT,        /**< unit, amount, hp, other: the source */
    EVENT_HEAL,        /**< unit, amount, hp, other */
    EVENT_MISS,        /**< unit: who was missed, other */
    EVENT_SHOT, /**< unit, def: the Ability, to: where it ends, other: whom it strikes, side: the wall that it
                   does */
    EVENT_BLAST,   /**< unit: who set it off, to: its middle, amount: its radius */
    EVENT_FALL,    /**< unit, from, amount: steps, airborne: it has wings, other: who caused it */
    EVENT_BUMP,    /**< unit: pushed into something or struck by one who was, amount: cells left, pushed: the
                      former, other */
    EVENT_RELOAD,  /**< unit, def: the Ability, amount: the rounds gained */
    EVENT_WATCH,   /**< unit, def: the Ability that it is on overwatch with, or NULL when that ends */
    EVENT_DEATH,   /**< unit, other */
    EVENT_SPAWN,   /**< unit, def: the UnitType, text: its label, hp, max_hp, facing, airborne */
    EVENT_PRESENT, /**< As EVENT_SPAWN, for a unit that is there when the level starts. */
    EVENT_REMOVE,  /**< unit: taken off the map alive */
    EVENT_UNIT_CHANGED,   /**< unit, hp, max_hp, facing, airborne: any of them, or the team, may be new */
    EVENT_STATUS_ADDED,   /**< unit, def: the Status, amount: its stacks, other */
    EVENT_STATUS_REMOVED, /**< unit, def */
    EVENT_ITEM_GAINED,    /**< unit, def: the Item, amount */
    EVENT_ITEM_LOST,      /**< unit, def, amount */
    EVENT_EQUIP,          /**< unit, def */
    EVENT_UNEQUIP,        /**< unit, def */
    EVENT_PICKUP,         /**< unit, def: the PickupType or Item, to: where it lay */
    EVENT_PICKUP_PLACED,  /**< def, place */
    EVENT_PICKUP_REMOVED, /**< def, place */
    EVENT_DAMAGE,  /**< place, side, text: the name of a Breakable or a door, amount, hp: what it has left,
                      other */
    EVENT_DESTROY, /**< Likewise. The events of the change that it makes follow. */
    EVENT_MAP_CHANGED,  /**< place, floor: a fixed id, ground: its new state, text: its terrain */
    EVENT_DOOR_PRESENT, /**< fixture, text: its name, place and to: where it is, amount: its DoorState */
    EVENT_DOOR_OPENED,  /**< These four are as EVENT_DOOR_PRESENT, with unit if one did it. */
    EVENT_DOOR_CLOSED,
    EVENT_DOOR_LOCKED,
    EVENT_DOOR_UNLOCKED,
    EVENT_PLATFORM_PRESENT, /**< fixture, text: its name, place: its north-west cell, amount: its stop, from 1
                             */
    EVENT_PLATFORM_MOVED,   /**< The same, and from. All that was on it has come along. */
    EVENT_PLATFORM_BLOCKED, /**< As EVENT_PLATFORM_PRESENT. */
    /* These six set body, def: the BodyType, text: the body's name, place, other: who set things moving. */
    EVENT_BODY_PLACED,
    EVENT_BODY_MOVED, /**< from. Those of one run come together, and then what happened on the way. */
    EVENT_BODY_HIT,   /**< amount: the speed, unit if it hit one */
    EVENT_BODY_ENTER, /**< amount, from, airborne */
    EVENT_BODY_REST,
    EVENT_BODY_REMOVED,
    EVENT_SAY,      /**< speaker, unit if one speaks, text. A scene's line, which waits for the player. */
    EVENT_ASK,      /**< As EVENT_SAY. The choices are in Game.story.question. */
    EVENT_CAMERA,   /**< place */
    EVENT_TALK,     /**< As EVENT_SAY, for a line that does not stop play. */
    EVENT_REPLY,    /**< text: the reply, amount: its number, data: the line's topic, unit: who spoke */
    EVENT_SPOTTED,  /**< unit, def: the Team that now sees it, other: that team's nearest, and as
                       EVENT_UNIT_CHANGED */
    EVENT_VANISHED, /**< unit, def: the Team that no longer sees it */
    EVENT_MEMORY_CHECKED, /**< team, facts: what it now believes of things that have changed or it has found
                           */
    EVENT_VIEW_CHANGED,   /**< team, floors: those that it sees now and did not, or the other way round */
    EVENT_SMOKE_CHANGED,  /**< place, amount: its density now */
    EVENT_LIGHT_CHANGED,  /**< text and place: a light's, if one came or went; amount: the ambient percent */
    EVENT_BATTLE_START,   /**< unit: the enemy that it is with, if any. Only where the party was exploring. */
    EVENT_BATTLE_END,     /**< team: the winner, or NULL for a draw */
    EVENT_CUE,            /**< cue, and the fields that its kind names */
    EVENT_CUSTOM,         /**< def: the DEF_EVENT, data, unit if it is about one */
    EVENT_KIND_COUNT,
} EventKind;

/** Why an ability is used out of turn. */
typedef enum Reaction { REACTION_NONE, REACTION_COUNTER, REACTION_WATCH } Reaction;

/** Text in an event lasts until the next command. A place's z is its floor's, also in the air. */
typedef struct Event {
    EventKind kind;
    int unit, other;
    Place place, from, to;
    int amount;
    int hp, max_hp;
    Side facing;
    bool airborne;
    bool pushed;
    bool roaming; /**< A step made as ticks pass, or the end of a battle after which the party explores. */
    bool on_side; /**< It concerns the wall or the door on `side` of its floor. */
    Side side;
    Reaction reaction;
    Floor ground;
    FloorId floor;
    int fixture; /**< An index in the level's doors or platforms. */
    union {
        LIST(FloorId) floors;
        LIST(struct Fact) facts;
    };
    const Def *def;
    const Team *team;
    const char *speaker; /**< NULL for the narrator. */
    const char *text;
    const struct BodyNews *body; /**< Lasts as text does. */
    Cue cue;
    LIST(const Def *) worn; /**< For sheets: what a unit arrives with equipped. Lasts as text does. */
    Value data;
} Event;

static inline bool event_is_of_door(EventKind kind)
{
    return kind >= EVENT_DOOR_PRESENT && kind <= EVENT_DOOR_UNLOCKED;
}

static inline bool event_is_of_platform(EventKind kind)
{
    return kind >= EVENT_PLATFORM_PRESENT && kind <= EVENT_PLATFORM_BLOCKED;
}

static inline bool event_is_of_sight(EventKind kind)
{
    return kind >= EVENT_SPOTTED && kind <= EVENT_VIEW_CHANGED;
}

/** The engine's own events are the first definitions of their kind, so that a kind is also an index. */
static inline uint64_t event_bit(int index)
{
    // The last kinds may share a bit, which only has them looked at more often.
    int last = int_min(EVENT_CUSTOM, 63);
    return (uint64_t)1 << int_min(index, last);
}
