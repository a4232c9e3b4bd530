/** Numbered things by the square districts of the map that they reach into, so that a cell need not ask them
 * all. */
#pragma once

#include "base/arena.h"
#include "battle/cells.h"

typedef struct DistrictLink {
    const struct DistrictLink *next;
    int thing;
} DistrictLink;

/** A zeroed one has no things. */
typedef struct Districts {
    const DistrictLink **firsts;
    int shift; /**< From cells to districts. */
    int columns;
} Districts;

typedef Cells CellsOfThing(const void *context, int thing);

/** False when memory has run out. */
bool districts_sort(Districts *districts, Arena *arena, const Grid *grid, int count, CellsOfThing *cells_of,
                    const void *context);

/** By rising number, all that reach a place on the map, and perhaps some more. */
static inline const DistrictLink *districts_at(const Districts *districts, Place place)
{
    return districts->firsts ? districts->firsts[(place.y >> districts->shift) * districts->columns +
                                                 (place.x >> districts->shift)]
                             : NULL;
}
