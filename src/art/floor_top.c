#include "art/floor_paint.h"

#include "art/paint.h"
#include "base/numbers.h"

#include <stdlib.h>

/** A pixel as seen from the one detail, such as a tuft, that each small patch of the screen may hold. */
typedef struct Detail {
    int x, y;
    int roll; /**< From 0 to 99, to choose what is there. */
} Detail;

static Detail detail_near(TopPixel pixel, int seed)
{
    enum { WIDTH = 7, HEIGHT = 5 };
    int row = int_floor_div(pixel.y, HEIGHT);
    int column = int_floor_div(pixel.x + 3 * row, WIDTH);
    int x = column * WIDTH - 3 * row + 1 + noise(column, row, seed + 1, WIDTH - 2);
    int y = row * HEIGHT + 2 + noise(column, row, seed + 2, HEIGHT - 3);
    bool cut_by_edge = abs(x) + 2 * abs(y - 1) > FACE_WIDTH - 4;
    return (Detail){pixel.x - x, pixel.y - y, cut_by_edge ? 99 : noise(column, row, seed + 3, 100)};
}

static Color mottled(Color color, TopPixel pixel, int seed, int spread)
{
    int patch = noise_tone(pixel.u / 13, pixel.v / 13, seed + 4, 2);
    return color_toned(color, patch + noise_tone(pixel.u / 5, pixel.v / 5, seed, spread) - 100);
}

static Color grass_color(Color base, TopPixel pixel, int seed)
{
    static const Color PETALS[] = {RGB(0xf6e27a), RGB(0xf4f2e4), RGB(0xf6e27a), RGB(0xeca0b8)};
    Color color = mottled(base, pixel, seed, 3);
    Detail detail = detail_near(pixel, seed);
    if (detail.roll < 8 && detail.x == 0 && abs(detail.y + 1) <= 1) {
        return detail.y == -1 ? PETALS[detail.roll % 4] : color_toned(color, detail.y ? 100 : 78);
    }
    if (detail.roll >= 8 && detail.roll < 26) {
        bool blade = (detail.x == 0 && detail.y == 0) || (abs(detail.x) == 1 && detail.y == -1) ||
                     (detail.x == 1 && detail.y == -2);
        return blade ? color_toned(color, detail.roll % 2 ? 82 : 118) : color;
    }
    if (detail.roll >= 26 && detail.roll < 62 && detail.x == 0 && abs(detail.y) <= 1) {
        return color_toned(color, detail.y == 1 ? 88 : 117);
    }
    return color;
}

static Color earth_color(Color base, TopPixel pixel, int seed)
{
    Color color = mottled(base, pixel, seed, 3);
    Detail detail = detail_near(pixel, seed);
    bool within = detail.x == 0 || (detail.x == 1 && detail.roll % 2);
    if (within && detail.roll < 22 && (detail.y == 0 || detail.y == 1)) {
        return color_toned(color, detail.y ? 80 : 116);
    }
    return within && detail.roll < 50 && detail.y == 0 ? color_toned(color, 89) : color;
}

static Color drifts_color(Color base, TopPixel pixel, int seed)
{
    Color color = mottled(base, pixel, seed, 1);
    Detail detail = detail_near(pixel, seed);
    if (detail.roll < 35 && abs(detail.x) <= 2) {
        int under_crest = detail.y - (abs(detail.x) == 2);
        return color_toned(color, 100 - 8 * (under_crest == 0) + 6 * (under_crest == -1));
    }
    return color;
}

static Color paving_color(Color base, TopPixel pixel, int seed)
{
    static const Color MOSS = RGB(0x62804a);
    enum { ACROSS = 3, JOINT = 2 * ACROSS };
    int row = pixel.v * ACROSS / TOP_SPAN;
    int column = pixel.u * ACROSS / TOP_SPAN;
    bool long_slab = column == 1 + noise(row, 0, seed, 4);
    int into_row = pixel.v * ACROSS % TOP_SPAN;
    int into_column = pixel.u * ACROSS % TOP_SPAN + long_slab * TOP_SPAN;
    int into = int_min(into_row, into_column);
    if (into < JOINT) {
        bool mossy = noise(pixel.u / 7, pixel.v / 7, seed + 1, 14) == 0;
        return color_toned(mossy ? MOSS : base, 79);
    }
    int tone = noise_tone(column - long_slab, row, seed + 2, 9) + 6 * (into < 2 * JOINT);
    return color_toned(base, tone - 7 * (noise(pixel.x, pixel.y, seed, 19) == 0));
}

/** Planks lie across the way that a bridge runs. */
static Color planks_color(const FloorLook *look, TopPixel pixel, int seed)
{
    enum { PLANKS = 5 };
    bool runs_east = look->edges[SIDE_NORTH] == EDGE_DROP && look->edges[SIDE_SOUTH] == EDGE_DROP &&
                     (look->edges[SIDE_EAST] != EDGE_DROP || look->edges[SIDE_WEST] != EDGE_DROP);
    Side end = runs_east ? SIDE_WEST : SIDE_NORTH;
    int across = top_inset(pixel, end) * PLANKS;
    if (across % TOP_SPAN < 2 * PLANKS) {
        return color_toned(look->material.color, 66);
    }
    int grain = noise_tone(across / (3 * PLANKS), top_along(pixel, end) / 11, seed + 1, 4);
    return color_toned(look->material.color, noise_tone(across / TOP_SPAN, 0, seed, 8) + grain - 100);
}

/** A lozenge in the middle of each cell. */
static Color carpet_color(Color base, TopPixel pixel, int seed)
{
    static const Color THREAD = RGB(0xd0a858);
    int from_middle = abs(pixel.u - TOP_SPAN / 2) + abs(pixel.v - TOP_SPAN / 2);
    if (from_middle < 5 || abs(from_middle - TOP_SPAN / 3) < 2) {
        return color_mixed(base, THREAD, 60);
    }
    return color_toned(base, noise_tone(pixel.x, pixel.y, seed, 2) - 12 * (from_middle < TOP_SPAN / 3));
}

static Color surface_color(const FloorLook *look, TopPixel pixel, int seed)
{
    Color base = look->material.color;
    switch (look->material.surface) {
    case SURFACE_GRASS:
        return grass_color(base, pixel, seed);
    case SURFACE_DRIFTS:
        return drifts_color(base, pixel, seed);
    case SURFACE_PAVING:
    case SURFACE_STAIRS:
        return paving_color(base, pixel, seed);
    case SURFACE_ROCK:
        return earth_color(mottled(base, pixel, seed + 5, 6), pixel, seed);
    case SURFACE_CARPET:
        return carpet_color(base, pixel, seed);
    case SURFACE_PLANKS:
        return planks_color(look, pixel, seed);
    default:
        return earth_color(base, pixel, seed);
    }
}

static Color fringed_color(const FloorLook *look, TopPixel pixel, int seed)
{
    int beyond = TOP_SPAN;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (look->edges[side] == EDGE_FRINGE) {
            int along = top_along(pixel, side);
            int reach = 1 + noise(along / 9, (int)side, seed, 4) + noise(along / 3, (int)side, seed + 1, 4);
            beyond = int_min(beyond, top_inset(pixel, side) - reach);
        }
    }
    if (beyond < 0) {
        return mottled(terrain_material("grass").color, pixel, seed, 3);
    }
    return color_toned(surface_color(look, pixel, seed), beyond < 2 ? 90 : 100);
}

static int edge_tone(const FloorLook *look, TopPixel pixel, Side side)
{
    int inset = top_inset(pixel, side);
    bool behind = side == SIDE_NORTH || side == SIDE_WEST;
    if (look->edges[side] == EDGE_DROP && inset < 2) {
        return behind ? 62 : 124;
    }
    if (look->edges[side] == EDGE_DROP && behind && inset < 4) {
        return 114;
    }
    if (look->edges[side] == EDGE_RISE) {
        int reach = side == SIDE_NORTH ? 13 : 8;
        return 100 - 10 * (inset < reach + 2 * ((pixel.x + pixel.y) & 1)) - 12 * (inset < reach / 2);
    }
    return 100;
}

Color floor_top_color(const FloorLook *look, TopPixel pixel)
{
    int darkest = 100;
    int lightest = 100;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        darkest = int_min(darkest, edge_tone(look, pixel, side));
        lightest = int_max(lightest, edge_tone(look, pixel, side));
    }
    // A faint line between cells lets the player count them.
    int grid_line = pixel.u < 2 || pixel.v < 2 ? 4 : 0;
    Color color =
        color_toned(fringed_color(look, pixel, floor_seed(look)), 98 + 5 * look->altitude / 2 - grid_line);
    return color_toned(color, darkest < 100 ? darkest : lightest);
}
