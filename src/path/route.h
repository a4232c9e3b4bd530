/** A* over a chart. find.c sets a search up and reads its answer. */
#pragma once

#include "path/crowd.h"
#include "path/finder.h"
#include "path/question.h"

/** A winged mover's key is its cost shifted up by this, plus its count of airborne nodes. */
enum { AIRBORNE_BITS = 24 };

typedef struct Route {
    Crowd crowd;
    int shift;                    /**< AIRBORNE_BITS, or 0 where a key is simply a cost. */
    int64_t limit;                /**< The highest key that is within the budget. */
    int west, east, north, south; /**< The box around the goals. */
    /** It leaps over straight runs and leaves them unmarked. For one goal on an empty map, without wings. */
    bool jumps;
    Queue *queue;
    Marks marks;
    Trail *trails;
    const Question *question;
    const bool *is_listed; /**< Among its goals, whether or not the mover can stop there. */
} Route;

Outcome route_search(const Route *route, Node start);

/** Lists the nodes of the way that the search found to a goal. False when memory has run out. */
bool route_trace(const Route *route, Node start, Node goal, PathNodes *nodes);
