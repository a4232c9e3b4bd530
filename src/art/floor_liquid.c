#include "art/floor_paint.h"

#include "art/paint.h"
#include "base/numbers.h"

#include <math.h>

/** Light that is added to a liquid's own colour, so that water foams white and lava yellow. */
static const Color FOAM = RGB(0xb47d48);
static const Color BED = RGB(0x59570c);

/** In the units of u and v. */
enum { SHELF_BAND = 7 };

/** How far the foam runs out, and how long a glint is, as the frames go by. */
static const int SWELL[ART_WATER_FRAMES] = {0, 1, 2, 1};

static Color lightened(Color color, Color light, int percent)
{
    return (Color){int_min(color.r + light.r * percent / 100, 255),
                   int_min(color.g + light.g * percent / 100, 255),
                   int_min(color.b + light.b * percent / 100, 255), color.a};
}

static int phase_of(const FloorLook *look, int offset)
{
    return (look->frame + offset) % ART_WATER_FRAMES;
}

/** Short streaks that grow, drift and fade, each in its own time. */
static int glint_share(const FloorLook *look, TopPixel pixel, int seed)
{
    enum { WIDTH = 13, HEIGHT = 3 };
    int row = int_floor_div(pixel.y, HEIGHT);
    int column = int_floor_div(pixel.x + 5 * row, WIDTH);
    int kind = noise(column, row, seed + 1, 10);
    int phase = phase_of(look, noise(column, row, seed + 2, ART_WATER_FRAMES));
    int start = column * WIDTH - 5 * row + 3 + noise(column, row, seed + 3, 4) - phase;
    bool within = pixel.y == row * HEIGHT + kind % 2 && pixel.x >= start &&
                  pixel.x < start + SWELL[phase] * (2 + kind % 2);
    if (!within || kind > 6) {
        return 0;
    }
    return kind < 3 ? 36 * SWELL[phase] : 16;
}

/** Wavy crests that run on from tile to tile, and roll forward by one length as the frames go round. */
static int ripple_tone(const FloorLook *look, TopPixel pixel)
{
    const float turn = 2 * (float)M_PI;
    float u = turn * (float)pixel.u / TOP_SPAN;
    float v = turn * (float)pixel.v / TOP_SPAN;
    float wave = sinf(2 * (u + v) + 1.1F * sinf(u - v) + 0.9F * sinf(2 * u - v) -
                      turn * (float)look->frame / ART_WATER_FRAMES);
    return 100 + 6 * (wave > 0.8F) - 4 * (wave < -0.5F);
}

/** The bed shows through, wholly at 100 percent. */
static Color shallows_color(Color color, TopPixel pixel, int seed, int percent)
{
    int pebble = noise(pixel.u / 4, pixel.v / 4, seed + 4, 14);
    return color_toned(lightened(color, BED, 44 * percent / 100),
                       100 + (8 * (pebble == 1) - 10 * (pebble == 0)) * percent / 100);
}

/** How far a pixel lies beyond the wavering line that follows the sides of one kind. */
static int beyond_edges(const FloorLook *look, TopPixel pixel, Edge edge)
{
    int beyond = TOP_SPAN;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (look->edges[side] == edge) {
            int offset = noise(top_along(pixel, side) / 7, (int)side, look->variant, 3);
            beyond = int_min(beyond, top_inset(pixel, side) - 2 * SWELL[phase_of(look, offset)]);
        }
    }
    return beyond;
}

Color liquid_top_color(const FloorLook *look, TopPixel pixel)
{
    int seed = floor_seed(look);
    int from_bank = beyond_edges(look, pixel, EDGE_RISE);
    if (from_bank < 2) {
        return lightened(look->material.color, FOAM, 90);
    }
    // Deep water pales in bands towards a bank or a shallow.
    int from_shallows = int_min(beyond_edges(look, pixel, EDGE_FRINGE), from_bank + SHELF_BAND);
    int bands =
        look->depth == 1
            ? 0
            : int_clamp((from_shallows + 2 * ((pixel.x + pixel.y) & 1)) / SHELF_BAND + (from_shallows > 0), 0,
                        4);
    Color color = shallows_color(color_toned(look->material.color, ripple_tone(look, pixel)), pixel, seed,
                                 100 - 25 * bands);
    return lightened(color, FOAM, int_max(glint_share(look, pixel, seed), from_bank < 4 ? 30 : 0));
}
