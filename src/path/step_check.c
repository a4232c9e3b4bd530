/** One step of a path, tried on a grid that the path was not found on. */
#include "path/rules.h"

static bool rounds_corner(const Body *body, FloorId from, Side first, Side second, FloorId to, bool airborne)
{
    const Grid *grid = body->grid;
    FloorId by = grid_lowest(grid, grid_x(grid, from) + side_dx(first), grid_y(grid, from) + side_dy(first));
    while (by != NO_FLOOR &&
           !(body_strides(body, from, first, by, airborne) && body_strides(body, by, second, to, airborne))) {
        by = grid_above(grid, by);
    }
    return by != NO_FLOOR;
}

static bool steps(const Body *body, FloorId from, FloorId to, bool airborne, bool *diagonal)
{
    int dx = grid_x(body->grid, to) - grid_x(body->grid, from);
    int dy = grid_y(body->grid, to) - grid_y(body->grid, from);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Side next = (side + 1) % SIDE_COUNT;
        if (dx == side_dx(side) && dy == side_dy(side)) {
            return body_steps(body, from, side, to, airborne);
        }
        if (dx == side_dx(side) + side_dx(next) && dy == side_dy(side) + side_dy(next)) {
            *diagonal = true;
            return body_steps(body, from, SIDE_COUNT + side, to, airborne) &&
                   rounds_corner(body, from, side, next, to, airborne) &&
                   rounds_corner(body, from, next, side, to, airborne);
        }
    }
    return from == to;
}

bool path_step_holds(const Grid *grid, const Mover *mover, PathNode from, PathNode to)
{
    Body body = {.grid = grid, .mobility = *mover->mobility, .size = mover->size};
    for (int terrain = 0; terrain < grid->terrain_count; terrain++) {
        body_learn_terrain(&body, terrain);
    }
    bool diagonal = false;
    if (!grid->floors[to.floor].present || body_footing(&body, to.floor, to.airborne) != FOOTING_FIRM ||
        !steps(&body, from.floor, to.floor, to.airborne, &diagonal)) {
        return false;
    }
    Cost rate = to.airborne || from.floor == to.floor ? 0 : body.rates[body_terrain(&body, to.floor)];
    return rate * (diagonal ? COST_DIAGONAL : COST_STEP) / COST_STEP <= to.cost - from.cost;
}
