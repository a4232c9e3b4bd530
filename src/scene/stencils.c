#include "scene/stencils.h"

#include <math.h>

/** A pixel of a cell's top. */
typedef struct Sample {
    int x, y;    /**< From the centre, in pixels. */
    float u, v;  /**< From the centre along each of the map's axes, in cells and without sign. */
    Spot spot;   /**< The same with their signs. */
    float inset; /**< From the nearest side, in lines of one pixel. */
    float line;  /**< The width of such a line, in cells. */
} Sample;

static const Color CLEAR = {0};
static const Color INK = {24, 20, 44, 170};

static Color faded(Color color, int alpha)
{
    color.a = (uint8_t)alpha;
    return color;
}

/** A filled tile with a bright rim, and a gap to its neighbours. */
static Color tile(Sample sample, Color rim, Color fill)
{
    if (sample.inset < 1) {
        return faded(INK, 70);
    }
    return sample.inset < 2 ? rim : fill;
}

/** A plate set in from the cell's sides, so that the ground shows between neighbours and through it. */
static Color plate(Sample sample, Color rim, Color fill)
{
    if (sample.inset < 1) {
        return CLEAR;
    }
    if (sample.inset < 2) {
        return faded(INK, 200);
    }
    return sample.inset < 3 ? rim : fill;
}

static Color reach(Sample sample)
{
    return plate(sample, (Color){226, 242, 255, 255},
                 sample.inset < 4 ? (Color){40, 104, 250, 255} : (Color){70, 142, 255, 165});
}

static Color threat(Sample sample)
{
    float from_spot = hypotf(sample.u - 0.2F, sample.v - 0.2F);
    if (sample.inset < 2) {
        return sample.inset < 1 ? CLEAR : faded(INK, 200);
    }
    return from_spot < 0.09F ? (Color){255, 208, 230, 240} : (Color){170, 36, 110, 165};
}

/** Slanting stripes with nothing between them, so that a mark under it still reads. */
static Color danger(Sample sample)
{
    int across = (sample.x + sample.y + 600) % 8;
    if (sample.inset < 2) {
        return CLEAR;
    }
    if (across < 2) {
        return (Color){236, 28, 52, 215};
    }
    return across == 2 ? (Color){255, 226, 226, 150} : (Color){255, 48, 64, 36};
}

static Color range(Sample sample)
{
    bool stripe = (sample.x + 600) % 6 < 2;
    return tile(sample, (Color){255, 214, 150, 230}, (Color){255, stripe ? 170 : 120, 60, stripe ? 190 : 45});
}

static Color target(Sample sample)
{
    bool sights = fminf(sample.u, sample.v) < sample.line && sample.inset < 7;
    Color rim = {255, 226, 214, 255};
    return tile(sample, rim, sights ? rim : (Color){244, 44, 44, 185});
}

static Color befriended(Sample sample)
{
    bool cross = fminf(sample.u, sample.v) < 2 * sample.line && sample.inset >= 4;
    Color rim = {232, 255, 236, 255};
    return plate(sample, rim, cross ? rim : (Color){20, 224, 130, 215});
}

static Color area(Sample sample)
{
    bool check = ((int)(sample.u * 6 + 0.5F) + (int)(sample.v * 6 + 0.5F)) % 2;
    return tile(sample, (Color){255, 248, 200, 255},
                check ? (Color){255, 214, 60, 210} : (Color){255, 90, 30, 180});
}

static Color way_out(Sample sample)
{
    int ring = (int)sample.inset;
    return ring % 4 == 2 ? (Color){190, 255, 226, 235} : (Color){20, 190, 150, ring < 2 ? 0 : 120};
}

static Color interact(Sample sample)
{
    bool dash = (int)(fminf(sample.u, sample.v) * 10 + 0.5F) % 2 == 0;
    if (sample.inset < 1 || sample.inset >= 4) {
        return CLEAR;
    }
    return dash ? (Color){255, 224, 130, 255} : INK;
}

static Color cursor(Sample sample)
{
    Color gold = {255, 206, 50, 255};
    if (sample.inset < 3) {
        return fminf(sample.u, sample.v) < 0.12F && sample.inset >= 1 ? INK : gold;
    }
    return sample.inset < 4 ? INK : faded(gold, 40);
}

/** How far outside a circle on the ground a pixel is, in lines. */
static float outside(Sample sample, float radius)
{
    return (hypotf(sample.u, sample.v) - radius) / sample.line;
}

static Color ring(Sample sample)
{
    float off = fabsf(outside(sample, 0.41F));
    if (off < 1.1F) {
        return (Color){255, 220, 110, 255};
    }
    return off < 2.2F ? INK : CLEAR;
}

static Color ripple(Sample sample)
{
    return fabsf(outside(sample, 0.27F)) < 0.9F ? (Color){236, 248, 255, 210} : CLEAR;
}

static Color bead(float distance, float radius, Color color)
{
    if (distance < radius) {
        return color;
    }
    return distance < radius + 1.1F ? INK : CLEAR;
}

static Color dot(Sample sample)
{
    return bead(hypotf(sample.x + 0.5F, 1.2F * (sample.y + 0.5F)), 2.1F, (Color){255, 246, 196, 255});
}

static Color air_dot(Sample sample)
{
    return bead(fabsf(sample.x + 0.5F) + fabsf(sample.y + 0.5F), 3, (Color){214, 250, 255, 255});
}

static Color dot_shadow(Sample sample)
{
    return outside(sample, 0.07F) < 0 ? faded(INK, 120) : CLEAR;
}

static Color goal(Sample sample)
{
    return bead(fabsf(outside(sample, 0.2F)), 1.2F, (Color){255, 246, 196, 255});
}

static Color puff(Sample sample)
{
    float lumps = 0.04F * sinf(0.45F * (float)sample.x + 0.8F * (float)sample.y);
    float depth = (0.52F + lumps - hypotf(sample.u, sample.v)) * 4;
    return (Color){214, 216, 224, (uint8_t)(200 * fminf(fmaxf(depth, 0), 1))};
}

/** How far a pixel is outside an arrow, in cells. */
static float outside_arrow(Spot spot, Side side)
{
    float along = spot.x * (float)side_dx(side) + spot.y * (float)side_dy(side);
    float across = fabsf(spot.x * (float)side_dy(side) + spot.y * (float)side_dx(side));
    float head = fmaxf(0.7F * (along + across - 0.38F), 0.04F - along);
    return fminf(head, fmaxf(across - 0.1F, fabsf(along + 0.1F) - 0.24F));
}

static Color sign(Sample sample, int shape)
{
    Color white = {255, 255, 255, 255};
    switch (shape) {
    case SIGN_FRAME:
        return bead(fabsf(sample.inset - 2), 1, white);
    case SIGN_FILL:
        return plate(sample, white, faded(white, 170));
    case SIGN_RING:
        return bead(fabsf(outside(sample, 0.32F)), 1.4F, white);
    case SIGN_CROSS:
        return bead(fmaxf(fabsf(sample.u - sample.v) - 0.11F, sample.u + sample.v - 0.6F) / sample.line, 0,
                    white);
    case SIGN_NONE:
        return CLEAR;
    default:
        return bead(outside_arrow(sample.spot, (Side)(shape - SIGN_ARROW)) / sample.line, 0, white);
    }
}

static Color (*const PATTERNS[STENCIL_SIGN])(Sample) = {
    [MARK_DANGER] = danger, [MARK_REACH] = reach,        [MARK_THREAT] = threat,
    [MARK_RANGE] = range,   [MARK_TARGET] = target,      [MARK_FRIEND] = befriended,
    [MARK_AREA] = area,     [MARK_EXIT] = way_out,       [MARK_INTERACT] = interact,
    [MARK_CURSOR] = cursor, [STENCIL_RING] = ring,       [STENCIL_RIPPLE] = ripple,
    [STENCIL_DOT] = dot,    [STENCIL_AIR_DOT] = air_dot, [STENCIL_DOT_SHADOW] = dot_shadow,
    [STENCIL_GOAL] = goal,  [STENCIL_PUFF] = puff,
};

static void paint_row(Stencils *stencils, Rect bounds, int row)
{
    Run *run = &stencils->top[row];

    for (int column = 0; column < bounds.width; column++) {
        Sample sample = {.x = bounds.x + column, .y = bounds.y + row, .line = 1.0F / (float)bounds.height};
        Spot spot = unproject(&stencils->projection, sample.x + 0.5F, sample.y + 0.5F, 0);
        sample.spot = spot;
        sample.u = fabsf(spot.x);
        sample.v = fabsf(spot.y);
        sample.inset = (0.5F - fmaxf(sample.u, sample.v)) / sample.line;
        if (sample.inset < 0) {
            continue;
        }
        *run = (Run){run->first == run->end ? sample.x : run->first, sample.x + 1};
        for (int i = 0; i < STENCIL_COUNT; i++) {
            stencils->sprites[i].image.pixels[row * bounds.width + column] =
                i < STENCIL_SIGN ? PATTERNS[i](sample) : sign(sample, i - STENCIL_SIGN);
        }
    }
}

static bool paint_all(Stencils *stencils, Fault *fault)
{
    Rect bounds = projection_tile(&stencils->projection);
    for (int i = 0; i < STENCIL_COUNT; i++) {
        stencils->sprites[i] = (Sprite){.anchor_x = -bounds.x, .anchor_y = -bounds.y};
        if (!image_init(&stencils->sprites[i].image, bounds.width, bounds.height, fault)) {
            return false;
        }
    }
    stencils->top = calloc(bounds.height, sizeof *stencils->top);
    if (!stencils->top) {
        return fault_out_of_memory(fault);
    }
    for (int row = 0; row < bounds.height; row++) {
        paint_row(stencils, bounds, row);
    }
    return true;
}

const Stencils *stencils_for(Stencils **list, const Projection *projection, Fault *fault)
{
    // Marks look the same from all four sides.
    Projection unturned = *projection;
    unturned.turn = 0;
    for (const Stencils *known = *list; known; known = known->next) {
        if (projections_match(&known->projection, &unturned)) {
            return known;
        }
    }
    Stencils *made = calloc(1, sizeof *made);
    if (!made) {
        fault_out_of_memory(fault);
        return NULL;
    }
    made->projection = unturned;
    if (!paint_all(made, fault)) {
        stencils_free(made);
        return NULL;
    }
    made->next = *list;
    *list = made;
    return made;
}

void stencils_free(Stencils *list)
{
    while (list) {
        Stencils *next = list->next;
        for (int i = 0; i < STENCIL_COUNT; i++) {
            image_free(&list->sprites[i].image);
        }
        free(list->top);
        free(list);
        list = next;
    }
}
