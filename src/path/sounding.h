/**
 * A* from pane to pane, which finds how near a start each cell could be. It is rough, as panes are, but
 * several times the pace of a search from node to node.
 */
#pragma once

#include "path/aim.h"
#include "path/queue.h"

typedef struct PaneState {
    /** The most nearness, less the estimate, of a cell that a neighbour has changed. 0 if none waits. */
    int16_t promise;
    bool is_touched;
} PaneState;

typedef struct Sounding {
    Chart *chart; /**< A walker's reversed one, with its panes open. */
    int16_t
        *nearness;   /**< By cell, with margins, so that a pane and a cell's neighbours can always be read. */
    int16_t *memory; /**< That with its margins. */
    PaneState *states;
    int *touched; /**< The panes to be wiped for the next sounding. */
    int touched_count;
    int visits;
    /** No way to a goal through a cell whose nearness may yet change takes fewer units. NEAREST at the end.
     */
    int horizon;
    Aim aim;
    Queue queue;
} Sounding;

/** For the grid of a chart whose panes are open. NULL when memory has run out. */
Sounding *sounding_new(Chart *chart);
void sounding_free(Sounding *sounding);

/** Forgets the last one. With no goals it goes everywhere. */
void sounding_begin(Sounding *sounding, Chart *chart, const FloorId *goals, int goal_count);

/** Adds a start, at the beginning or the end. These two return false when memory has run out. */
bool sounding_start(Sounding *sounding, int cell);

/** Visits the most promising pane, unless the horizon turns out to be past `furthest`. */
bool sounding_advance(Sounding *sounding, int furthest);
