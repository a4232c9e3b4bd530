#include "path/rules.h"

void body_learn_terrain(Body *body, int terrain)
{
    const Grid *grid = body->grid;
    body->rates[terrain] = terrain < grid->terrain_count
                               ? (int32_t)mobility_cost(body->mobility, grid->terrain_names[terrain])
                               : 0;
}

static Footing cell_footing(const Body *body, FloorId id, bool airborne)
{
    const Floor *floor = &body->grid->floors[id];
    if (floor->solid) {
        return FOOTING_SOLID;
    }
    if (!airborne && body->rates[floor->terrain] == 0) {
        return FOOTING_TERRAIN;
    }
    if (!airborne && floor->depth > body->mobility->wade && !body->mobility->swim) {
        return FOOTING_TOO_DEEP;
    }
    return grid_ceiling(body->grid, id) - floor->z < body->mobility->height ? FOOTING_NO_HEADROOM
                                                                            : FOOTING_FIRM;
}

static bool cell_climbs(const Body *body, FloorId from, FloorId to, bool airborne)
{
    int rise = body->grid->floors[to].z - body->grid->floors[from].z;
    return airborne || (rise <= body->mobility->jump && -rise <= body->mobility->drop);
}

static bool cell_strides(const Body *body, FloorId from, Side side, FloorId to, bool airborne)
{
    return cell_climbs(body, from, to, airborne) &&
           grid_opening(body->grid, from, side, to, airborne) >= body->mobility->height;
}

static bool cell_slants(const Body *body, FloorId from, FloorId to, bool airborne)
{
    const Grid *grid = body->grid;
    int overlap = int_min(grid_ceiling(grid, from), grid_ceiling(grid, to)) -
                  int_max(grid->floors[from].z, grid->floors[to].z);
    return cell_climbs(body, from, to, airborne) && overlap >= body->mobility->height;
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

Footing body_footing(const Body *body, FloorId floor, bool airborne)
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
    return under.count > 1 && straddles(body, &under, airborne) ? FOOTING_STRADDLES : FOOTING_FIRM;
}

uint8_t body_dearest_terrain(const Body *body, FloorId floor)
{
    Footprint under = grid_footprint(body->grid, floor, body->size);
    uint8_t dearest = body->grid->floors[floor].terrain;
    for (int i = 1; i < under.count; i++) {
        uint8_t terrain = body->grid->floors[under.floors[i]].terrain;
        dearest = body->rates[terrain] > body->rates[dearest] ? terrain : dearest;
    }
    return dearest;
}

bool body_strides(const Body *body, FloorId from, Side side, FloorId to, bool airborne)
{
    Footprint before = grid_footprint(body->grid, from, body->size);
    Footprint after = grid_footprint(body->grid, to, body->size);
    bool open = before.count == after.count;
    for (int i = 0; open && i < after.count; i++) {
        open = cell_strides(body, before.floors[i], side, after.floors[i], airborne);
    }
    return open;
}

bool body_slants(const Body *body, FloorId from, FloorId to, bool airborne)
{
    Footprint before = grid_footprint(body->grid, from, body->size);
    Footprint after = grid_footprint(body->grid, to, body->size);
    bool open = before.count == after.count;
    for (int i = 0; open && i < after.count; i++) {
        open = cell_slants(body, before.floors[i], after.floors[i], airborne);
    }
    return open;
}

bool mover_is_crowded_out(const Grid *grid, const Mover *mover, FloorId floor)
{
    if (!mover->occupancy) {
        return false;
    }
    Footprint under = grid_footprint(grid, floor, mover->size);
    for (int i = 0; i < under.count; i++) {
        uint16_t unit = mover->occupancy[under.floors[i]].unit;
        if (unit != 0 && unit != mover->self) {
            return true;
        }
    }
    return false;
}

Footing path_footing(const Grid *grid, const Mover *mover, FloorId floor)
{
    Body body = {.grid = grid, .mobility = mover->mobility, .size = mover->size};
    Footprint under = grid_footprint(grid, floor, mover->size);
    for (int i = 0; i < under.count; i++) {
        body_learn_terrain(&body, grid->floors[under.floors[i]].terrain);
    }
    Footing footing = body_footing(&body, floor, mover->mobility->kind == MOBILITY_AIR);
    return footing == FOOTING_FIRM && mover_is_crowded_out(grid, mover, floor) ? FOOTING_OCCUPIED : footing;
}
