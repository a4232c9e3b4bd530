/** All that a body can run into, as boxes with rounded corners. */
#pragma once

#include "physics/body.h"

enum {
    TALL_STEPS = 6,       /**< Of a tall wall or a solid cell under the open sky. */
    WINDOW_TOP_STEPS = 5, /**< A tall wall that lets every shot pass is open from LOW_WALL_STEPS to here. */
    SLAB_THICKNESS = FIX_STEP / 4,
    LONGEST_STRIDE = FIX_CELL / 4,
};

/** Every point within `radius` of a box. A sphere's box is a point, and a box's radius is 0. */
typedef struct Hull {
    Fix3 least, most;
    int32_t radius;
} Hull;

typedef struct Obstacle {
    Hull hull;
    Struck surface;
    int which;
} Obstacle;

/** A stride spans three cells each way. A floor has ground, a solid, a unit and walls of two parts. */
enum { MAX_OBSTACLES = 3 * 3 * GRID_MAX_STOREYS * (3 + 2 * SIDE_COUNT) + SIDE_COUNT };

typedef struct Obstacles {
    Hull bounds; /**< Around the whole stride. */
    int count;
    Obstacle items[MAX_OBSTACLES];
} Obstacles;

Hull hull_of_body(const Body *body);

/** Whether the boxes around two hulls touch. */
bool hulls_are_near(const Hull *a, const Hull *b);

bool hulls_overlap(const Hull *a, const Hull *b);

/** From the box of `from` to the box of `to`, the shortest way. */
Fix3 hull_gap(const Hull *from, const Hull *to);

/** What stands near a stride of at most LONGEST_STRIDE on each axis, other bodies aside. */
void obstacles_gather(const Venue *venue, const Body *body, Fix3 stride, Obstacles *found);
