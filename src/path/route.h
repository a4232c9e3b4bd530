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
    Queue *queue;
    Marks marks;
    Trail *trails;
    const bool *is_goal;
} Route;

Outcome route_search(const Route *route, Node start);

/** The node before this one on the best way that the search found to it. */
static inline Node route_node_before(const Route *route, Node node)
{
    const Chart *chart = route->crowd.chart;
    unsigned back = route->trails[node].back;
    return back == BACK_TO_TWIN ? chart_twin(chart, node) : chart_column(chart, node) + chart->offsets[back];
}
