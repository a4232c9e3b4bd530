/**
 * Exact A* for a walker, backwards from the goals. It marks every cheapest way and then picks one by the
 * marks alone, so the path is the same whatever guided it.
 */
#pragma once

#include "path/finder.h"
#include "path/question.h"

typedef struct Homing {
    Chart *chart; /**< The mover's reversed one. */
    /** A sounding's from the start, which must be final along every way within the budget. Or NULL. */
    const int16_t *nearness;
    int most_expanded; /**< It stops there, and has found no way. */
} Homing;

/** The mover can stop at each of the goals. Leaves the way that it finds in PathFinder.path. */
Outcome homing_search(PathFinder *finder, const Question *question, Homing homing);
