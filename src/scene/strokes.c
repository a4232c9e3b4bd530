/** Puts the ordered pieces in the draw list, whole or part by part. */
#include "scene/gather.h"

static void draw_wader(Frame *frame, const Piece *piece)
{
    Rect dry = piece->item.to;
    Rect wet = dry;
    dry.height = piece->waterline - dry.y;
    wet.y = piece->waterline;
    DrawItem under = draw_item_cut(piece->item, wet);
    under.tint = (Color){110, 170, 230, under.tint.a / 3};
    frame_draw(frame, under);
    frame_draw(frame, draw_item_cut(piece->item, dry));
}

static void draw_piece(Scene *scene, const Piece *piece)
{
    if (piece->kind == PIECE_UNIT && piece->waterline < piece->item.to.y + piece->item.to.height) {
        draw_wader(&scene->frame, piece);
    } else if (piece->kind == PIECE_IMAGE) {
        draw_image_layer(scene, piece);
    } else {
        frame_draw(&scene->frame, piece->item);
    }
    if (piece->kind == PIECE_FLOOR) {
        decals_draw(scene, piece->floor);
    }
}

/** Row by row, with rows of one extent together. What cannot be cut goes whole with its middle. */
static void draw_within(Frame *frame, DrawItem item, const PartRegion *region)
{
    Rect to = item.to;
    if (item.image && !draw_item_can_be_cut(&item)) {
        if (region_holds(region, (Pixel){to.x + to.width / 2, to.y + to.height / 2})) {
            frame_draw(frame, item);
        }
        return;
    }
    Rect block = {0};
    for (int y = to.y; y < to.y + to.height; y++) {
        Run runs[AXIS_COUNT];
        int count = region_runs(region, y, (Run){to.x, to.x + to.width}, runs);
        for (int i = 0; i < count; i++) {
            frame_draw_row(frame, &item, &block, (Rect){runs[i].first, y, runs[i].end - runs[i].first, 1});
        }
    }
    frame_draw(frame, draw_item_cut(item, block));
}

static void draw_part(Scene *scene, const Piece *piece, const PartRegion *region)
{
    DrawList *list = &scene->frame.list;
    size_t first = list->count;
    draw_piece(scene, piece);
    size_t end = list->count;
    for (size_t i = first; i < end; i++) {
        draw_within(&scene->frame, list->items[i], region);
    }
    frame_undraw(&scene->frame, first, end);
}

void draw_strokes(Scene *scene)
{
    const Frame *frame = &scene->frame;
    for (size_t i = 0; i < frame->strokes.count; i++) {
        const Stroke *stroke = &frame->strokes.items[i];
        if (stroke->region) {
            draw_part(scene, &frame->pieces.items[stroke->piece], stroke->region);
        } else {
            draw_piece(scene, &frame->pieces.items[stroke->piece]);
        }
    }
}
