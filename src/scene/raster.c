#include "scene/raster.h"

#include "base/numbers.h"
#include "content/blend.h"
#include "scene/item_rows.h"

#include <string.h>

/** Four pixels, and every other channel of them. The compiler picks the processor's instructions. */
typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Channels __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

enum { QUAD = 4, ALPHA_SHIFT = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 24 : 0 };

#define ALPHA_MASK (UINT32_C(255) << ALPHA_SHIFT)

static inline Quad quad_of(Color color)
{
    uint32_t bits;
    memcpy(&bits, &color, sizeof bits);
    return (Quad){bits, bits, bits, bits};
}

static inline Channels low_channels(Quad quad)
{
    return (Channels)quad & 255;
}

static inline Channels high_channels(Quad quad)
{
    return (Channels)quad >> 8;
}

/** Divides products of two channels by 255, to the nearest, and puts them together. */
static inline Quad from_products(Channels low, Channels high)
{
    low += 128;
    high += 128;
    return (Quad)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

static inline Quad tinted(Quad quad, Quad tint)
{
    return from_products(low_channels(quad) * low_channels(tint), high_channels(quad) * high_channels(tint));
}

static inline Quad laid_over(Quad top, Quad under)
{
    Quad alpha = top >> ALPHA_SHIFT & 255;
    Channels share = (Channels)(alpha | alpha << 16);
    top |= ALPHA_MASK;
    return from_products(low_channels(top) * share + low_channels(under) * (255 - share),
                         high_channels(top) * share + high_channels(under) * (255 - share));
}

typedef enum Source { SOURCE_PLAIN, SOURCE_TINTED, SOURCE_TINT_ALONE } Source;

static inline void paint_pixels(Color *to, const Color *from, int count, Quad tint, Source source)
{
    Quad top = source == SOURCE_TINT_ALONE ? tint : (Quad){0};
    Quad under = {0};
    if (source != SOURCE_TINT_ALONE) {
        memcpy(&top, from, count * sizeof *from);
    }
    memcpy(&under, to, count * sizeof *to);
    under = laid_over(source == SOURCE_TINTED ? tinted(top, tint) : top, under);
    memcpy(to, &under, count * sizeof *to);
}

/** It is always inlined, so that each kind of source gets a loop of its own. */
__attribute__((always_inline)) static inline void paint_row(Color *to, const Color *from, int width,
                                                            Quad tint, Source source)
{
    int x = 0;
    for (; x + QUAD <= width; x += QUAD) {
        paint_pixels(to + x, from + x, QUAD, tint, source);
    }
    if (width & 2) {
        paint_pixels(to + x, from + x, 2, tint, source);
    }
    if (width & 1) {
        paint_pixels(to + width - 1, from + width - 1, 1, tint, source);
    }
}

/** Gives `under` with the opaque pixels of `top`, and gathers the others' alpha. */
static inline Quad opaque_over(const Color *top, const Color *under, Quad *others)
{
    Quad from;
    Quad to;
    memcpy(&from, top, sizeof from);
    memcpy(&to, under, sizeof to);
    Quad opaque = (Quad)((from | ~ALPHA_MASK) == UINT32_MAX);
    *others |= from & ~opaque;
    return (from & opaque) | (to & ~opaque);
}

/** Copies the opaque pixels of a row of four or more, and tells whether all others are wholly transparent. */
static inline bool copy_opaque(Color *to, const Color *from, int width)
{
    Quad others = {0};
    Quad last = opaque_over(from + width - QUAD, to + width - QUAD, &others);
    for (int x = 0; x + QUAD < width; x += QUAD) {
        Quad quad = opaque_over(from + x, to + x, &others);
        memcpy(to + x, &quad, sizeof quad);
    }
    memcpy(to + width - QUAD, &last, sizeof last);
    Halves translucent = (Halves)(others & ALPHA_MASK);
    return !(translucent[0] | translucent[1]);
}

static void fill(Color *row, int stride, Rect rect, Color color)
{
    Quad tint = quad_of(color);
    for (int y = 0; y < rect.height; y++, row += stride) {
        if (color.a < 255) {
            paint_row(row, row, rect.width, tint, SOURCE_TINT_ALONE);
        }
        for (int x = 0; color.a == 255 && x < rect.width; x++) {
            row[x] = color;
        }
    }
}

static void paint_image(Color *row, int stride, Rect rect, const DrawItem *item)
{
    Quad tint = quad_of(item->tint);
    bool is_tinted = tint[0] != UINT32_MAX;
    ItemRows rows;
    item_rows_open(&rows, item);
    int y = rect.y;
    // Most sprites need no blending. The first row that does is painted again, which does no harm.
    for (; !is_tinted && rect.width >= QUAD && y < rect.y + rect.height; y++, row += stride) {
        if (!copy_opaque(row, item_row(&rows, rect.x, y, rect.width), rect.width)) {
            break;
        }
    }
    for (; y < rect.y + rect.height; y++, row += stride) {
        const Color *from = item_row(&rows, rect.x, y, rect.width);
        if (is_tinted) {
            paint_row(row, from, rect.width, tint, SOURCE_TINTED);
        } else {
            paint_row(row, from, rect.width, tint, SOURCE_PLAIN);
        }
    }
}

static void blend_image(Color *row, int stride, Rect rect, const DrawItem *item)
{
    ItemRows rows;
    item_rows_open(&rows, item);
    for (int y = rect.y; y < rect.y + rect.height; y++, row += stride) {
        const Color *from = item_row(&rows, rect.x, y, rect.width);
        for (int x = 0; x < rect.width; x++) {
            Quad quad = tinted(quad_of(from[x]), quad_of(item->tint));
            Color top;
            memcpy(&top, &quad, sizeof top);
            row[x] = top.a ? blend_over(item->blend, top, row[x]) : row[x];
        }
    }
}

void raster_draw(const Image *target, const DrawList *list)
{
    Rect whole = {0, 0, target->width, target->height};
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        if (item + 2 < list->items + list->count && item[2].image) {
            __builtin_prefetch(item[2].image->pixels);
        }
        Rect rect = rect_meet(item->image ? draw_item_bounds(item) : item->to, whole);
        if (rect_is_empty(rect)) {
            continue;
        }
        Color *row = &target->pixels[(size_t)rect.y * target->width + rect.x];
        if (!item->image) {
            fill(row, target->width, rect, item->tint);
        }
        for (int x = 0; item->image && x < rect.width; x += LONGEST_ITEM_ROW) {
            Rect strip = {rect.x + x, rect.y, int_min(rect.width - x, LONGEST_ITEM_ROW), rect.height};
            if (item->blend == BLEND_NORMAL) {
                paint_image(row + x, target->width, strip, item);
            } else {
                blend_image(row + x, target->width, strip, item);
            }
        }
    }
}
