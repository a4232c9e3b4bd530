/**
 * Lower bounds on the cost of a way, by the triangle inequality (Goldberg and Harrelson): a cell that is
 * nearer to a landmark than the goal is must be at least that much away from the goal. They are measured
 * from the landmarks outwards, on a chart's panes.
 */
#pragma once

#include "path/panes.h"

typedef struct Sounding Sounding;

enum { LANDMARKS = 8 };

/** The nearness to each landmark of the cells along a pane's north and west sides, laid out for estimates. */
typedef struct Seams {
    Lanes west[LANDMARKS], north[LANDMARKS];
} Seams;

/** A zeroed one has none. */
typedef struct Landmarks {
    int16_t *nearness[LANDMARKS]; /**< By cell. */
    Seams *seams;                 /**< By pane. */
    int placed;
    int open_cells;
    int64_t effort; /**< The visits that soundings have made to panes. */
} Landmarks;

/**
 * Counts a sounding that is over, and uses it to place those that its chart has earned. They only save time,
 * so nothing is lost if memory runs out.
 */
void landmarks_earn(Sounding *sounding);
void landmarks_free(Landmarks *landmarks);
