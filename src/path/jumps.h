/** Where straight runs over even ground end on an empty map, worked out as searches come to need it. */
#pragma once

#include "path/chart.h"

/** No jump passes a row or column that is a multiple of this, so none surveys far ahead of its search. */
enum { FENCE_SPACING = 32 };

/** A jump is its count of steps, plus one of these unless it ends where there is a new turn to try. */
enum { JUMP_TO_DEAD_END = 0x40, JUMP_TO_FENCE = 0x80, JUMP_STEPS = 0x3F };

/** Makes Chart.jumps, if it has none yet. False when memory has run out. */
bool jumps_prepare(Chart *chart);

/** As jump_from, where it is not known yet. */
unsigned jump_measure(Chart *chart, Node node, Side side);

/** The node is even, and has a move to that side. */
static inline unsigned jump_from(Chart *chart, Node node, Side side)
{
    unsigned jump = chart->jumps[node][side];
    return jump ? jump : jump_measure(chart, node, side);
}
