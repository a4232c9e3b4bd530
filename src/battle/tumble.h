/** A run of the simulation on a copy of a battle's bodies. A preview reads one, and a command keeps one. */
#pragma once

#include "battle/body_type.h"
#include "battle/venue.h"

/** One thing that happened to a body in a run. */
typedef struct Beat {
    EventKind kind; /**< EVENT_BODY_MOVED for each tick that moved it; or HIT, ENTER, REST or REMOVED. */
    int body;
    int tick;        /**< From 1. */
    Contact contact; /**< Its `at` and `speed` always count. */
    FloorId from;    /**< For ENTER. */
} Beat;

/** A zeroed one is empty, and may be begun again and again. */
typedef struct Tumble {
    const Battle *battle;
    VEC(Body) bodies; /**< The battle's, in their order, and then any that is thrown in. */
    VEC(Body) before; /**< As they were a tick ago. */
    VEC(Beat) beats;
    int ticks;
} Tumble;

/* When memory runs out, these return false and the world has failed. */

bool tumble_begin(Tumble *tumble, const Battle *battle);
Venue tumble_venue(const Tumble *tumble);

/** Adds a body as it leaves the hand, on the arc that lands on `to`. The thrower may be NULL. */
bool tumble_throw(Tumble *tumble, const BodyType *type, const Unit *thrower, FloorId from, FloorId to);

/** Until every body rests. */
bool tumble_run(Tumble *tumble);

/** Begins, throws and runs. */
bool tumble_foresee(Tumble *tumble, const Battle *battle, const BodyType *type, const Unit *thrower,
                    FloorId from, FloorId to);

/** Whether the beat at an index is a point on the way of the body that was thrown in. */
static inline bool tumble_is_flight(const Tumble *tumble, size_t beat)
{
    return tumble->beats.items[beat].kind == EVENT_BODY_MOVED &&
           (size_t)tumble->beats.items[beat].body + 1 == tumble->bodies.count;
}

/** The floor that the body which was thrown in rests over, or NO_FLOOR if a hole has swallowed it. */
FloorId tumble_landing(const Tumble *tumble);

void tumble_free(Tumble *tumble);
