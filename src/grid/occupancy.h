/** Who stands on each floor, and which floors a 1x1 or 2x2 unit covers. */
#pragma once

#include "grid/grid.h"

enum { MAX_UNIT_SIZE = 2, MAX_TEAMS = 32 };

/** The Occupant.unit of a floor that a crate or the like fills. Its team is MAX_TEAMS. */
enum { OCCUPANT_BODY = UINT16_MAX };

/** One bit for each team. */
typedef uint32_t TeamSet;

/** An occupancy is an array of these, one for each floor of a grid. A zeroed one is free. */
typedef struct Occupant {
    uint16_t unit; /**< The unit's index plus one. */
    uint8_t team;
    bool aloft; /**< It hovers, so it fills the airspace as well as the ground. */
} Occupant;

/** Whether the occupant of a floor that is held bars the way: an enemy does, and so does a body. */
static inline bool occupant_bars(Occupant occupant, TeamSet enemies, bool airborne)
{
    return ((enemies | UINT64_C(1) << MAX_TEAMS) >> occupant.team & 1) && (occupant.aloft || !airborne);
}

typedef struct Footprint {
    int count;
    FloorId floors[MAX_UNIT_SIZE * MAX_UNIT_SIZE]; /**< North-west, north-east, south-west, south-east. */
} Footprint;

/**
 * The floors under a unit that is placed by its north-west floor; in the other cells, those nearest in
 * height. The count is 0 where a cell has no floor.
 */
Footprint grid_footprint(const Grid *grid, FloorId north_west, int size);

static inline bool footprint_has(const Footprint *footprint, FloorId floor)
{
    bool has = false;
    for (int i = 0; i < footprint->count; i++) {
        has |= footprint->floors[i] == floor;
    }
    return has;
}

/** `known` has a bit for each Occupant.unit that a plan takes account of, or is NULL for all of them. */
static inline bool occupant_is_known(Occupant occupant, const uint64_t *known)
{
    return !known || known[occupant.unit / 64] >> occupant.unit % 64 & 1;
}
