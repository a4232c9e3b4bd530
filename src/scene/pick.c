/** Tells what the latest picture shows where. */
#include "scene/state.h"

#include <math.h>

static bool covers_pixel(const Scene *scene, const Stroke *stroke, Pixel at)
{
    const Piece *piece = &scene->frame.pieces.items[stroke->piece];
    if (piece->floor == NO_FLOOR || piece->kind == PIECE_SMOKE) {
        return false;
    }
    bool covers = false;
    if (piece->item.image) {
        covers = rects_overlap(draw_item_bounds(&piece->item), (Rect){at.x, at.y, 1, 1}) &&
                 draw_item_sample(&piece->item, at.x, at.y).a >= OPAQUE_ENOUGH &&
                 (piece->kind != PIECE_UNIT || at.y < piece->waterline);
    } else {
        Spot top = veil_top(scene, piece->floor);
        Spot spot = unproject(&scene->stage.projection, at.x + 0.5F, at.y + 0.5F, top.z);
        covers = fabsf(spot.x - top.x) <= 0.5F && fabsf(spot.y - top.y) <= 0.5F;
    }
    return covers && !cutaway_hides(scene, piece->floor) &&
           (!stroke->region || region_holds(stroke->region, at));
}

Pick scene_pick(const Scene *scene, int x, int y)
{
    const Frame *frame = &scene->frame;
    Pixel at = {frame->view.x + x, frame->view.y + y};
    FloorId ground = NO_FLOOR;
    FloorId looked_through = NO_FLOOR;
    const Piece *figure = NULL;
    for (size_t i = frame->pieces.count ? frame->strokes.count : 0; i-- > 0;) {
        const Piece *piece = &frame->pieces.items[frame->strokes.items[i].piece];
        if (!covers_pixel(scene, &frame->strokes.items[i], at)) {
            continue;
        }
        if (piece->kind != PIECE_UNIT) {
            FloorId *first = piece->kind == PIECE_SCREEN ? &looked_through : &ground;
            *first = *first == NO_FLOOR ? piece->floor : *first;
            continue;
        }
        bool shows = figure ? piece->hidden && piece_can_hide(scene, figure, piece)
                            : ground == NO_FLOOR || piece->hidden;
        if (shows && scene->actors.items[piece->unit].shown.present && scene_seen_actor(scene, piece->unit)) {
            figure = piece;
        }
    }
    return figure ? (Pick){figure->floor, figure->unit}
                  : (Pick){ground == NO_FLOOR ? looked_through : ground, NO_UNIT};
}
