/** Floors painted pixel by pixel from their look. */
#pragma once

#include "art/floor_look.h"

/**
 * A pixel of a floor's top: x and y from its centre on screen, and u and v along the map's x and y from its
 * north-west corner. It is the floor's own when both of these run from 0 to less than TOP_SPAN.
 */
typedef struct TopPixel {
    int x, y, u, v;
} TopPixel;

enum { TOP_SPAN = ART_TILE_WIDTH, FACE_WIDTH = ART_TILE_WIDTH / 2 };

Color floor_top_color(const FloorLook *look, TopPixel pixel);
Color liquid_top_color(const FloorLook *look, TopPixel pixel);

/** A pixel of an upright face, `along` from its left end and `down` from its rim. It may be transparent. */
Color floor_face_color(const FloorLook *look, Face face, int along, int down);

/** How far a pixel is from a side, in the units of u and v. */
int top_inset(TopPixel pixel, Side side);

/** How far it lies along that side. */
int top_along(TopPixel pixel, Side side);

/** A seed that differs between floors that should not repeat one another. */
int floor_seed(const FloorLook *look);

bool floor_paint(Sprite *sprite, const FloorLook *look, Fault *fault);
