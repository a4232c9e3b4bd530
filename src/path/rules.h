/**
 * Where a body fits and which steps it can make. Every search and cache derives from these functions. The
 * rules for one cell are inline, because a survey asks them of every cell that it covers.
 */
#pragma once

#include "base/numbers.h"
#include "path/path.h"

/** A mobility and a size on one grid. */
typedef struct Body {
    const Grid *grid;
    Mobility mobility; /**< Its `costs` last only as long as the caller's; `rates` stands for them. */
    int size;
    int32_t rates[GRID_MAX_TERRAINS + 1]; /**< By terrain: mobility_cost, scaled by the grid's. */
} Body;

void body_learn_terrain(Body *body, int terrain);
void body_learn_terrains_under(Body *body, FloorId floor);

static inline Footing floor_footing(const Body *body, const Floor *floor, int ceiling, bool airborne)
{
    if (floor->solid) {
        return FOOTING_SOLID;
    }
    if (!airborne && body->rates[floor->terrain] == 0) {
        return FOOTING_TERRAIN;
    }
    if (!airborne && floor->depth > body->mobility.wade && !body->mobility.swim) {
        return FOOTING_TOO_DEEP;
    }
    return ceiling - floor->z < body->mobility.height ? FOOTING_NO_HEADROOM : FOOTING_FIRM;
}

static inline Footing cell_footing(const Body *body, FloorId floor, bool airborne)
{
    return floor_footing(body, &body->grid->floors[floor], grid_ceiling(body->grid, floor), airborne);
}

static inline bool body_climbs(const Body *body, int rise, bool airborne)
{
    return airborne || ((rise <= body->mobility.jump) & (-rise <= body->mobility.drop));
}

/** What heights and ceilings ask of any step, straight or diagonal. */
static inline bool cell_clears(const Body *body, FloorId from, FloorId to, bool airborne)
{
    const Grid *grid = body->grid;
    int overlap = int_min(grid_ceiling(grid, from), grid_ceiling(grid, to)) -
                  int_max(grid->floors[from].z, grid->floors[to].z);
    return body_climbs(body, grid->floors[to].z - grid->floors[from].z, airborne) &&
           overlap >= body->mobility.height;
}

static inline bool cell_strides(const Body *body, FloorId from, Side side, FloorId to, bool airborne)
{
    const Grid *grid = body->grid;
    bool walled = grid->floors[from].walls[side] | grid->floors[to].walls[side_opposite(side)] |
                  grid->floors[from].doors | grid->floors[to].doors;
    return cell_clears(body, from, to, airborne) &&
           (!walled || grid_opening(grid, from, side, to, airborne) >= body->mobility.height);
}

Footing footprint_footing(const Body *body, FloorId floor, bool airborne);
uint8_t footprint_dearest_terrain(const Body *body, FloorId floor);
bool footprint_steps(const Body *body, FloorId from, int direction, FloorId to, bool airborne);

/** Whether a body fits on a floor, or in the airspace over it, on an empty map. */
static inline Footing body_footing(const Body *body, FloorId floor, bool airborne)
{
    return body->size == 1 ? cell_footing(body, floor, airborne) : footprint_footing(body, floor, airborne);
}

/** The terrain that a body pays for on a floor. */
static inline uint8_t body_terrain(const Body *body, FloorId floor)
{
    return body->size == 1 ? body->grid->floors[floor].terrain : footprint_dearest_terrain(body, floor);
}

/** Directions 0 to 3 are the Sides, and direction 4 + s lies between side s and the next clockwise. */
enum { DIRECTIONS = 8 };

static inline bool cell_steps(const Body *body, FloorId from, int direction, FloorId to, bool airborne)
{
    return direction < SIDE_COUNT ? cell_strides(body, from, direction, to, airborne)
                                  : cell_clears(body, from, to, airborne);
}

/** Whether a step is legal in itself, apart from the target's footing and a diagonal's corners. */
static inline bool body_steps(const Body *body, FloorId from, int direction, FloorId to, bool airborne)
{
    return body->size == 1 ? cell_steps(body, from, direction, to, airborne)
                           : footprint_steps(body, from, direction, to, airborne);
}

/** Whether a body can make a straight step, and fits where it ends. */
static inline bool body_strides(const Body *body, FloorId from, Side side, FloorId to, bool airborne)
{
    return body_footing(body, to, airborne) == FOOTING_FIRM && body_steps(body, from, side, to, airborne);
}

bool footprint_meets_other(const Grid *grid, const Mover *mover, FloorId floor);

static inline bool occupant_is_other(Occupant occupant, const Mover *mover)
{
    return ((occupant.unit != 0) & (occupant.unit != mover->self)) &&
           occupant_is_known(occupant, mover->known);
}

/** Whether another unit holds any floor that the mover would cover. */
static inline bool mover_is_crowded_out(const Grid *grid, const Mover *mover, FloorId floor)
{
    return mover->occupancy && (mover->size == 1 ? occupant_is_other(mover->occupancy[floor], mover)
                                                 : footprint_meets_other(grid, mover, floor));
}

static inline bool occupant_blocks(Occupant occupant, const Mover *mover, bool airborne)
{
    return occupant_is_other(occupant, mover) && occupant_bars(occupant, mover->enemies, airborne);
}
