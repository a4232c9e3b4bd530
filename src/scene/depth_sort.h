/**
 * Orders boxes from back to front for a viewer who looks down from the direction (1, 1, 1). No single key can
 * do that for long boxes, so this is a topological sort of "is behind" among those that overlap on screen.
 */
#pragma once

#include "base/vec.h"

#include <stdint.h>

enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT };

/** It may have no thickness along an axis. Coordinates stay within 2 to the power of 27 either way. */
typedef struct Box {
    int32_t least[AXIS_COUNT];
    int32_t most[AXIS_COUNT];
    /**
     * How far in depth, which is x + y, its picture may stick out in front. Boxes with no overhang that start
     * within that reach are drawn before it, unless they hide it, so that the ground does not cut off a toe.
     */
    int32_t overhang;
} Box;

/** A zeroed one is ready. It keeps its memory, so that sorting as many boxes again allocates nothing. */
typedef struct DepthSort {
    VEC(uint32_t) order; /**< Indexes of the boxes, the hindmost first. */
    VEC(uint64_t) scratch;
    /** The share of x and of y that does not count towards depth, on an axis stretched to suit the direction.
     */
    float discount_x, discount_y;
} DepthSort;

/**
 * Of two boxes that intersect, the one that a shorter move would put behind counts as behind. Where boxes
 * hide each other in a ring, one link of the ring is dropped and every other pair is still right. False when
 * memory has run out.
 */
bool depth_sort(DepthSort *sort, const Box *boxes, size_t count);

void depth_sort_free(DepthSort *sort);
