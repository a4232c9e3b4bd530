/** Makes a picture from its steps, and tells what it shows where. */
#include "scene/gather.h"

#include "art/paint.h"

#include <math.h>
#include <string.h>

enum { SKY_BANDS = 45 };

void frame_free(Frame *frame)
{
    VEC_FREE(&frame->pieces);
    VEC_FREE(&frame->boxes);
    VEC_FREE(&frame->sorted_boxes);
    VEC_FREE(&frame->stretched_boxes);
    depth_sort_free(&frame->sort);
    VEC_FREE(&frame->ranked);
    VEC_FREE(&frame->decals);
    VEC_FREE(&frame->covers);
    VEC_FREE(&frame->mask);
    VEC_FREE(&frame->list);
}

bool frame_check(Frame *frame, bool succeeded)
{
    if (!succeeded) {
        frame->failed = true;
        fault_out_of_memory(frame->fault);
    }
    return succeeded;
}

void frame_draw(Frame *frame, DrawItem item)
{
    if (!rect_is_empty(item.to) && rects_overlap(draw_item_bounds(&item), frame->view)) {
        frame_check(frame, VEC_PUSH(&frame->list, item));
    }
}

void frame_fill(Frame *frame, Rect rect, Color color)
{
    frame_draw(frame, (DrawItem){.to = rect, .tint = color});
}

static void draw_sky(Frame *frame, int tone)
{
    static const Color ZENITH = RGB(0x1e203a);
    static const Color HORIZON = RGB(0x4c4466);
    static const Color NIGHT = RGB(0x07070f);
    Rect view = frame->view;
    for (int band = 0; band < SKY_BANDS; band++) {
        int top = view.height * band / SKY_BANDS;
        int bottom = view.height * (band + 1) / SKY_BANDS;
        frame_fill(frame, (Rect){view.x, view.y + top, view.width, bottom - top},
                   color_mixed(NIGHT, color_mixed(ZENITH, HORIZON, 100 * band / (SKY_BANDS - 1)), tone));
    }
}

/** In percent. It stays darker than ground that is remembered or unlit. */
static int sky_tone(const Scene *scene)
{
    int ambient = scene->level ? scene->lighting.shown.ambient : 100;
    return (scene->veil.team ? 40 : 100) * (ambient + 25) / 125;
}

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

static void draw_pieces(Scene *scene)
{
    Frame *frame = &scene->frame;
    for (size_t i = 0; i < frame->sort.order.count; i++) {
        const Piece *piece = &frame->pieces.items[frame->sort.order.items[i]];
        if (piece->kind == PIECE_UNIT && piece->waterline < piece->item.to.y + piece->item.to.height) {
            draw_wader(frame, piece);
        } else {
            frame_draw(frame, piece->item);
        }
        if (piece->kind == PIECE_FLOOR) {
            decals_draw(scene, piece->floor);
        }
    }
}

static void draw_stage(Scene *scene)
{
    Frame *frame = &scene->frame;
    art_project(scene->art, &scene->stage.projection);
    cutaway_follow(scene);
    lighting_refresh(scene);
    if (frame->failed) {
        return;
    }
    gather_action(scene);
    gather_smoke(scene);
    gather_scenery(scene);
    gather_platforms(scene);
    gather_doors(scene);
    if (!frame->failed) {
        order_pieces(scene);
    }
    if (!frame->failed) {

        draw_pieces(scene);
        draw_top_image_layers(scene);
        draw_silhouettes(scene);
        if (scene->debugging) {
            draw_debug(scene);
        }
        draw_overlays(scene);
    }
}

const DrawList *scene_draw(Scene *scene, Fault *fault)
{
    Frame *frame = &scene->frame;
    frame->view = rect_moved(camera_view(&scene->camera), effects_view_offset(scene));
    scene->next_sheet_frame = INT64_MAX;
    frame->fault = fault;
    frame->failed = false;
    frame->pieces.count = frame->boxes.count = frame->decals.count = frame->list.count = 0;
    memset(frame->decal_chains, 0, sizeof frame->decal_chains);
    if (!scene->skyless) {
        draw_sky(frame, sky_tone(scene));
    }
    if (scene->stage.grid) {
        draw_stage(scene);
    }
    if (frame->failed) {
        frame->pieces.count = 0;
        return NULL;
    }
    for (size_t i = 0; i < frame->list.count; i++) {
        frame->list.items[i].to =
            rect_moved(frame->list.items[i].to, (Pixel){-frame->view.x, -frame->view.y});
    }
    scene->changed = false;
    scene->drawn_at = scene->now;
    return &frame->list;
}

static bool covers_pixel(const Scene *scene, const Piece *piece, Pixel at)
{
    if (piece->item.image) {
        return draw_item_sample(&piece->item, at.x, at.y).a >= OPAQUE_ENOUGH &&
               (piece->kind != PIECE_UNIT || at.y < piece->waterline);
    }
    Spot top = stage_top(&scene->stage, piece->floor);
    Spot spot = unproject(&scene->stage.projection, at.x + 0.5F, at.y + 0.5F, top.z);
    return fabsf(spot.x - top.x) <= 0.5F && fabsf(spot.y - top.y) <= 0.5F;
}

Pick scene_pick(const Scene *scene, int x, int y)
{
    const Frame *frame = &scene->frame;
    Pixel at = {frame->view.x + x, frame->view.y + y};
    FloorId ground = NO_FLOOR;
    FloorId looked_through = NO_FLOOR;
    for (size_t i = frame->pieces.count; i-- > 0;) {
        const Piece *piece = &frame->pieces.items[frame->sort.order.items[i]];
        if (piece->floor == NO_FLOOR || piece->kind == PIECE_SMOKE || cutaway_hides(scene, piece->floor) ||
            !covers_pixel(scene, piece, at)) {
            continue;
        }
        if (piece->kind != PIECE_UNIT) {
            FloorId *first = piece->kind == PIECE_SCREEN ? &looked_through : &ground;
            *first = *first == NO_FLOOR ? piece->floor : *first;
        } else if ((ground == NO_FLOOR || piece->hidden) && scene->actors.items[piece->unit].shown.present &&
                   scene_seen_actor(scene, piece->unit)) {
            return (Pick){piece->floor, piece->unit};
        }
    }
    return (Pick){ground == NO_FLOOR ? looked_through : ground, NO_UNIT};
}

SceneWork scene_work(const Scene *scene)
{
    return (SceneWork){scene->frame.boxes.count, scene->frame.sorts};
}
