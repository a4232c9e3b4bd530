/** What the searches share: the charts, the queue and the marks on nodes. */
#pragma once

#include "path/chart.h"
#include "path/queue.h"

enum { MOST_CHARTS = 32 };

struct PathFinder {
    const Grid *grid;
    Chart *charts[MOST_CHARTS]; /**< The most recently used first. */
    /**
     * By node: `summit` less the best key so far. Each search raises the summit by its whole range of keys,
     * so that the marks of earlier ones lose every comparison and need no clearing.
     */
    int64_t *marks;
    int64_t summit;
    Node *parents;
    bool *is_goal; /**< By floor. All false between searches. */
    Node node_count;
    VEC(PathNode) path;
    VEC(Stop) stops;
    Queue queue;
};

/** The mover's chart, with the finder ready to search it. NULL when memory has run out. */
Chart *finder_chart(PathFinder *finder, const Mover *mover);

/** Begins a search whose keys run from `least` to `most`. False when memory has run out. */
bool finder_begin(PathFinder *finder, int64_t least, int64_t most);
