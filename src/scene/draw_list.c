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
