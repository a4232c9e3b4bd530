/** Which of two boxes must be drawn first, and the cutting of those for which there is no answer. */
#pragma once

#include "base/numbers.h"
#include "scene/depth_sort.h"

/** Whether some of one's front faces lie behind the other's. It can hold both ways if they intersect. */
static inline bool part_is_behind(const BoxPart *back, const BoxPart *front)
{
    // Slid along the line of sight, `back` shares each axis with `front` from `enter` to `leave`.
    int32_t leave[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        leave[axis] = front->most[axis] - back->least[axis];
    }
    if (int_min(leave[AXIS_X], int_min(leave[AXIS_Y], leave[AXIS_Z])) <= 0) {
        return false;
    }
    int32_t enter[AXIS_COUNT];
    int falls_short = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        enter[axis] = front->least[axis] - back->most[axis];
        falls_short |= (back->most[axis] < front->most[axis]) | (enter[axis] == 0);
    }
    // They overlap on screen if those stretches do. An axis is not held against itself, since that of two
    // parallel sheets is a single point.
    return falls_short & (enter[AXIS_X] < int_min(leave[AXIS_Y], leave[AXIS_Z])) &
           (enter[AXIS_Y] < int_min(leave[AXIS_X], leave[AXIS_Z])) &
           (enter[AXIS_Z] < int_min(leave[AXIS_X], leave[AXIS_Y]));
}

static inline BoxPart part_of_whole(const Box *box, uint32_t index)
{
    return (BoxPart){{box->least[AXIS_X], box->least[AXIS_Y], box->least[AXIS_Z]},
                     index,
                     {box->most[AXIS_X], box->most[AXIS_Y], box->most[AXIS_Z]}};
}

/** Adds a tangle of the boxes at some places of the order, with its parts. False when memory has run out. */
bool untangle(DepthSort *sort, const Box *boxes, uint32_t place, uint32_t count);
