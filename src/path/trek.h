/**
 * A* for a long walk over rough ground, where no run of route.c gets far. It goes backwards from the goals,
 * taking nodes in waves and only roughly in order, until it has marked every cheapest way. Then it picks one
 * by the marks alone, so it can use whatever landmarks there are, and the path is the same with any or none.
 */
#pragma once

#include "path/finder.h"
#include "path/question.h"

/** Leaves the way that it finds in PathFinder.path. */
Outcome trek_search(PathFinder *finder, const Question *question);
