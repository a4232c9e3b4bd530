/**
 * Orders boxes from back to front for a viewer who looks down from the direction (1, 1, 1). No single key can
 * do that for long boxes, so this is a topological sort of "is behind" among those that overlap on screen.
 */
#pragma once

#include "base/vec.h"

#include <stdint.h>

enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT };

/** It may have no thickness along an axis. Coordinates stay within 2 to the power of 28 either way. */
typedef struct Box {
    int32_t least[AXIS_COUNT];
    int32_t most[AXIS_COUNT];
    /**
     * How far in depth, which is x + y, its picture may stick out in front. Boxes with no overhang that start
     * within that reach are drawn before it, unless they hide it, so that the ground does not cut off a toe.
     */
    int32_t overhang;
} Box;

/** A box, or what is left of it after cuts square to the axes. */
typedef struct BoxPart {
    int32_t least[AXIS_COUNT];
    uint32_t index; /**< Of the box. */
    int32_t most[AXIS_COUNT];
} BoxPart;

/** Boxes that intersect or hide each other in a ring, so that only their parts can be put in order. */
typedef struct Tangle {
    uint32_t place, box_count; /**< In DepthSort.order, where they follow one another. */
    uint32_t first_part, part_count;
} Tangle;

/** A zeroed one is ready. It keeps its memory, so that sorting as many boxes again allocates nothing. */
typedef struct DepthSort {
    VEC(uint32_t) order; /**< Indexes of the boxes, the hindmost first. */
    VEC(Tangle) tangles; /**< By place. */
    VEC(BoxPart) parts;  /**< Those of each tangle, the hindmost first. */
    /** The share of x and of y that does not count towards depth, on an axis stretched to suit the direction.
     */
    float discount_x, discount_y;
    /** The order was mended from an earlier one. Boxes that do not overlap may then be in another order. */
    bool patched;

    VEC(Box) settled; /**< The boxes as they were last sorted afresh. Empty it to have that done again. */
    VEC(uint64_t) scratch;
    VEC(BoxPart) shards;
} DepthSort;

/**
 * Drawing each box's three front faces in this order, and in a tangle each part's share of them, gives the
 * picture that a depth buffer would. It is quicker while few boxes move. False when memory has run out.
 */
bool depth_sort(DepthSort *sort, const Box *boxes, size_t count);

void depth_sort_free(DepthSort *sort);
