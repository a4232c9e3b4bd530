/** A grid as rows of bits, one plane for each thing that casts a shadow. Blocks are drawn when asked for. */
#pragma once

#include "grid/grid.h"

/** The walls and corners are those that stop all light at every height. */
typedef enum Plane {
    PLANE_SOLID,
    PLANE_EAST_WALL,
    PLANE_SOUTH_WALL,
    PLANE_ODD,            /**< What passes this cell or its walls is a share, or depends on the height. */
    PLANE_FALLING_CORNER, /**< Its south-east corner is shut both ways round, from north-west to south-east.
                           */
    PLANE_RISING_CORNER,  /**< The same corner, from south-west to north-east. */
    PLANE_WALLED_CORNER,  /**< A wall ends at that corner. */
    PLANE_PRESENT,
    PLANE_COUNT,
} Plane;

/** What some cells hold between them. */
typedef struct Summary {
    unsigned planes;     /**< A bit for each plane that has any of them. */
    int lowest, highest; /**< Of their lowest floors. */
} Summary;

typedef struct Block {
    uint64_t revision;
    bool drawn;
    Summary summary;
} Block;

typedef struct Planes {
    const Grid *grid;
    int pitch;       /**< Words in a row, with an empty one at each end. */
    uint32_t *words; /**< By plane, then row. */
    Block *blocks;
} Planes;

/** False when memory has run out. */
bool planes_init(Planes *planes, const Grid *grid);
void planes_free(Planes *planes);

/** Brings the square of cells within `reach` of one up to date, and sums it up, with some to spare. */
Summary planes_draw(Planes *planes, int x, int y, int reach);

/** The word that holds x = -32 of a row. */
static inline uint32_t *planes_row(const Planes *planes, Plane plane, int y)
{
    return planes->words + ((size_t)plane * planes->grid->height + y) * planes->pitch;
}

/** 32 cells of a row from `x` on, which is from -32 to the last on the map. */
static inline uint32_t row_bits(const uint32_t *row, int x)
{
    const uint32_t *pair = row + (unsigned)(x + 32) / 32;
    return (uint32_t)((pair[0] | (uint64_t)pair[1] << 32) >> (unsigned)(x + 32) % 32);
}
