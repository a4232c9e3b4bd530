/** Shows what is hidden of units and pickups. A draw list has no stencil, so it is found pixel by pixel. */
#include "scene/state.h"

#include "art/paint.h"
#include "base/numbers.h"
#include "scene/item_rows.h"

#include <string.h>

/** Feet behind a step or a fence are left hidden. */
enum { LEAST_HIDDEN_PERCENT = 30 };

enum { MASK_NONE, MASK_SHOWN, MASK_HIDDEN };

/** A figure's pixels in Frame.mask, with an empty border around them. */
typedef struct Mask {
    Rect rect;
    uint8_t *corner; /**< NULL until something may hide the figure. */
    int stride;
    int whole, hidden;
} Mask;

static uint8_t *mask_at(const Mask *mask, int x, int y)
{
    return mask->corner + (ptrdiff_t)(y - mask->rect.y) * mask->stride + (x - mask->rect.x);
}

static bool fill_mask(Frame *frame, Mask *mask, const Piece *figure)
{
    Rect rect = mask->rect;
    mask->stride = rect.width + 2;
    size_t size = (size_t)mask->stride * (rect.height + 2);
    if (!frame_check(frame, VEC_RESERVE(&frame->mask, size))) {
        return false;
    }
    mask->corner = (uint8_t *)memset(frame->mask.items, MASK_NONE, size) + mask->stride + 1;
    ItemRows rows;
    item_rows_open(&rows, &figure->item);
    int whole = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x += LONGEST_ITEM_ROW) {
            int count = int_min(rect.x + rect.width - x, LONGEST_ITEM_ROW);
            const Color *colors = item_row(&rows, x, y, count);
            uint8_t *restrict marks = mask_at(mask, x, y);
            for (int i = 0; i < count; i++) {
                marks[i] = colors[i].a >= OPAQUE_ENOUGH;
                whole += marks[i];
            }
        }
    }
    mask->whole = whole;
    return true;
}

static void hide_run(Mask *mask, ItemRows *cover, int y, Run run)
{
    int hidden = 0;
    for (int x = run.first; x < run.end; x += LONGEST_ITEM_ROW) {
        int count = int_min(run.end - x, LONGEST_ITEM_ROW);
        const Color *colors = item_row(cover, x, y, count);
        uint8_t *restrict marks = mask_at(mask, x, y);
        for (int i = 0; i < count; i++) {
            int hides = (marks[i] == MASK_SHOWN) & (colors[i].a >= OPAQUE_ENOUGH);
            marks[i] += hides;
            hidden += hides;
        }
    }
    mask->hidden += hidden;
}

static int runs_of(const Stroke *stroke, int y, Run within, Run runs[AXIS_COUNT])
{
    runs[0] = within;
    return stroke->region ? region_runs(stroke->region, y, within, runs) : 1;
}

static void hide_behind(const Frame *frame, Mask *mask, const Stroke *figure, const Cover *cover)
{
    const Stroke *stroke = &frame->strokes.items[cover->stroke];
    Rect shared = rect_meet(mask->rect, cover->bounds);
    ItemRows rows;
    item_rows_open(&rows, &frame->pieces.items[stroke->piece].item);
    for (int y = shared.y; y < shared.y + shared.height; y++) {
        Run own[AXIS_COUNT];
        for (int i = runs_of(figure, y, (Run){shared.x, shared.x + shared.width}, own); i-- > 0;) {
            Run both[AXIS_COUNT];
            for (int j = runs_of(stroke, y, own[i], both); j-- > 0;) {
                hide_run(mask, &rows, y, both[j]);
            }
        }
    }
}

bool piece_can_hide(const Scene *scene, const Piece *cover, const Piece *figure)
{
    if (cover->kind == PIECE_UNIT) {
        int size = figure->kind == PIECE_UNIT ? scene->actors.items[figure->unit].shown.costume.scale : 1;
        return scene->actors.items[cover->unit].shown.costume.scale > size;
    }
    const Frame *frame = &scene->frame;
    return cover->kind != PIECE_FLOOR || frame->boxes.items[cover - frame->pieces.items].most[AXIS_Z] >
                                             frame->boxes.items[figure - frame->pieces.items].least[AXIS_Z];
}

/** Frame.covers holds what is drawn after the figure's first stroke, the foremost first. */
static Mask mask_of(Scene *scene, const Stroke *first)
{
    Frame *frame = &scene->frame;
    const Piece *figure = &frame->pieces.items[first->piece];
    Mask mask = {.rect = figure->item.to};
    mask.rect.height = int_clamp((int64_t)figure->waterline - mask.rect.y, 0, mask.rect.height);
    for (const Cover *cover = frame->covers.items; cover < frame->covers.items + frame->covers.count;
         cover++) {
        const Stroke *end = &frame->strokes.items[cover->stroke];
        if (!rects_overlap(mask.rect, cover->bounds) ||
            !piece_can_hide(scene, &frame->pieces.items[end->piece], figure)) {
            continue;
        }
        if (!mask.corner && !fill_mask(frame, &mask, figure)) {
            break;
        }
        for (const Stroke *own = first; own && own < end; own = own->next) {
            hide_behind(frame, &mask, own, cover);
        }
    }
    return mask;
}

typedef enum Shade { SHADE_NONE, SHADE_DARK, SHADE_BODY, SHADE_LIGHT, SHADE_RIM } Shade;

/** The figure's own light and dark are kept, so that its face and its weapon can be made out. */
static Shade shade_at(const Mask *mask, ItemRows *figure, int x, int y)
{
    const uint8_t *mark = mask_at(mask, x, y);
    if (*mark != MASK_HIDDEN) {
        return SHADE_NONE;
    }
    if (!mark[-1] || !mark[1] || !mark[-mask->stride] || !mark[mask->stride]) {
        return SHADE_RIM;
    }
    Color own = *item_row(figure, x, y, 1);
    int light = (own.r + 2 * own.g + own.b) / 4;
    if (light < 70) {
        return SHADE_DARK;
    }
    return light < 140 ? SHADE_BODY : SHADE_LIGHT;
}

static void draw_masked(Frame *frame, const Mask *mask, Color color, const DrawItem *item)
{
    const Color night = RGB(0x141428);
    Color colors[] = {[SHADE_DARK] = color_mixed(color, night, 85),
                      [SHADE_BODY] = color_mixed(color, night, 55),
                      [SHADE_LIGHT] = color_mixed(color, NO_TINT, 25),
                      [SHADE_RIM] = color_mixed(color, NO_TINT, 45)};
    for (Shade shade = SHADE_DARK; shade <= SHADE_RIM; shade++) {
        colors[shade].a = item->tint.a * (shade == SHADE_RIM ? 90 : 78) / 100;
    }
    ItemRows figure;
    item_rows_open(&figure, item);
    Rect rect = mask->rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Shade running = SHADE_NONE;
        for (int x = rect.x, start = x; x <= rect.x + rect.width; x++) {
            Shade shade = shade_at(mask, &figure, x, y);
            if (shade == running) {
                continue;
            }
            if (running != SHADE_NONE) {
                frame_fill(frame, (Rect){start, y, x - start, 1}, colors[running]);
            }
            running = shade;
            start = x;
        }
    }
}

static void draw_silhouette(Scene *scene, const Stroke *first)
{
    Piece *piece = &scene->frame.pieces.items[first->piece];
    Mask mask = mask_of(scene, first);
    piece->hidden = mask.hidden > 0 && mask.hidden * 100 >= mask.whole * LEAST_HIDDEN_PERCENT;
    if (piece->hidden) {
        Color color = piece->kind == PIECE_UNIT ? scene->actors.items[piece->unit].shown.costume.team
                                                : (Color)RGB(0xf0c040);
        draw_masked(&scene->frame, &mask, color, &piece->item);
    }
}

static bool is_cover(const Scene *scene, const Piece *piece)
{
    if (piece->kind == PIECE_UNIT && scene->actors.items[piece->unit].shown.costume.scale == 1) {
        return false;
    }
    return piece_is_opaque(piece);
}

void draw_silhouettes(Scene *scene)
{
    Frame *frame = &scene->frame;
    frame->covers.count = 0;
    for (uint32_t i = frame->strokes.count; i-- > 0;) {
        const Stroke *stroke = &frame->strokes.items[i];
        const Piece *piece = &frame->pieces.items[stroke->piece];
        if ((piece->kind == PIECE_UNIT || piece->kind == PIECE_PICKUP) && !stroke->goes_on &&
            piece->item.image) {
            draw_silhouette(scene, stroke);
        }
        if (is_cover(scene, piece)) {
            frame_check(frame, VEC_PUSH(&frame->covers, (Cover){draw_item_bounds(&piece->item), i}));
        }
    }
}
