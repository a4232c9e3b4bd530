/** Draws pictures that are scaled, turned or placed between pixels, with bilinear smoothing. */
#pragma once

#include "content/tiled/geometry.h"
#include "scene/draw_list.h"

typedef struct Resampler {
    Arena *arena; /**< Takes the images that it makes. */
    Rect clip;
    size_t pixels;
    bool failed; /**< Memory has run out. */
} Resampler;

/**
 * An item that looks as Tiled would draw this one on exactly `box`: itself where whole pixels do, or else a
 * plain copy of a new image. Past as many pixels as the largest image has, it smooths no more.
 */
DrawItem resample(Resampler *resampler, DrawItem item, TiledBox box);
