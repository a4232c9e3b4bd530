/** What to draw, back to front, in terms that need no window. */
#pragma once

#include "base/vec.h"
#include "content/image.h"

typedef struct Rect {
    int x, y, width, height;
} Rect;

/** Applied in this order, as Tiled does. */
enum { FLIP_DIAGONAL = 1, FLIP_HORIZONTAL = 2, FLIP_VERTICAL = 4 };

typedef struct DrawItem {
    const Image *image; /**< NULL fills `to` with the tint. Must not change while a painter knows it. */
    Rect from;
    Rect to;    /**< Where the picture lands after its flips and before its rotation. */
    Color tint; /**< Multiplies colour and alpha; opaque white changes nothing. */
    uint8_t flips;
    float degrees; /**< Clockwise about the centre of `to`. */
} DrawItem;

typedef VEC(DrawItem) DrawList;

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

/** The colour, before the tint, that an item with an image puts on a pixel. Transparent outside it. */
Color draw_item_sample(const DrawItem *item, int x, int y);
