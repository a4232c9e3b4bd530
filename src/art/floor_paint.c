#include "art/floor_paint.h"

#include "art/paint.h"
#include "base/numbers.h"

enum { HALF_HEIGHT = ART_TILE_HEIGHT / 2 };

int top_inset(TopPixel pixel, Side side)
{
    int across = side_dx(side) ? pixel.u : pixel.v;
    return side == SIDE_NORTH || side == SIDE_WEST ? across : TOP_SPAN - 1 - across;
}

int top_along(TopPixel pixel, Side side)
{
    return side_dx(side) ? pixel.v : pixel.u;
}

int floor_seed(const FloorLook *look)
{
    int seed = look->variant * 16 + look->altitude;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        seed = seed * 4 + look->edges[side];
    }
    return seed * 16;
}

static Color top_color(const FloorLook *look, TopPixel pixel)
{
    bool liquid = look->material.surface == SURFACE_LIQUID;
    Color color = liquid ? liquid_top_color(look, pixel) : floor_top_color(look, pixel);
    return look->covered ? color_toned(color, 68) : color;
}

/** Every pixel belongs to just one tile's top or face, which is why floors meet without seams. */
static Color color_at(const FloorLook *look, int x, int y)
{
    TopPixel pixel = {x, y, 2 * y + x + FACE_WIDTH + 1, 2 * y - x + FACE_WIDTH};
    Face face = x < 0 ? FACE_SOUTH : FACE_EAST;
    int past_rim = (face == FACE_EAST ? pixel.u : pixel.v) - TOP_SPAN;
    if (past_rim < 0) {
        return pixel.u >= 0 && pixel.v >= 0 ? top_color(look, pixel) : (Color){0};
    }
    if (past_rim / 2 >= look->drops[face] * ART_STEP_HEIGHT) {
        return (Color){0};
    }
    return floor_face_color(look, face, x < 0 ? x + FACE_WIDTH : x, past_rim / 2);
}

bool floor_paint(Sprite *sprite, const FloorLook *look, Fault *fault)
{
    int height = ART_TILE_HEIGHT + int_max(look->drops[FACE_EAST], look->drops[FACE_SOUTH]) * ART_STEP_HEIGHT;
    if (!image_init(&sprite->image, ART_TILE_WIDTH, height, fault)) {
        return false;
    }
    sprite->anchor_x = FACE_WIDTH;
    sprite->anchor_y = HALF_HEIGHT + look->lift * ART_STEP_HEIGHT;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < ART_TILE_WIDTH; x++) {
            sprite->image.pixels[y * ART_TILE_WIDTH + x] = color_at(look, x - FACE_WIDTH, y - HALF_HEIGHT);
        }
    }
    return true;
}
