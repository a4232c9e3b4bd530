/**
 * Lower bounds on the cost of a way, by the triangle inequality (Goldberg and Harrelson): a cell that is
 * further from a landmark than the goal is must be at least that much away from the goal. They are measured
 * on an empty map with its storeys pressed into one, so they hold among units and under bridges too.
 */
#pragma once

#include "path/bands.h"

typedef struct Chart Chart;

enum { LANDMARKS = 8 };

/** The cheapest step is this many units, and its diagonal very nearly 17. Every price is rounded down. */
enum { UNITS_PER_STEP = 12, FARTHEST_BEARING = INT16_MAX };

/** How many units a cell is from each landmark; 0 for those not placed yet. */
typedef struct Bearings {
    int16_t to[LANDMARKS];
} Bearings;

/** The steps into a cell. */
typedef struct Entrance {
    uint8_t from;     /**< A bit for each direction in which a neighbour can step here. */
    uint8_t units[2]; /**< Straight and diagonal. */
} Entrance;

/** A zeroed one has none. */
typedef struct Landmarks {
    Bearings *bearings;  /**< By cell. NULL before the first is placed. */
    Entrance *entrances; /**< By cell, until the last is placed. */
    int placed;
    int open_cells;
    int32_t unit;   /**< In Cost. */
    int64_t effort; /**< The nodes that long searches have expanded. */
} Landmarks;

/**
 * Places on a walker's reversed chart those that searches have earned by their effort, with `bands` for
 * scratch. They only save time, so nothing is lost if memory runs out.
 */
void landmarks_earn(Chart *chart, Bands *bands, int expanded);
void landmarks_free(Landmarks *landmarks);

/** The fewest units that the way between two cells could take. */
static inline int bearings_apart(const Bearings *from, const Bearings *to)
{
    int16_t most = 0;
#pragma GCC unroll 1
    for (int i = 0; i < LANDMARKS; i++) {
        int16_t gap = (int16_t)(from->to[i] - to->to[i]);
        most = gap > most ? gap : most;
    }
    return most;
}
