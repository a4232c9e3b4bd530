/** Moves a body as far as it can go. Each axis is swept exactly, so nothing is ever passed through. */
#pragma once

#include "physics/obstacles.h"

typedef struct Touch {
    Obstacle obstacle;
    Fix3 normal; /**< Out of the obstacle, FIX_CELL long. */
} Touch;

/** What stopped a stride: at most one thing on each axis. */
typedef struct Touches {
    int count;
    Touch items[FIX_AXES];
} Touches;

/**
 * Moves by at most LONGEST_STRIDE on each axis. The body need not be one of the venue's. What it is inside
 * of already, such as a unit that has stepped on it, does not stop it.
 */
void sweep_stride(const Venue *venue, Body *body, Fix3 stride, Touches *touches);

/** Into how many strides a tick at this velocity is split. */
int sweep_stride_count(Fix3 velocity);

/** Adds a tick's gravity. */
void sweep_fall(Body *body);

/** Whether a hole has swallowed it. Call after each tick. */
bool sweep_is_lost(const Grid *grid, Body *body);
