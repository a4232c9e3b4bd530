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

/** Moves a box a little over the ground, and if it can, not into another. */
void nudge_box(Box *boxes, size_t count, size_t index, Dice *dice);

/** Whether two boxes overlap on screen, and the first has some of its front behind the second's. */
bool box_is_behind(const Box *back, const Box *front);

/** Tries every pair of what a sort has drawn, whole or in part. SIZE_MAX if it has left a box out. */
size_t count_wrong_pairs(const Box *boxes, size_t count, const DepthSort *sort);
