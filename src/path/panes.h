/**
 * A walker's map cut into panes of 8 by 8 cells, across each of which costs can be spread by whole rows.
 * Neighbours share a row or a column, so every step lies within some pane. Storeys are pressed into one and
 * prices are rounded down to small units, so no way costs less than it does here, among units either.
 */
#pragma once

#include "path/lanes.h"
#include "path/path.h"

typedef struct Chart Chart;

enum { PANE_STRIDE = LANES - 1, PANE_FRACTION_BITS = 16 };

/** The nearness of a cell is this less its cost in units. At 0 it is at least so far, or has no way. */
enum { NEAREST = INT16_MAX };

/** The units that it takes to step into each cell of a row from a row beside it; NEAREST where none can. */
typedef struct Rung {
    Lanes straight, from_before, from_after;
} Rung;

/** The steps from each row to the next, and back. */
typedef struct Ladder {
    Rung onward[PANE_STRIDE], back[PANE_STRIDE];
} Ladder;

typedef struct Pane {
    Ladder ladders[2]; /**< Of its rows, and of its columns. */
} Pane;

/** Panes are numbered by rows, with a ring of unused ones around the map. A zeroed one is not open. */
typedef struct Panes {
    Pane *at;
    bool *is_made;
    int pitch, count;
    int64_t unit;     /**< In Cost. This and the next have PANE_FRACTION_BITS. */
    int64_t rounding; /**< The greatest share of itself that a rounded price falls short by. */
    int16_t prices[GRID_MAX_TERRAINS + 1][2]; /**< As Chart.prices, in units. */
    int16_t cheapest[2];
} Panes;

/** Makes room for the panes of a reversed chart, unless that has been done. False without memory. */
bool panes_open(Chart *chart);
void panes_free(Panes *panes);

/** Closes them if a way that was found shows that they need a coarser unit, as in a maze. */
void panes_note_trek(Chart *chart, Cost cost);

static inline int64_t panes_units(const Panes *panes, Cost cost)
{
    return (cost << PANE_FRACTION_BITS) / panes->unit;
}

static inline Cost panes_cost(const Panes *panes, int64_t units)
{
    return units * panes->unit >> PANE_FRACTION_BITS;
}

/** Of its first cell. */
static inline int pane_x(const Panes *panes, int pane)
{
    return (pane % panes->pitch - 1) * PANE_STRIDE;
}

static inline int pane_y(const Panes *panes, int pane)
{
    return (pane / panes->pitch - 1) * PANE_STRIDE;
}

static inline int pane_first_cell(const Panes *panes, int pane, int width)
{
    return pane_y(panes, pane) * width + pane_x(panes, pane);
}

/** Raises each cell's nearness to the most that steps within the pane can bring it. */
void pane_spread(Chart *chart, int pane, Square *nearness);

/** A pane's cells from an array with one for each cell of the map, and some rows more. */
static inline Square pane_load(const int16_t *first, ptrdiff_t width)
{
    Square square;
#pragma GCC unroll 8
    for (int row = 0; row < LANES; row++) {
        square.rows[row] = lanes_load(first + row * width);
    }
    return square;
}

/** The cells that a pane shares with its neighbours. */
typedef struct Rim {
    Lanes sides[SIDE_COUNT];
} Rim;

static inline Rim rim_of(Square square)
{
    Square columns = square_transpose(square);
    return (Rim){{square.rows[0], columns.rows[LANES - 1], square.rows[LANES - 1], columns.rows[0]}};
}
