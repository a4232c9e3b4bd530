#include "path/rules.h"

void body_learn_terrain(Body *body, int terrain)
{
    const Grid *grid = body->grid;
    Cost rate =
        terrain < grid->terrain_count ? mobility_cost(&body->mobility, grid->terrain_names[terrain]) : 0;
    body->rates[terrain] =
        rate ? int_clamp((rate * grid->terrain_costs[terrain] + GRID_PLAIN_COST / 2) / GRID_PLAIN_COST, 1,
                         COST_MOST)
             : 0;
}

/** Whether two cells of a 2x2 unit are parted by an edge that it can cross in neither direction. */
static bool straddles(const Body *body, const Footprint *under, bool airborne)
{
    static const struct {
        int from, to;
        Side side;
    } SEAMS[] = {{0, 1, SIDE_EAST}, {2, 3, SIDE_EAST}, {0, 2, SIDE_SOUTH}, {1, 3, SIDE_SOUTH}};
    for (size_t i = 0; i < COUNT_OF(SEAMS); i++) {
        FloorId one = under->floors[SEAMS[i].from];
        FloorId other = under->floors[SEAMS[i].to];
        if (!cell_strides(body, one, SEAMS[i].side, other, airborne) &&
            !cell_strides(body, other, side_opposite(SEAMS[i].side), one, airborne)) {
            return true;
        }
    }
    return false;
}

Footing footprint_footing(const Body *body, FloorId floor, bool airborne)
{
    Footprint under = grid_footprint(body->grid, floor, body->size);
    if (under.count == 0) {
        return FOOTING_OFF_MAP;
    }
    for (int i = 0; i < under.count; i++) {
        Footing footing = cell_footing(body, under.floors[i], airborne);
        if (footing != FOOTING_FIRM) {
            return footing;
        }
    }
    return straddles(body, &under, airborne) ? FOOTING_STRADDLES : FOOTING_FIRM;
}

uint8_t footprint_dearest_terrain(const Body *body, FloorId floor)
{
    Footprint under = grid_footprint(body->grid, floor, body->size);
    uint8_t dearest = body->grid->floors[floor].terrain;
    for (int i = 1; i < under.count; i++) {
        uint8_t terrain = body->grid->floors[under.floors[i]].terrain;
        dearest = body->rates[terrain] > body->rates[dearest] ? terrain : dearest;
    }
    return dearest;
}

bool footprint_steps(const Body *body, FloorId from, int direction, FloorId to, bool airborne)
{
    Footprint before = grid_footprint(body->grid, from, body->size);
    Footprint after = grid_footprint(body->grid, to, body->size);
    bool open = before.count == after.count;
    for (int i = 0; open && i < after.count; i++) {
        open = cell_steps(body, before.floors[i], direction, after.floors[i], airborne);
    }
    return open;
}

bool footprint_meets_other(const Grid *grid, const Mover *mover, FloorId floor)
{
    Footprint under = grid_footprint(grid, floor, mover->size);
    for (int i = 0; i < under.count; i++) {
        if (occupant_is_other(mover->occupancy[under.floors[i]], mover)) {
            return true;
        }
    }
    return false;
}

void body_learn_terrains_under(Body *body, FloorId floor)
{
    Footprint under = grid_footprint(body->grid, floor, body->size);
    for (int i = 0; i < under.count; i++) {
        body_learn_terrain(body, body->grid->floors[under.floors[i]].terrain);
    }
}

Footing path_footing(const Grid *grid, const Mover *mover, FloorId floor)
{
    Body body = {.grid = grid, .mobility = *mover->mobility, .size = mover->size};
    body_learn_terrains_under(&body, floor);
    Footing footing = body_footing(&body, floor, mover->mobility->kind == MOBILITY_AIR);
    return footing == FOOTING_FIRM && mover_is_crowded_out(grid, mover, floor) ? FOOTING_OCCUPIED : footing;
}
