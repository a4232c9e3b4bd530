/** What the searches share: the charts, the queue and the marks on nodes. */
#pragma once

#include "path/marks.h"
#include "path/queue.h"

enum { MOST_CHARTS = 32, RECENT_DISTRICTS = 64 };

enum { BACK_TO_TWIN = MOVE_KINDS };

/** How a path search came to a node. */
typedef struct Trail {
    uint8_t back;    /**< The move to the node before, or BACK_TO_TWIN. */
    uint8_t untried; /**< The directions worth taking if the ground is even. None once it is expanded. */
} Trail;

typedef VEC(PathNode) PathNodes;

struct PathFinder {
    const Grid *grid;
    Chart *charts[MOST_CHARTS]; /**< The most recently used first. */
    Node node_count;            /**< Of each of the next three. */
    Marks marks;
    Trail *trails;
    bool *is_goal; /**< All false between searches. */
    PathNodes path;
    VEC(Stop) stops;
    VEC(FloorId) ends; /**< The goals of a trek where the mover can stop. */
    Queue queue;
    VEC(Node) in_hand;  /**< See homing.c. */
    Sounding *sounding; /**< NULL before the first trek. */
    /** The parts of a large map where floods have lately begun; see flood.c. */
    int districts[RECENT_DISTRICTS];
};

/** The mover's chart, for searching from sources or `backwards` to them. NULL when memory has run out. */
Chart *finder_chart(PathFinder *finder, const Mover *mover, bool backwards);

/** As panes_open, for the latest chart. It may close those of charts that have long been out of use. */
bool finder_open_panes(PathFinder *finder, Chart *chart);

/** Begins a search with keys from 0 to `most`, and a grain as in queue_restart. False without memory. */
bool finder_begin(PathFinder *finder, const Chart *chart, int64_t most, int grain, int source_count);
