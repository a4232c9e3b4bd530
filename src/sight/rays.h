/**
 * What the line from the eye to each cell of a quadrant passes, in order, for trying it against heights
 * without walking it. Coordinates count away from the eye, as in shadows.h.
 */
#pragma once

#include "sight/shadows.h"

enum { RAY_PITCH = SHADOW_REACH + 1 };

/** A cell that a ray goes through, twice over; or the two that it may go round a corner by. */
typedef struct Pass {
    uint16_t cells[2]; /**< `y * RAY_PITCH + x` */
    uint16_t along[2]; /**< Where it begins and ends, out of Ray.length. */
} Pass;

typedef struct Ray {
    const Pass *passes;
    int count;
    int length;
} Ray;

/** A zeroed one reaches nowhere. */
typedef struct Rays {
    int side;
    Ray *to; /**< By `y * side + x`. */
    Pass *passes;
} Rays;

/** Makes them reach at least this far, up to SHADOW_REACH. False when memory has run out. */
bool rays_extend(Rays *rays, int reach);
void rays_free(Rays *rays);
