#include "art/finish.h"

#include "art/paint.h"

/** Keeps the cells of an absurdly large model within an int. */
#define FURTHEST_CELL 1e6F

static const Vec3 TO_LIGHT = {0.56F, 0.2F, 0.804F};
static const Vec3 GLEAM = {0.62F, 0.34F, 0.707F};
static const Color WHITE = RGB(0xfffff4);

static Band band_of(float light)
{
    return (Band)((light > 0.02F) + (light > 0.38F) + (light > 0.8F));
}

/** Cuts a length into cells. The nudge keeps a flat face from lying just where two cells meet. */
static int cell_of(float length, float cells_per_tile)
{
    return (int)floorf(fminf(fmaxf(length * cells_per_tile + 0.013F, -FURTHEST_CELL), FURTHEST_CELL));
}

/** From -1 to 1, the same all through each small block of space. */
static float blotch(Vec3 point, float per_tile)
{
    int level = noise(cell_of(point.x, per_tile), cell_of(point.y, per_tile), cell_of(point.z, per_tile), 21);
    return (float)(level - 10) / 10;
}

/** The pixel column of a point on an upright face, from the corner of its tile. */
static int column_of(Vec3 point, Vec3 normal)
{
    return cell_of(0.5F + (fabsf(normal.x) > fabsf(normal.y) ? point.y : point.x), ART_TILE_WIDTH / 2.0F);
}

static int bricks_tone(Vec3 point, Vec3 normal)
{
    if (normal.z > 0.7F) {
        return 100 + (int)(4 * blotch(point, 6));
    }
    return masonry_tone(column_of(point, normal), cell_of(-point.z, PIXELS_UPRIGHT), 0);
}

static int boards_tone(Vec3 point, Vec3 normal)
{
    int column = column_of(point, normal) + ART_TILE_WIDTH * 5;
    return column % 5 == 0 ? 72 : noise_tone(column / 5, 0, 0, 8);
}

Color finish_color(Finish finish, Color color, Vec3 point, Vec3 normal)
{
    float light = vec3_dot(normal, TO_LIGHT);
    switch (finish) {
    case FINISH_GLOW: {
        float facing = vec3_dot(normal, TO_VIEWER);
        return color_mixed(color, WHITE, 30 * (facing > 0.62F) + 40 * (facing > 0.86F));
    }
    case FINISH_METAL:
        if (vec3_dot(normal, GLEAM) > 0.965F) {
            return color_mixed(color, WHITE, 75);
        }
        light -= 0.08F;
        break;
    case FINISH_LEAVES:
        light += 0.24F * blotch(point, 13) - 0.14F;
        color = light > 0.95F ? color_toned(color, 116) : color;
        break;
    case FINISH_ROUGH:
        light += 0.12F * blotch(point, 9);
        color = color_toned(color, 100 + (int)(6 * blotch(point, 15)));
        break;
    case FINISH_BRICKS:
        color = color_toned(color, bricks_tone(point, normal));
        break;
    case FINISH_BOARDS:
        color = color_toned(color, boards_tone(point, normal));
        break;
    case FINISH_PLAIN:
        break;
    }
    return color_in_band(color, band_of(light));
}
