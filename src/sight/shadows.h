/**
 * The shadow that each cell, wall and corner casts in a quadrant, as rows of bits. Coordinates count away
 * from the eye. In an eastern quadrant a cell's bit is its distance, and in a western one 31 less that.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SHADOW_REACH = 31, SHADOW_ROWS_AT_ONCE = 4 };

typedef enum Caster {
    CASTER_CELL,        /**< The lines that go through a cell. */
    CASTER_WALL_ACROSS, /**< Through its far side along x. */
    CASTER_WALL_DOWN,   /**< Through its far side along y. */
    CASTER_TOUCH,       /**< Those that have any point in it, at its corners and their own ends too. */
    CASTER_CORNER,      /**< Exactly through its far corner. */
    CASTER_COUNT,
} Caster;

/** A zeroed one reaches nowhere. */
typedef struct Shadows {
    int side; /**< Of the quadrant: a multiple of SHADOW_ROWS_AT_ONCE. */
    uint32_t *rows;
} Shadows;

/** Makes them reach at least this far, up to SHADOW_REACH. False when memory has run out. */
bool shadows_extend(Shadows *shadows, int reach);

static inline int shadow_bit(int distance, bool west)
{
    return west ? SHADOW_REACH - distance : distance;
}

/** `side` rows. Those of the caster one further along x follow. */
static inline uint32_t *shadow_of(const Shadows *shadows, Caster caster, bool west, int x, int y)
{
    return shadows->rows +
           (size_t)(((caster * 2 + west) * shadows->side + y) * shadows->side + x) * shadows->side;
}
