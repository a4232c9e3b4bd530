#include "art/floor_paint.h"

#include "art/paint.h"
#include "base/numbers.h"

enum { TREADS = 3, FINE = 16 };

/** A look's projection in whole numbers, with which neighbours agree on every pixel. */
typedef struct Axes {
    int east_x, east_y, south_x, south_y, rise;
    int area;
} Axes;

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

/** A hair right of the middle of a pixel, so that it is never just on an upright edge. */
static int sample_x(int x)
{
    return FINE * x + FINE / 2 + 1;
}

/** How far a pixel lies past the rim over a face, where the top is FINE times its area across. */
static int past_rim(const Axes *axes, Face face, int x, int y)
{
    int across = sample_x(x);
    int down = FINE * y + FINE / 2;
    return (face == FACE_EAST ? across * axes->south_y - down * axes->south_x
                              : down * axes->east_x - across * axes->east_y) -
           FINE / 2 * axes->area;
}

/** False for a pixel that is not of the top. */
static bool find_on_top(const Axes *axes, int x, int y, TopPixel *pixel)
{
    *pixel = (TopPixel){
        x, y, TOP_SPAN + int_floor_div(past_rim(axes, FACE_EAST, x, y) * TOP_SPAN, FINE * axes->area),
        TOP_SPAN + int_floor_div(past_rim(axes, FACE_SOUTH, x, y) * TOP_SPAN, FINE * axes->area)};
    return pixel->u >= 0 && pixel->v >= 0 && pixel->u < TOP_SPAN && pixel->v < TOP_SPAN;
}

/** Transparent beside and below the faces. */
static Color face_color(const FloorLook *look, const Axes *axes, int x, int y)
{
    int from_left = sample_x(x) + FINE / 2 * (axes->east_x - axes->south_x);
    Face face = from_left < FINE * axes->east_x ? FACE_SOUTH : FACE_EAST;
    int width = FINE * (face == FACE_SOUTH ? axes->east_x : -axes->south_x);
    int along = from_left - (face == FACE_SOUTH ? 0 : FINE * axes->east_x);
    int past = past_rim(axes, face, x, y);
    if (along < 0 || along >= width || past < 0 || past / width >= look->drops[face] * axes->rise) {
        return (Color){0};
    }
    return floor_face_color(look, face, along * FACE_WIDTH / width, past / width);
}

/** Follows the line of sight down through the treads that stand on the top. False if it misses them. */
static bool find_on_stairs(const FloorLook *look, const Axes *axes, int x, int y, Color *color)
{
    int climb = look->climb * axes->rise;
    Side downstairs = side_opposite(look->upstairs);
    bool over_treads = false;
    for (int height = climb; climb && height >= 0; height--) {
        TopPixel pixel;
        bool inside = find_on_top(axes, x, y + height, &pixel);
        int along = top_inset(pixel, downstairs) * TREADS;
        int under = along / TOP_SPAN * climb / TREADS - height;
        if (inside && under == 0) {
            int into = along % TOP_SPAN * 100 / TOP_SPAN;
            int tone =
                noise_tone(pixel.u / 6, pixel.v / 6, look->variant, 3) + 22 * (into < 18) - 26 * (into > 78);
            *color = color_toned(look->material.color, look->covered ? tone * 3 / 4 : tone);
            return true;
        }
        if (inside && under > 0) {
            bool faces_east = over_treads ? downstairs == SIDE_EAST : pixel.u > pixel.v;
            *color = color_in_band(color_toned(look->material.color, over_treads ? 66 : 84),
                                   faces_east ? BAND_LIT : BAND_DIM);
            return true;
        }
        over_treads = inside;
    }
    return false;
}

/** Every pixel belongs to just one tile's top or face, which is why floors meet without seams. */
static Color color_at(const FloorLook *look, const Axes *axes, int x, int y)
{
    Color color;
    TopPixel pixel;
    if (find_on_stairs(look, axes, x, y, &color)) {
        return color;
    }
    return find_on_top(axes, x, y, &pixel) ? top_color(look, pixel) : face_color(look, axes, x, y);
}

bool floor_paint(Sprite *sprite, const FloorLook *look, Fault *fault)
{
    const Projection *view = &look->projection;
    Axes axes = {(int)view->east_x,  (int)view->east_y, (int)view->south_x,
                 (int)view->south_y, (int)view->rise,   0};
    axes.area = axes.east_x * axes.south_y - axes.south_x * axes.east_y;
    int across = (axes.east_x - axes.south_x + 1) / 2;
    int down = (axes.east_y + axes.south_y + 1) / 2;
    int up = down + look->climb * axes.rise;
    int height = up + down + int_max(look->drops[FACE_EAST], look->drops[FACE_SOUTH]) * axes.rise;
    if (!image_init(&sprite->image, 2 * across, height, fault)) {
        return false;
    }
    sprite->anchor_x = across;
    sprite->anchor_y = up + look->lift * axes.rise;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < 2 * across; x++) {
            sprite->image.pixels[y * 2 * across + x] = color_at(look, &axes, x - across, y - up);
        }
    }
    return true;
}
