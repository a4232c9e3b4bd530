#include "art/sheet_paint.h"

#include "art/paint.h"
#include "base/numbers.h"

#include <limits.h>
#include <math.h>

/** The brightness at which a pixel of a team's layer takes just the team's colour. */
enum { PLAIN_BRIGHTNESS = 170 };

enum { SMALLEST_FIGURE = 20, HEAD_PERCENT = 62 };

typedef struct Extent {
    int left, top, right, bottom;
} Extent;

#define NO_EXTENT ((Extent){INT_MAX, INT_MAX, INT_MIN, INT_MIN})

static Extent extent_with(Extent extent, int x, int y, int width, int height)
{
    return (Extent){int_min(extent.left, x), int_min(extent.top, y), int_max(extent.right, x + width),
                    int_max(extent.bottom, y + height)};
}

static int brightness(uint32_t hex)
{
    return (int)((hex >> 16) * 30 + (hex >> 8 & 255) * 59 + (hex & 255) * 11) / 100;
}

/** The sheet's team colours keep their brightness against each other. 0 for any other colour. */
static int plain_brightness(const Sheet *sheet, uint32_t hex)
{
    bool listed = false;
    int sum = 0;
    for (int i = 0; i < sheet->team_color_count; i++) {
        listed |= sheet->team_colors[i] == hex;
        sum += int_max(1, brightness(sheet->team_colors[i]));
    }
    return listed ? sum / sheet->team_color_count : 0;
}

static Color layer_color(const Collage *collage, int layer, int x, int y)
{
    const SheetCut *cut = &collage->frame->cuts[layer];
    const Image *image = collage->images[layer];
    x -= cut->to.x;
    y -= cut->to.y;
    if (!image || x < 0 || y < 0 || x >= cut->width || y >= cut->height) {
        return (Color){0};
    }
    Color color = image->pixels[(cut->from.y + y) * image->width + cut->from.x + x];
    uint32_t hex = (uint32_t)color.r << 16 | color.g << 8 | color.b;
    int plain = collage->sheet->layers[layer].team ? PLAIN_BRIGHTNESS : plain_brightness(collage->sheet, hex);
    Color tinted =
        plain ? color_toned(collage->team, int_min(100 * int_max(1, brightness(hex)) / plain, 200)) : color;
    tinted.a = color.a;
    return tinted;
}

static Color color_over(Color under, Color over)
{
    int through = under.a * (255 - over.a) / 255;
    if (!over.a || !through) {
        return over.a ? over : under;
    }
    Color mixed = color_mixed(under, over, 100 * over.a / (over.a + through));
    mixed.a = (uint8_t)(over.a + through);
    return mixed;
}

/** Of a pixel of the sprite, counted from its anchor. */
static Color collage_color(const Collage *collage, int x, int y)
{
    const Sheet *sheet = collage->sheet;
    float shrink = (float)SHEET_SCALE_UNIT / (float)sheet->scale;
    x = collage->clip->mirrored ? -1 - x : x;
    x = collage->frame->anchor.x + (int)floorf(((float)x + 0.5F) * shrink);
    y = collage->frame->anchor.y + (int)floorf(((float)y + 0.5F) * shrink);
    Color color = {0};
    for (int behind = 1; behind >= 0; behind--) {
        for (int layer = 0; layer < sheet->layer_count; layer++) {
            if ((sheet->layers[layer].behind >> collage->clip->drawn & 1) == behind) {
                color = color_over(color, layer_color(collage, layer, x, y));
            }
        }
    }
    return color;
}

/** Holds all of the frame's cuts, in the sprite's pixels from its anchor. */
static Extent outer_extent(const Collage *collage)
{
    const SheetFrame *frame = collage->frame;
    float scale = (float)collage->sheet->scale / SHEET_SCALE_UNIT;
    Extent extent = NO_EXTENT;
    for (int layer = 0; layer < collage->sheet->layer_count; layer++) {
        const SheetCut *cut = &frame->cuts[layer];
        int left =
            collage->clip->mirrored ? frame->anchor.x - cut->to.x - cut->width : cut->to.x - frame->anchor.x;
        if (collage->images[layer]) {
            extent = extent_with(extent, (int)floorf((float)left * scale),
                                 (int)floorf((float)(cut->to.y - frame->anchor.y) * scale),
                                 (int)((float)cut->width * scale) + 2, (int)((float)cut->height * scale) + 2);
        }
    }
    return extent;
}

bool sheet_paint_frame(Sprite *sprite, const Collage *collage, Fault *fault)
{
    Extent outer = outer_extent(collage);
    Extent shown = NO_EXTENT;
    for (int y = outer.top; y < outer.bottom; y++) {
        for (int x = outer.left; x < outer.right; x++) {
            shown = collage_color(collage, x, y).a ? extent_with(shown, x, y, 1, 1) : shown;
        }
    }
    shown = shown.left < shown.right ? shown : (Extent){0, 0, 1, 1};
    *sprite = (Sprite){.anchor_x = -shown.left, .anchor_y = -shown.top};
    if (!image_init(&sprite->image, shown.right - shown.left, shown.bottom - shown.top, fault)) {
        return false;
    }
    Color *pixel = sprite->image.pixels;
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            *pixel++ = collage_color(collage, x, y);
        }
    }
    return true;
}

bool sheet_paint_shadow(Sprite *sprite, const Sprite *figure, float tilt, Fault *fault)
{
    int across = figure ? int_max(3, figure->image.width / 2 + 1) : 0;
    int down = (int)ceilf((float)across * tilt);
    *sprite = (Sprite){.anchor_x = across, .anchor_y = down};
    if (!image_init(&sprite->image, int_max(1, 2 * across), int_max(1, 2 * down), fault)) {
        return false;
    }
    for (int y = 0; y < 2 * down; y++) {
        for (int x = 0; x < 2 * across; x++) {
            float away = hypotf(((float)x + 0.5F) / (float)across - 1, ((float)y + 0.5F) / (float)down - 1);
            sprite->image.pixels[y * 2 * across + x] = away < 1 ? SHADOW_COLOR : (Color){0};
        }
    }
    return true;
}

/** The middle of what shows in the top rows. */
static int head_middle(const Image *picture, int rows)
{
    int64_t sum = 0;
    int64_t weight = 0;
    for (int i = 0; i < rows * picture->width; i++) {
        sum += (int64_t)picture->pixels[i].a * (2 * (i % picture->width) + 1);
        weight += picture->pixels[i].a;
    }
    return weight ? (int)((sum + weight) / (2 * weight)) : picture->width / 2;
}

bool sheet_paint_portrait(Sprite *sprite, const Image *picture, bool head, int size, Fault *fault)
{
    bool is_figure = head && picture->height >= SMALLEST_FIGURE && picture->height > picture->width;
    int side = is_figure ? picture->height * HEAD_PERCENT / 100 : int_max(picture->width, picture->height);
    // A frame's pixels stay square, and there is a little room around it.
    side = head && side < size ? size / int_max(1, size / (side + 2)) : side;
    int left = (is_figure ? head_middle(picture, side) : picture->width / 2) - side / 2;
    int top = is_figure ? -side / 10 : (picture->height - side) / 2;
    *sprite = (Sprite){0};
    if (!image_init(&sprite->image, size, size, fault)) {
        return false;
    }
    for (int i = 0; i < size * size; i++) {
        int x = left + i % size * side / size;
        int y = top + i / size * side / size;
        bool inside = x >= 0 && y >= 0 && x < picture->width && y < picture->height;
        sprite->image.pixels[i] = inside ? picture->pixels[y * picture->width + x] : (Color){0};
    }
    return true;
}
