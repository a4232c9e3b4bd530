/** Seeded scenes of boxes, and a check of their order that tries every pair. */
#pragma once

#include "base/dice.h"
#include "scene/depth_sort.h"

enum { CELL = 64 };

/**
 * Fills `boxes`, in no order, with figures, 3x1 and 1x3 objects, fences, 2x2 figures, flyers and bridges,
 * none of which intersect. With `ground` they stand on terraces of one box a cell, which count among them.
 */
void scatter_boxes(Box *boxes, size_t count, bool ground, Dice *dice);

/** Whether two boxes overlap on screen with the first behind. */
bool box_is_behind(const Box *back, const Box *front);

typedef struct Misorder {
    size_t pairs;          /**< Drawn the wrong way round. */
    size_t outside_cycles; /**< Those of them that some order could have had right along with the rest. */
    size_t missing;        /**< Boxes that the order leaves out. */
} Misorder;

Misorder count_misorder(const Box *boxes, const uint32_t *order, size_t count);
