#include "scene/draw_list.h"

#include "base/numbers.h"

#include <math.h>

Color draw_item_sample(const DrawItem *item, int x, int y)
{
    Rect to = item->to;
    x -= to.x;
    y -= to.y;
    if (item->degrees != 0) {
        double angle = item->degrees * M_PI / 180;
        double dx = x + (1 - to.width) / 2.0;
        double dy = y + (1 - to.height) / 2.0;
        x = (int)floor(dx * cos(angle) + dy * sin(angle) + to.width / 2.0);
        y = (int)floor(dy * cos(angle) - dx * sin(angle) + to.height / 2.0);
    }
    if (x < 0 || y < 0 || x >= to.width || y >= to.height) {
        return (Color){0};
    }
    x = item->flips & FLIP_HORIZONTAL ? to.width - 1 - x : x;
    y = item->flips & FLIP_VERTICAL ? to.height - 1 - y : y;
    Rect from = item->from;
    bool turned = item->flips & FLIP_DIAGONAL;
    int64_t column =
        from.x + (turned ? (int64_t)y * from.width / to.height : (int64_t)x * from.width / to.width);
    int64_t row =
        from.y + (turned ? (int64_t)x * from.height / to.width : (int64_t)y * from.height / to.height);
    const Image *image = item->image;
    bool inside = column >= 0 && row >= 0 && column < image->width && row < image->height;
    return inside ? image->pixels[row * image->width + column] : (Color){0};
}

Rect rect_meet(Rect a, Rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (Rect){x, y, int_min(a.x + a.width, b.x + b.width) - x,
                  int_min(a.y + a.height, b.y + b.height) - y};
}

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

Rect draw_item_bounds(const DrawItem *item)
{
    return rect_grown(item->to, item->degrees == 0 ? 0 : int_max(item->to.width, item->to.height) / 2);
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
