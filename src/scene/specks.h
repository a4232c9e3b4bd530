/**
 * Hides the pixels of particles that something stands in front of. They are too many and too small to be
 * worth a place in the order.
 */
#pragma once

#include "scene/projection.h"
#include "scene/scene.h"

/** A particle that has been drawn, as the fills from the end of the one before it up to `end`. */
typedef struct Speck {
    Spot spot;
    Spot origin; /**< Whatever it comes out of does not hide it. */
    size_t end;
} Speck;

/** Whether a wall, a closed door or the ground lies between it and its origin, so that it has been caught. */
bool speck_is_caught(Scene *scene, const Speck *speck);

/** The specks are the last that was drawn, from `first` in the draw list on. */
void specks_hide(Scene *scene, size_t first, const Speck *specks, int count);
