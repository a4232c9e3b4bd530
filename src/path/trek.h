/**
 * A long walk over rough ground, where no run of route.c gets far. A sounding from the start shows very
 * nearly where the cheapest ways lie, and with that a search back from the goals hardly strays from them.
 */
#pragma once

#include "path/finder.h"
#include "path/question.h"

/** Leaves the way that it finds in PathFinder.path. */
Outcome trek_search(PathFinder *finder, const Question *question);
