/** Positions as scripts and players name them, and the floors that they mean. */
#pragma once

#include "base/numbers.h"
#include "grid/grid.h"

#include <limits.h>

enum { UNSET = INT_MIN }; /**< An optional number that was left out. */

enum { MAX_COORDINATE = 1000000 }; /**< Far off any map, and small enough for sums not to overflow. */

/** Without z it means the cell's lowest floor. */
typedef struct Place {
    int x, y, z;
} Place;

#define NOWHERE ((Place){UNSET, UNSET, UNSET})

/** A rectangle of cells; on every floor, unless its corner has a z. */
typedef struct Region {
    Place corner;
    int width, height;
    const char *const *rows; /**< NULL for all of it. Else REGION_CELL marks the cells that belong to it. */
} Region;

enum { REGION_CELL = '#' };

static inline bool place_is_set(Place place)
{
    return place.x != UNSET;
}

static inline Place place_of(const Grid *grid, FloorId floor)
{
    return (Place){grid_x(grid, floor), grid_y(grid, floor), grid->floors[floor].z};
}

/** The floor that a place names, or NO_FLOOR. A z may also be a floor's plus `hover`, which then wins. */
FloorId place_floor(const Grid *grid, Place place, int hover);

/** The floor nearest to a place, which may be over a hole or off the map. NO_FLOOR on a map with none. */
FloorId place_nearest_floor(const Grid *grid, Place place);

/** Says why place_floor found nothing. Returns false. */
bool place_fault(const Grid *grid, Place place, Fault *fault);

/** Whether a square of `size` cells with its north-west corner at `place` touches the region. */
bool region_touches(const Region *region, Place place, int size);

/** The side of `from` that faces `to` most nearly, or `otherwise` when they share a cell. */
Side place_side_towards(Place from, Place to, Side otherwise);

/** Along one axis, between two runs of cells; 0 where they overlap. */
static inline int cells_apart(int a, int a_size, int b, int b_size)
{
    return int_max(0, int_max(a - (b + b_size - 1), b - (a + a_size - 1)));
}

/** Steps between two squares of cells. Diagonal steps count as one where `diagonals` is set. */
static inline int steps_between(Place a, int a_size, Place b, int b_size, bool diagonals)
{
    int dx = cells_apart(a.x, a_size, b.x, b_size);
    int dy = cells_apart(a.y, a_size, b.y, b_size);
    int steps = diagonals ? int_max(dx, dy) : dx + dy;
    // Two floors of one cell are a step apart.
    return steps == 0 && a.z != b.z && a_size == 1 && b_size == 1 ? 1 : steps;
}

/** Visits every floor of a square of cells, row by row and from the lowest up. */
typedef struct FloorScan {
    const Grid *grid;
    int left, right, bottom;
    FloorId floor;
    Place place;
} FloorScan;

/** From `before` cells north and west of the centre to `after` cells south and east, as far as the map goes.
 */
FloorScan floor_scan(const Grid *grid, Place centre, int before, int after);

/** Moves to the next floor. False when there is none. */
static inline bool floor_scan_next(FloorScan *scan)
{
    scan->floor = scan->floor == NO_FLOOR ? NO_FLOOR : grid_above(scan->grid, scan->floor);
    while (scan->floor == NO_FLOOR) {
        if (++scan->place.x > scan->right) {
            scan->place.x = scan->left;
            scan->place.y++;
        }
        if (scan->place.y > scan->bottom) {
            return false;
        }
        scan->floor = grid_lowest(scan->grid, scan->place.x, scan->place.y);
    }
    scan->place.z = scan->grid->floors[scan->floor].z;
    return true;
}
