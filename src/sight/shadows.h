/**
 * The shadow that each cell, wall and corner casts in a quadrant, as rows of bits. Coordinates count away
 * from the eye. In an eastern quadrant a cell's bit is its distance, and in a western one 31 less that.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SHADOW_REACH = 31 };

/** A shadow is kept in slabs of so many rows, each of which fills a cache line. */
enum { SLAB_ROWS = 16 };

typedef enum Caster {
    CASTER_CELL,        /**< The lines that go through a cell. */
    CASTER_WALL_ACROSS, /**< Through its far side along x. */
    CASTER_WALL_DOWN,   /**< Through its far side along y. */
    CASTER_TOUCH,       /**< Those that have any point in it, at its corners and their own ends too. */
    CASTER_CORNER,      /**< Exactly through its far corner. */
    CASTER_COUNT,
} Caster;

typedef struct Slab Slab;

/** Those of one kind of caster. A zeroed one reaches nowhere. */
typedef struct Shadows {
    int side; /**< Of the quadrant. */
    Slab *slabs;
    /** The casters that are on any line, for each row of an eastern and a western quadrant. */
    uint32_t casting[2][SHADOW_REACH + 1];
} Shadows;

/** Makes them reach further than they do, up to SHADOW_REACH. False when memory has run out. */
bool shadows_extend(Shadows *shadows, Caster caster, int reach);

/** Given a bit, it gives the distance back. */
static inline int shadow_bit(int distance, bool west)
{
    return distance ^ (west ? SHADOW_REACH : 0);
}

/** Adds to `onto` the shadows of the casters in the slab from row `first`, in a quadrant of so many `rows`.
 */
void shadows_cast(const Shadows *shadows, bool west, const uint32_t casters[SHADOW_REACH + 1], int first,
                  int rows, uint32_t onto[SHADOW_REACH + 1]);
