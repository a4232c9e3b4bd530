/** A picture with depth, on which shapes are drawn by a ray for each pixel. */
#pragma once

#include "art/model.h"

/** A shape where a pose and a heading have put it. */
typedef struct Solid {
    const Shape *shape;
    Affine place; /**< Into the map's axes, from the sprite's anchor. */
    Color color;
} Solid;

typedef struct Canvas {
    Sprite sprite;
    Affine view; /**< From the map's axes to pixels right of, below and nearer than the anchor. */
    struct Sample *samples;
} Canvas;

/** Starts a canvas on a blank sprite, whose image stays the caller's to free. */
bool canvas_open(Canvas *canvas, Sprite sprite, Affine view, Fault *fault);
void canvas_close(Canvas *canvas);

/** A spot marks only what is there already, so spots come last. */
void canvas_draw(Canvas *canvas, const Solid *solid);

/** Darkens the pixels around all that is drawn, and those beside a shape that is well in front of them. */
void canvas_outline(Canvas *canvas, float depth_step, int width);

/** Darkens what lies `length` pixels under a shape that stands out, such as a face under a brim. */
void canvas_cast_shade(Canvas *canvas, float depth_step, int length);
