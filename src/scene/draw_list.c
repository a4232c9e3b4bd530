#include "scene/draw_list.h"

#include "base/numbers.h"

Rect rect_join(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    int left = int_min(a.x, b.x);
    int top = int_min(a.y, b.y);
    int right = int_max(a.x + a.width, b.x + b.width);
    int bottom = int_max(a.y + a.height, b.y + b.height);
    return (Rect){left, top, right - left, bottom - top};
}

static Rect transposed(Rect rect)
{
    return (Rect){rect.y, rect.x, rect.height, rect.width};
}

bool draw_item_can_be_cut(const DrawItem *item)
{
    Rect from = item->flips & FLIP_DIAGONAL ? transposed(item->from) : item->from;
    return item->degrees == 0 && from.width == item->to.width && from.height == item->to.height;
}

DrawItem draw_item_cut(DrawItem item, Rect keep)
{
    Rect to = rect_meet(item.to, keep);
    Rect part = rect_moved(to, (Pixel){-item.to.x, -item.to.y});
    part.x = item.flips & FLIP_HORIZONTAL ? item.to.width - part.x - part.width : part.x;
    part.y = item.flips & FLIP_VERTICAL ? item.to.height - part.y - part.height : part.y;
    item.from =
        rect_moved(item.flips & FLIP_DIAGONAL ? transposed(part) : part, (Pixel){item.from.x, item.from.y});
    item.to = to;
    return item;
}
