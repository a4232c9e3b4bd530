#include "art/paint.h"

#include "art/art.h"
#include "base/numbers.h"

static Color multiplied(Color color, int red, int green, int blue)
{
    return (Color){int_clamp(color.r * red / 100, 0, 255), int_clamp(color.g * green / 100, 0, 255),
                   int_clamp(color.b * blue / 100, 0, 255), color.a};
}

Color color_in_band(Color color, Band band)
{
    static const int PERCENT[][3] = {{56, 58, 74}, {77, 78, 88}, {98, 97, 97}, {116, 113, 104}};
    return multiplied(color, PERCENT[band][0], PERCENT[band][1], PERCENT[band][2]);
}

Color color_toned(Color color, int percent)
{
    return multiplied(color, percent, percent, percent + (100 - percent) / 4);
}

Color color_mixed(Color from, Color to, int percent)
{
    return (Color){from.r + (to.r - from.r) * percent / 100, from.g + (to.g - from.g) * percent / 100,
                   from.b + (to.b - from.b) * percent / 100, from.a};
}

int noise(int x, int y, int seed, int range)
{
    uint32_t mix = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + (uint32_t)seed * 0xC2B2AE3DU + 1;
    mix = (mix ^ (mix >> 15)) * 0x2C1B3C6DU;
    mix = (mix ^ (mix >> 13)) * 0x297A2D39U;
    return (int)((mix >> 12) % (uint32_t)range);
}

int noise_tone(int x, int y, int seed, int spread)
{
    return 100 - spread + noise(x, y, seed, 2 * spread + 1);
}

int masonry_tone(int along, int down, int seed)
{
    enum { BRICKS = 3, SIDE = ART_TILE_WIDTH / 2, FIRST_COURSE = 4 };
    int step = int_floor_div(down, ART_STEP_HEIGHT);
    int row = down - step * ART_STEP_HEIGHT;
    int course = row >= FIRST_COURSE;
    int shifted = along * BRICKS + course * SIDE / 2;
    int brick = int_floor_div(shifted, SIDE);
    if (row == FIRST_COURSE - 1 || row == ART_STEP_HEIGHT - 1 || shifted - brick * SIDE < BRICKS) {
        return 76;
    }
    return noise_tone(brick % BRICKS, step * 2 + course, seed, 9);
}
