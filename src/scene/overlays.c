/** What is drawn over the whole map: health bars, numbers, signs of cover and the fade between levels. */
#include "scene/roaming.h"
#include "scene/state.h"

#include "art/paint.h"

#include <math.h>

enum { BAR_WIDTH = 20, BAR_GAP = 7, POINTER_ROWS = 4 };

static const Color OUTLINE = RGB(0x16121f);

static int bar_length(float hp, int max_hp, int width)
{
    return hp <= 0 ? 0 : (int)ceilf((float)width * fminf(hp / (float)(max_hp > 0 ? max_hp : 1), 1));
}

/** Points down at a pixel. */
static void draw_pointer(Frame *frame, Pixel tip)
{
    for (int row = 0; row < POINTER_ROWS; row++) {
        frame_fill(frame, (Rect){tip.x - row - 2, tip.y - row - 1, 2 * row + 4, 2}, OUTLINE);
    }
    frame_fill(frame, (Rect){tip.x - 1, tip.y + 1, 2, 1}, OUTLINE);
    for (int row = 0; row < POINTER_ROWS; row++) {
        frame_fill(frame, (Rect){tip.x - row - 1, tip.y - row, 2 * row + 2, 1}, (Color)RGB(0xffdc6e));
    }
}

void scene_hide_bars(Scene *scene)
{
    scene->hides_bars = scene->changed = true;
}

static void draw_bar(Scene *scene, int unit)
{
    const Actor *actor = &scene->actors.items[unit];
    const ShownUnit *shown = &actor->shown;
    Bearing bearing = actor_bearing(actor, scene->now, unit);
    if (scene->hides_bars || !shown->present || bearing.tint.a < OPAQUE_ENOUGH) {
        return;
    }
    Frame *frame = &scene->frame;
    Pixel feet = project(&scene->stage.projection, bearing.spot);
    int width = BAR_WIDTH * shown->costume.scale;
    Rect bar = {feet.x - width / 2, feet.y - actor->height - BAR_GAP, width, 2};
    if (scene_is_at_peace(scene) && shown->hp == shown->max_hp) {
        return;
    }
    frame_fill(frame, rect_grown(bar, 1), OUTLINE);
    if (unit == scene->active && !actor_is_acting(actor, scene->now)) {
        draw_pointer(frame, (Pixel){feet.x, bar.y - 4 - (int)(scene->now / AMBIENT_TICK / 2 % 2)});
    }
    frame_fill(frame, bar, (Color)RGB(0x4a4460));
    bar.width = bar_length(bearing.hp, shown->max_hp, width);
    if (bearing.hp > (float)shown->hp) {
        frame_fill(frame, bar, (Color)RGB(0xfff0c0));
    }
    bar.width = bar_length(shown->hp, shown->max_hp, width);
    frame_fill(frame, bar, color_toned(shown->costume.team, 115));
    bar.height = 1;
    frame_fill(frame, bar, color_mixed(color_toned(shown->costume.team, 130), NO_TINT, 20));
}

static void draw_curtain(Scene *scene)
{
    const Playback *playback = &scene->playback;
    float share = fminf((float)(scene->now - playback->curtain_moved) / FADE_TIME, 1);
    float darkness[] = {
        [CURTAIN_OPEN] = 0, [CURTAIN_CLOSING] = share, [CURTAIN_SHUT] = 1, [CURTAIN_OPENING] = 1 - share};
    if (darkness[playback->curtain] > 0) {
        Color color = CURTAIN_COLOR;
        color.a = (uint8_t)(255 * darkness[playback->curtain]);
        frame_fill(&scene->frame, scene->frame.view, color);
    }
}

/** A map's own tiles may stand on the cell that is pointed at, and would hide its mark. */
static void draw_cursor_through_tiles(Scene *scene)
{
    const Stage *stage = &scene->stage;
    for (size_t i = 0; stage->map->picture && i < scene->marks.floors[MARK_CURSOR].count; i++) {
        Spot top = veil_top(scene, scene->marks.floors[MARK_CURSOR].items[i]);
        DrawItem item = sprite_item(&scene->stencils->sprites[MARK_CURSOR], project(&stage->projection, top));
        item.tint.a = 110;
        frame_draw(&scene->frame, item);
    }
}

/** It is filled from its point up, as far as the cover goes. */
static void draw_shield(Frame *frame, Pixel foot, int percent)
{
    static const int HALF_WIDTHS[] = {1, 2, 3, 3, 4, 4, 4, 4, 4, 4};
    int rows = (int)COUNT_OF(HALF_WIDTHS);
    for (int pass = 0; pass < 2; pass++) {
        for (int row = 0; row < rows; row++) {
            Rect line = {foot.x - HALF_WIDTHS[row], foot.y - row, 2 * HALF_WIDTHS[row], 1};
            if (pass == 0) {
                frame_fill(frame, rect_grown(line, 1), OUTLINE);
                continue;
            }
            frame_fill(frame, line, (Color)RGB(0x8ce6ff));
            if (row * 100 >= percent * rows && row < rows - 1) {
                frame_fill(frame, (Rect){line.x + 1, line.y, line.width - 2, 1}, OUTLINE);
            }
        }
    }
}

static void draw_cover(Scene *scene)
{
    const Marks *marks = &scene->marks;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (marks->cover[side] && stage_has_floor(&scene->stage, marks->cover_floor)) {
            Spot top = stage_top(&scene->stage, marks->cover_floor);
            Spot edge = {top.x + (float)side_dx(side) / 2, top.y + (float)side_dy(side) / 2, top.z};
            draw_shield(&scene->frame, project(&scene->stage.projection, edge), marks->cover[side]);
        }
    }
}

void draw_overlays(Scene *scene)
{
    const Frame *frame = &scene->frame;
    draw_cursor_through_tiles(scene);
    for (size_t i = 0; i < frame->sort.order.count; i++) {
        const Piece *piece = &frame->pieces.items[frame->sort.order.items[i]];
        if (piece->kind == PIECE_UNIT) {
            draw_bar(scene, piece->unit);
        }
    }
    draw_cover(scene);
    effects_draw_numbers(scene);
    effects_draw_cover(scene);
    draw_curtain(scene);
}
