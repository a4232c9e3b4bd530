/** What levels, battles and units hold for exploring. Lengths and speeds are as in physics/fixed.h. */
#pragma once

#include "base/journal.h"
#include "battle/rules.h"

/** In thousandths of a cell and a second. Where the last two are 0, a walker starts and stops at once. */
typedef struct Grip {
    int speed, acceleration, friction;
} Grip;

typedef struct TerrainGrip {
    const char *terrain;
    Grip grip; /**< A field that is 0 is the level's. */
} TerrainGrip;

typedef struct Exploration {
    bool on;
    Grip grip;
    LIST(TerrainGrip) terrains;
    int body;  /**< A walker's width, in thousandths of a cell. */
    int kick;  /**< In cells a second. */
    int round; /**< In ticks. */
    int rally; /**< In cells. */
    bool seen; /**< Being seen starts a battle. */
    bool push;
} Exploration;

/** Where a unit is within its cell, and how it moves. A zeroed one stands in the middle. */
typedef struct Gait {
    int offset[2];   /**< By FIX_X and FIX_Y; at most half a cell. */
    int velocity[2]; /**< For each tick. */
    int stuck;       /**< Ticks for which it has got nowhere. */
    bool flying;
} Gait;

/** Where a unit has been sent. A zeroed one is none. */
typedef struct Errand {
    bool open;
    bool interacts;
    Place to;
    int whom;  /**< The unit that it is to reach in place of `to`, or NO_UNIT. */
    int tries; /**< Rises each time that the way is found again. */
} Errand;

typedef struct Roamer {
    Gait gait;
    Errand errand;
    JOURNAL_LIST(Place) route; /**< The cells ahead of it, the next one last. */
    int wander;                /**< How far it strays from `post`; 0 to stand still. */
    Place post;
    bool leads;
    bool bystander; /**< It has no turns in the battle that is being fought. */
} Roamer;

/** An event of the mod's that is raised at a later tick. */
typedef struct Timer {
    int64_t due;
    const Def *event;
    Value data;
    int unit;
} Timer;

typedef enum Aftermath { AFTERMATH_NONE, AFTERMATH_WON, AFTERMATH_TRUCE } Aftermath;

typedef struct Roaming {
    int64_t tick;
    int calm;                   /**< Ticks until the party can be seen again. */
    Aftermath aftermath;        /**< How the latest battle ended, until the next tick. */
    JOURNAL_LIST(Timer) timers; /**< The next one last. */
} Roaming;
