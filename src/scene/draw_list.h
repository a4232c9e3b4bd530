/** What to draw, back to front, in terms that need no window. */
#pragma once

#include "base/numbers.h"
#include "base/vec.h"
#include "content/image.h"

typedef struct Pixel {
    int x, y;
} Pixel;

typedef struct Rect {
    int x, y, width, height;
} Rect;

/** Applied in this order, as Tiled does. */
enum { FLIP_DIAGONAL = 1, FLIP_HORIZONTAL = 2, FLIP_VERTICAL = 4 };

typedef struct DrawItem {
    const Image *image; /**< NULL fills `to` with the tint. */
    Rect from;
    Rect to;    /**< Where the picture lands after its flips and before its rotation. */
    Color tint; /**< Multiplies colour and alpha; opaque white changes nothing. */
    uint8_t flips;
    uint8_t blend; /**< A Blend, for an item with an image. */
    float degrees; /**< Clockwise about the centre of `to`. */
} DrawItem;

typedef VEC(DrawItem) DrawList;

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

/** The colour, before the tint, that an item with an image puts on a pixel. Transparent outside it. */
Color draw_item_sample(const DrawItem *item, int x, int y);

/** What two rectangles share, which may be empty. */
static inline Rect rect_meet(Rect a, Rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (Rect){x, y, int_min(a.x + a.width, b.x + b.width) - x,
                  int_min(a.y + a.height, b.y + b.height) - y};
}

/** The least rectangle that holds both. An empty one adds nothing. */
Rect rect_join(Rect a, Rect b);

static inline bool rects_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline Rect rect_grown(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static inline Rect rect_moved(Rect rect, Pixel by)
{
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/** Holds all that an item covers, however it is rotated. */
static inline Rect draw_item_bounds(const DrawItem *item)
{
    return rect_grown(item->to, item->degrees == 0 ? 0 : int_max(item->to.width, item->to.height) / 2);
}

#define NO_TINT ((Color){255, 255, 255, 255})

static inline Rect rect_transposed(Rect rect)
{
    return (Rect){rect.y, rect.x, rect.height, rect.width};
}

/** Whether it is neither scaled nor rotated. */
static inline bool draw_item_can_be_cut(const DrawItem *item)
{
    Rect from = item->flips & FLIP_DIAGONAL ? rect_transposed(item->from) : item->from;
    return item->degrees == 0 && from.width == item->to.width && from.height == item->to.height;
}

/** The part of such an item that lands in a rectangle. */
static inline DrawItem draw_item_cut(DrawItem item, Rect keep)
{
    Rect to = rect_meet(item.to, keep);
    Rect part = rect_moved(to, (Pixel){-item.to.x, -item.to.y});
    part.x = item.flips & FLIP_HORIZONTAL ? item.to.width - part.x - part.width : part.x;
    part.y = item.flips & FLIP_VERTICAL ? item.to.height - part.y - part.height : part.y;
    item.from = rect_moved(item.flips & FLIP_DIAGONAL ? rect_transposed(part) : part,
                           (Pixel){item.from.x, item.from.y});
    item.to = to;
    return item;
}
