#include "scene/resample.h"

#include "base/numbers.h"

#include <math.h>

static Rect turned_bounds(TiledBox box, double degrees, Rect clip)
{
    double cosine = fabs(cos(degrees * M_PI / 180));
    double sine = fabs(sin(degrees * M_PI / 180));
    TiledPoint reach = {(box.width * cosine + box.height * sine) / 2,
                        (box.width * sine + box.height * cosine) / 2};
    TiledPoint centre = {box.x + box.width / 2, box.y + box.height / 2};
    double left = fmax(floor(centre.x - reach.x), clip.x);
    double top = fmax(floor(centre.y - reach.y), clip.y);
    double right = fmin(ceil(centre.x + reach.x), clip.x + clip.width);
    double bottom = fmin(ceil(centre.y + reach.y), clip.y + clip.height);
    return left < right && top < bottom
               ? (Rect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)}
               : (Rect){0};
}

/** Beyond the edge of its part, a picture goes on as it is at the edge. */
static Color pixel_of(const DrawItem *item, int x, int y)
{
    x = item->from.x + int_clamp(x, 0, item->from.width - 1);
    y = item->from.y + int_clamp(y, 0, item->from.height - 1);
    return x < item->image->width && y < item->image->height
               ? item->image->pixels[(size_t)y * item->image->width + x]
               : (Color){0};
}

/** `share` runs from 0 to 1 over the item after its flips. */
static Color blend_at(const DrawItem *item, TiledPoint share)
{
    share.x = item->flips & FLIP_HORIZONTAL ? 1 - share.x : share.x;
    share.y = item->flips & FLIP_VERTICAL ? 1 - share.y : share.y;
    share = item->flips & FLIP_DIAGONAL ? (TiledPoint){share.y, share.x} : share;
    // Moved by one, so that dropping the fraction rounds down.
    float x = (float)(share.x * item->from.width + 0.5);
    float y = (float)(share.y * item->from.height + 0.5);
    float right = x - (int)x;
    float down = y - (int)y;
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;
    for (int corner = 0; corner < 4; corner++) {
        Color color = pixel_of(item, (int)x - 1 + corner % 2, (int)y - 1 + corner / 2);
        float weight = (corner % 2 ? right : 1 - right) * (corner / 2 ? down : 1 - down) * color.a;
        red += weight * color.r;
        green += weight * color.g;
        blue += weight * color.b;
        alpha += weight;
    }
    if (alpha < 1) {
        return (Color){0};
    }
    return (Color){(uint8_t)lrintf(red / alpha), (uint8_t)lrintf(green / alpha),
                   (uint8_t)lrintf(blue / alpha), (uint8_t)lrintf(alpha)};
}

static bool redraw(DrawItem *item, TiledBox box, Rect bounds, Arena *arena)
{
    Image *image = ARENA_NEW(arena, Image, 1);
    Color *pixel = ARENA_NEW(arena, Color, (size_t)bounds.width * bounds.height);
    if (!image || !pixel) {
        return false;
    }
    *image = (Image){bounds.width, bounds.height, pixel};
    double cosine = cos(item->degrees * M_PI / 180);
    double sine = sin(item->degrees * M_PI / 180);
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++, pixel++) {
            TiledPoint arm = {x + 0.5 - box.x - box.width / 2, y + 0.5 - box.y - box.height / 2};
            TiledPoint share = {(arm.x * cosine + arm.y * sine) / box.width + 0.5,
                                (arm.y * cosine - arm.x * sine) / box.height + 0.5};
            if (share.x > 0 && share.x <= 1 && share.y > 0 && share.y <= 1) {
                *pixel = blend_at(item, share);
            }
        }
    }
    *item = (DrawItem){.image = image,
                       .from = {0, 0, bounds.width, bounds.height},
                       .to = bounds,
                       .tint = item->tint,
                       .blend = item->blend};
    return true;
}

/** Tiled rounds the place of a picture that it has only to move. */
static bool needs_smoothing(const DrawItem *item, TiledBox box)
{
    const double hair = 1e-6;
    bool swapped = item->flips & FLIP_DIAGONAL;
    bool scaled = fabs(box.width - (swapped ? item->from.height : item->from.width)) > hair ||
                  fabs(box.height - (swapped ? item->from.width : item->from.height)) > hair;
    return item->degrees != 0 || scaled || (item->flips && (box.x != item->to.x || box.y != item->to.y));
}

DrawItem resample(Resampler *resampler, DrawItem item, TiledBox box)
{
    if (!item.image || rect_is_empty(item.from) || !needs_smoothing(&item, box)) {
        return item;
    }
    Rect bounds = turned_bounds(box, item.degrees, resampler->clip);
    resampler->pixels += (size_t)bounds.width * bounds.height;
    if (!rect_is_empty(bounds) && resampler->pixels <= (size_t)MAX_IMAGE_SIDE * MAX_IMAGE_SIDE) {
        resampler->failed |= !redraw(&item, box, bounds, resampler->arena);
    }
    return item;
}
