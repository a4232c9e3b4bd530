/** Reads the colours that an item with an image puts on screen, before its tint, a run at a time. */
#pragma once

#include "scene/draw_list.h"

enum { LONGEST_ITEM_ROW = 256 };

typedef struct ItemRows {
    const DrawItem *item;
    Rect direct; /**< Where on screen the image's own pixels can be read as they lie. */
    Color spare[LONGEST_ITEM_ROW];
} ItemRows;

static inline void item_rows_open(ItemRows *rows, const DrawItem *item)
{
    Rect from = item->from;
    bool is_direct = !item->flips && item->degrees == 0 && from.width == item->to.width &&
                     from.height == item->to.height && from.x >= 0 && from.y >= 0 &&
                     from.x + from.width <= item->image->width && from.y + from.height <= item->image->height;
    rows->item = item;
    rows->direct = is_direct ? item->to : (Rect){0};
}

/** The slow half of item_row. */
const Color *item_row_sampled(ItemRows *rows, int x, int y, int count);

/** Up to LONGEST_ITEM_ROW colours, transparent outside the item, which last until the next are read. */
static inline const Color *item_row(ItemRows *rows, int x, int y, int count)
{
    const DrawItem *item = rows->item;
    Rect direct = rows->direct;
    if (x < direct.x || y < direct.y || x + count > direct.x + direct.width ||
        y >= direct.y + direct.height) {
        return item_row_sampled(rows, x, y, count);
    }
    return &item->image->pixels[(size_t)(item->from.y + y - direct.y) * item->image->width + item->from.x +
                                x - direct.x];
}
