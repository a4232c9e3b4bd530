/** Shows the parts of units and pickups that scenery hides. A draw list has no stencil, so they are found
 * pixel by pixel.
 */
#include "scene/state.h"

#include "art/paint.h"

#include <string.h>

/** Feet behind a step or a fence are left hidden. */
enum { LEAST_HIDDEN_PERCENT = 30 };

static bool is_figure(const Piece *figure, int x, int y)
{
    Rect rect = figure->item.to;
    return x >= 0 && y >= 0 && x < rect.width && y < rect.height && rect.y + y < figure->waterline &&
           figure->item.image->pixels[y * rect.width + x].a >= OPAQUE_ENOUGH;
}

/** Marks the figure's pixels that a cover hides, and returns how many were new. */
static int mask_cover(bool *mask, const Piece *figure, const DrawItem *cover)
{
    Rect rect = figure->item.to;
    Rect shared = rect_meet(rect, draw_item_bounds(cover));
    int added = 0;
    for (int y = shared.y - rect.y; y < shared.y - rect.y + shared.height; y++) {
        for (int x = shared.x - rect.x; x < shared.x - rect.x + shared.width; x++) {
            bool *hidden = &mask[y * rect.width + x];
            if (!*hidden && is_figure(figure, x, y) &&
                draw_item_sample(cover, rect.x + x, rect.y + y).a >= OPAQUE_ENOUGH) {
                *hidden = true;
                added++;
            }
        }
    }
    return added;
}

static bool is_much_hidden(Frame *frame, uint32_t index)
{
    const Piece *figure = &frame->pieces.items[index];
    Rect rect = figure->item.to;
    size_t size = (size_t)rect.width * rect.height;
    if (!frame_check(frame, VEC_RESERVE(&frame->mask, size))) {
        return false;
    }
    memset(frame->mask.items, 0, size);
    int hidden = 0;
    for (size_t i = 0; i < frame->covers.count; i++) {
        uint32_t cover = frame->covers.items[i];
        const Piece *piece = &frame->pieces.items[cover];
        bool underfoot = piece->kind == PIECE_FLOOR &&
                         frame->boxes.items[cover].most[AXIS_Z] <= frame->boxes.items[index].least[AXIS_Z];
        if (!underfoot && rects_overlap(rect, piece->item.to)) {
            hidden += mask_cover(frame->mask.items, figure, &piece->item);
        }
    }
    int whole = 0;
    for (size_t i = 0; hidden > 0 && i < size; i++) {
        whole += figure->item.image->pixels[i].a >= OPAQUE_ENOUGH;
    }
    return hidden > 0 && hidden * 100 >= whole * LEAST_HIDDEN_PERCENT;
}

typedef enum Shade { SHADE_NONE, SHADE_BODY, SHADE_RIM } Shade;

static Shade shade_at(const Frame *frame, const Piece *figure, int x, int y)
{
    int width = figure->item.to.width;
    if (x >= width || !frame->mask.items[y * width + x]) {
        return SHADE_NONE;
    }
    bool inside = is_figure(figure, x - 1, y) && is_figure(figure, x + 1, y) && is_figure(figure, x, y - 1) &&
                  is_figure(figure, x, y + 1);
    return inside ? SHADE_BODY : SHADE_RIM;
}

static void draw_masked(Frame *frame, const Piece *figure, Color color)
{
    Color colors[] = {[SHADE_BODY] = color, [SHADE_RIM] = color_mixed(color, NO_TINT, 65)};
    colors[SHADE_BODY].a = figure->item.tint.a * 3 / 5;
    colors[SHADE_RIM].a = figure->item.tint.a;
    Rect rect = figure->item.to;
    for (int y = 0; y < rect.height; y++) {
        Shade running = SHADE_NONE;
        for (int x = 0, start = 0; x <= rect.width; x++) {
            Shade shade = shade_at(frame, figure, x, y);
            if (shade == running) {
                continue;
            }
            if (running != SHADE_NONE) {
                frame_fill(frame, (Rect){rect.x + start, rect.y + y, x - start, 1}, colors[running]);
            }
            running = shade;
            start = x;
        }
    }
}

void draw_silhouettes(Scene *scene)
{
    Frame *frame = &scene->frame;
    frame->covers.count = 0;
    for (size_t i = frame->sort.order.count; i-- > 0;) {
        uint32_t index = frame->sort.order.items[i];
        Piece *piece = &frame->pieces.items[index];
        if (piece->kind == PIECE_UNIT || piece->kind == PIECE_PICKUP) {
            piece->hidden = is_much_hidden(frame, index);
            if (piece->hidden) {
                draw_masked(frame, piece,
                            piece->kind == PIECE_UNIT ? scene->actors.items[piece->unit].shown.costume.team
                                                      : (Color)RGB(0xf0c040));
            }
        } else if (piece->kind != PIECE_MOTE && piece->kind != PIECE_SMOKE && piece->item.image &&
                   piece->item.tint.a >= OPAQUE_ENOUGH) {
            frame_check(frame, VEC_PUSH(&frame->covers, index));
        }
    }
}
