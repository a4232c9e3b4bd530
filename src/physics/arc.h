/** Aiming: the launch that comes down on a floor, and whether its arc clears what is between. */
#pragma once

#include "physics/body.h"

enum { ARC_USUAL_LOFT = 24, ARC_MOST_LOFT = 100, ARC_HAND_STEPS = 3 };

typedef struct ArcQuery {
    FloorId from, to;
    int lift;             /**< Steps that the thrower hovers over its floor. */
    int loft;             /**< The most steps that the arc may rise over its higher end. */
    int thrower;          /**< A unit that is never in the way, or NOBODY. */
    const Matter *matter; /**< NULL for something as slight as an arrow. */
} ArcQuery;

typedef struct Arc {
    bool clear;      /**< The first thing that it meets is the floor aimed at, or whatever is on that. */
    int rise;        /**< Steps over its higher end. */
    Body launch;     /**< As it leaves the hand. */
    int ticks;       /**< Until it meets something. */
    Contact contact; /**< What that is. Only `at` means anything if `floor` is NO_FLOOR. */
    FloorId floor;   /**< Under that place; NO_FLOOR in a hole. */
} Arc;

/** The velocity between two points that peaks `rise` over the higher, as far as the top speed allows. */
Fix3 arc_velocity(Fix3 from, Fix3 to, int32_t rise);

/** The most natural arc that is clear, or where none is, the most natural. It changes nothing. */
Arc arc_aim(const Venue *venue, const ArcQuery *query);

/** Whether the map leaves the straight way between two points open. They are at most 128 cells apart. */
bool arc_is_open(const Grid *grid, Fix3 from, Fix3 to);
