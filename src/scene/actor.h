/** A unit as it is shown. Its look follows from its latest act and the time, so nothing is stepped. */
#pragma once

#include "scene/scene.h"
#include "scene/stage.h"

/** Milliseconds on the scene's clock. */
typedef int64_t Time;

/** Water and idle figures change only this often, so that a window can sleep in between. */
enum { AMBIENT_TICK = 180 };

typedef enum ActKind {
    ACT_NONE,
    ACT_WALK,
    ACT_JUMP,
    ACT_TAKE_OFF,
    ACT_FLY,
    ACT_LAND,
    ACT_PUSHED,
    ACT_RIDE,
    ACT_TELEPORT,
    ACT_STRIKE,
    ACT_SHOOT,
    ACT_CAST,
    ACT_HURT,
    ACT_DODGE,
    ACT_DIE,
    ACT_APPEAR,
    ACT_VANISH,
} ActKind;

typedef struct Act {
    ActKind kind;
    Time start;
    int duration;
    Heading heading;
    Spot from;
    FloorId from_floor;
    int from_hp;
    float cruise; /**< The height at which a flight crosses from cell to cell. */
} Act;

/** After its last move an actor keeps its walking pose this long, so that a late tick does not show. */
enum { STROLL_LINGER = 70 };

/** How an actor is moving while the party explores. A zeroed one stands in the middle of its cell. */
typedef struct Stroll {
    float dx, dy; /**< From the middle of its cell. */
    Spot from;    /**< It glides from here to its spot. */
    Time start, end;
    Heading heading; /**< Counts if it has an end. */
    bool walks, climbs, flies;
} Stroll;

typedef struct Actor {
    ShownUnit shown; /**< Its type is NULL in a slot that no unit has filled. */
    Spot spot;       /**< The middle of its base once the act is over; under the surface for a wader. */
    int height;      /**< In pixels. */
    float tall;      /**< The same in height steps. */
    bool has_turn;   /**< In a phase, a whole team has. */
    bool hidden;     /**< By fog. It is kept up with, and nothing shows it but its fading out. */
    Act act;
    Stroll stroll;
} Actor;

/** How an actor looks at a moment. */
typedef struct Bearing {
    Spot spot;
    Heading heading;
    Pose pose;
    int frame;
    float progress; /**< From 0 to 1 through a pose that does not loop. */
    Time clock;     /**< Runs on through a pose that loops. */
    Color tint;     /**< Its alpha is 0 while the actor cannot be seen. */
    int bob;        /**< Pixels that the picture is raised by. The actor keeps its place in the order. */
    float hp;       /**< It drains rather than jumps. */
} Bearing;

static inline bool actor_is_acting(const Actor *actor, Time now)
{
    return now < actor->act.start + actor->act.duration;
}

/** `phase` keeps idle actors out of step with each other. */
Bearing actor_bearing(const Actor *actor, Time now, int phase);

/** Sets the pose of one who is walking, or flying level, at a moment. */
void bearing_in_motion(Bearing *bearing, bool airborne, Time now);

/** Where the actor would rest on or over a floor. */
Spot actor_spot_on(const Actor *actor, const Stage *stage, FloorId floor, bool airborne);

/** Puts the actor at rest where its shown floor and the ground's height say. */
static inline void actor_settle(Actor *actor, const Stage *stage)
{
    actor->spot = actor_spot_on(actor, stage, actor->shown.floor, actor->shown.airborne);
    actor->spot.x += actor->stroll.dx;
    actor->spot.y += actor->stroll.dy;
}

/** The height of the lowest floor over any part of the actor at a moment, or GRID_SKY. */
int actor_ceiling(const Actor *actor, const Stage *stage, Time now);

/** The highest that the actor's feet can be over a floor, for its head to clear the floor above. */
float actor_headroom(const Actor *actor, const Stage *stage, FloorId floor);

/** Starts an act where the actor is, facing as it does. */
void actor_begin(Actor *actor, ActKind kind, Time now, int duration);

/** Where a platform, or what is on it, is part of the way through a ride. */
Spot ride_spot(Spot from, Spot to, float share);

/** The nearest of the eight headings, or `otherwise` between spots over one another. */
Heading heading_towards(Spot from, Spot to, Heading otherwise);
