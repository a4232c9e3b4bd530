#include "art/floor_paint.h"

#include "art/paint.h"
#include "base/numbers.h"

static const Color SOIL = RGB(0x86603e);
static const Color BEDROCK = RGB(0x6c5c54);
static const Color PEBBLE = RGB(0x9c8468);

/** Uneven courses, each broken into clods. */
static Color courses_color(Color base, int along, int down, int seed)
{
    int wavy = down + noise(along / 7, down / 14, seed + 1, 2);
    int course = wavy / 4;
    int clod = (along + noise(course, 0, seed + 2, 9)) / 8;
    int tone =
        noise_tone(clod, course, seed + 3, 9) - 9 * (wavy % 4 == 3 && noise(clod, course, seed, 3) > 0);
    return color_toned(base, tone - int_min(down / 3, 14));
}

static Color soil_color(int along, int down, int seed)
{
    if (down > 6 && noise(along / 3, down / 2, seed + 4, 90) == 0) {
        return color_toned(PEBBLE, down % 2 ? 76 : 96);
    }
    return courses_color(SOIL, along, down, seed);
}

/** Soil under a ragged lip of whatever lies on top. */
static Color bank_color(const FloorLook *look, int along, int down, int seed)
{
    int lip = 1 + noise(along / 2, 0, seed + 5, 2);
    if (look->material.surface != SURFACE_EARTH) {
        lip += noise(along, 0, seed + 6, 3) / 2 + noise(along / 5, 0, seed + 7, 2);
    }
    bool drifted = look->material.surface == SURFACE_DRIFTS;
    lip += drifted * noise(along / 3, 0, seed + 8, 3);
    if (down < lip) {
        return color_toned(look->material.color, drifted ? 94 : 86);
    }
    // Sand lies on sandstone, and snow on frozen ground.
    Color ground = drifted ? courses_color(color_mixed(BEDROCK, look->material.color, 36), along, down, seed)
                           : soil_color(along, down, seed);
    return color_toned(ground, down == lip ? 74 : 100);
}

static Color liquid_color(const FloorLook *look, int along, int down, int seed)
{
    int bed = look->depth * (int)look->projection.rise - noise(along / 4, 0, seed, 2);
    if (down >= bed) {
        return soil_color(along, down, seed);
    }
    int streak = noise(along, (down + 2 * (ART_WATER_FRAMES - look->frame)) % 8 / 4, seed, 7) == 0;
    return color_toned(look->material.color, down == 0 ? 135 : 98 - down / 3 * 6 + 8 * streak);
}

static Color masonry_color(const FloorLook *look, int along, int down, int seed)
{
    return color_toned(look->material.color, masonry_tone(along, down, seed) - 14 - int_min(down / 5, 10));
}

static Color boards_color(Color base, int along, int down, int seed)
{
    int tone = down % 4 == 3 ? 66 : noise_tone(along / 13, down / 4, seed, 6) - 12;
    return color_toned(base, tone);
}

static Color solid_color(const FloorLook *look, int along, int down, int seed)
{
    switch (look->material.surface) {
    case SURFACE_LIQUID:
        return liquid_color(look, along, down, seed);
    case SURFACE_PAVING:
    case SURFACE_STAIRS:
        return masonry_color(look, along, down, seed);
    case SURFACE_ROCK:
        return courses_color(look->material.color, along, down, seed);
    case SURFACE_PLANKS:
        return boards_color(look->material.color, along, down, seed);
    case SURFACE_CARPET:
        return boards_color(down < 2 ? look->material.color : terrain_material("wood").color, along, down,
                            seed);
    default:
        return bank_color(look, along, down, seed);
    }
}

/** A slab or a beam, on a post at each end. Timber posts have a brace. */
static Color deck_color(const FloorLook *look, int along, int down, int seed)
{
    enum { BEAM = 4, POST = 2, BRACE = 7 };
    bool timber = look->material.surface == SURFACE_PLANKS;
    if (down < (timber ? BEAM : ART_STEP_HEIGHT)) {
        return solid_color(look, along, down, seed);
    }
    int from_end = int_min(along, FACE_WIDTH - 1 - along);
    if (!timber) {
        bool pier = from_end < POST + 1 + int_max(0, 2 * ART_STEP_HEIGHT - down - 2);
        return pier ? solid_color(look, along, down, seed) : (Color){0};
    }
    int past_brace = from_end + down - BEAM - BRACE;
    if (from_end < POST || (past_brace >= 0 && past_brace < 3)) {
        return color_toned(look->material.color, from_end < POST && along < POST ? 70 : 56);
    }
    return (Color){0};
}

Color floor_face_color(const FloorLook *look, Face face, int along, int down)
{
    int seed = floor_seed(look) + 8 * (int)face;
    Color color = look->deck ? deck_color(look, along, down, seed) : solid_color(look, along, down, seed);
    return color_in_band(color, face == FACE_EAST ? BAND_LIT : BAND_DIM);
}
