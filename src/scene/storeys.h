/** Which upper floors belong together. It goes by cells, whose floors a platform may renumber. */
#pragma once

#include "grid/grid.h"

/** A zeroed one is right for a map of one storey. */
typedef struct Storeys {
    int count;
    /** By cell: a number for the connected upper floors; 0 under a bridge or the sky. */
    uint32_t *buildings;
    uint8_t *tops;          /**< By cell: the storey that its highest floor counts as. */
    const bool *under_prop; /**< By fixed id; may be NULL. A prop carries no floor, however solid. */
} Storeys;

/** False when memory has run out. */
bool storeys_survey(Storeys *storeys, const Grid *grid);
void storeys_free(Storeys *storeys);

static inline uint32_t storeys_building(const Storeys *storeys, const Grid *grid, FloorId floor)
{
    return storeys->buildings ? storeys->buildings[floor % grid->area] : 0;
}

/** A roof is one storey even where it spans a stairwell. The top of a solid floor counts as that floor. */
int storeys_level(const Storeys *storeys, const Grid *grid, FloorId floor);
