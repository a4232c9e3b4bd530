#include "path/step.h"

#include "path/rules.h"

#include <stdlib.h>

FloorId path_step(const Grid *grid, const Mover *mover, FloorId from, Side side, bool airborne, int z)
{
    Body body = {.grid = grid, .mobility = *mover->mobility, .size = mover->size};
    FloorId best = NO_FLOOR;
    FloorId to = grid_lowest(grid, grid_x(grid, from) + side_dx(side), grid_y(grid, from) + side_dy(side));
    for (; to != NO_FLOOR; to = grid_above(grid, to)) {
        body_learn_terrains_under(&body, to);
        if (body_strides(&body, from, side, to, airborne) &&
            (best == NO_FLOOR || abs(grid->floors[to].z - z) < abs(grid->floors[best].z - z))) {
            best = to;
        }
    }
    return best;
}
