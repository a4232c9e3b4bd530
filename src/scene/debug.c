/** The overlay that shows a designer what the engine makes of a map. */
#include "scene/state.h"

#include "art/paint.h"
#include "base/numbers.h"
#include "base/text.h"
#include "scene/numerals.h"

#include <math.h>
#include <stdio.h>

typedef enum Ink {
    INK_TALL,
    INK_LOW,
    INK_CLEAR,
    INK_SOLID,
    INK_BASE,
    INK_BOX,
    INK_TRIGGER,
    INK_EXIT,
    INK_ENTRY,
    INK_LIGHT,
    INK_WHOLE_SIGHT,
    INK_SOME_SIGHT,
    INK_NO_SIGHT,
} Ink;

const DebugInk DEBUG_INKS[] = {
    [INK_TALL] = {TEXT("Tall wall"), RGB(0xff3030)},
    [INK_LOW] = {TEXT("Low wall"), RGB(0xff9c20)},
    [INK_CLEAR] = {TEXT("Window"), RGB(0x40a0ff)},
    [INK_SOLID] = {TEXT("Solid"), RGB(0xff8888)},
    [INK_BASE] = {TEXT("Base of an island"), RGB(0xffffff)},
    [INK_BOX] = {TEXT("Box"), RGB(0xc8b0ff)},
    [INK_TRIGGER] = {TEXT("Trigger"), RGB(0xff40e0)},
    [INK_EXIT] = {TEXT("Exit"), RGB(0x30ff70)},
    [INK_ENTRY] = {TEXT("Entry"), RGB(0x30f0f0)},
    [INK_LIGHT] = {TEXT("Light"), RGB(0xfff030)},
    [INK_WHOLE_SIGHT] = {TEXT("Clear sight"), RGB(0xb0ff90)},
    [INK_SOME_SIGHT] = {TEXT("Percent of sight"), RGB(0xffd060)},
    [INK_NO_SIGHT] = {TEXT("No sight"), RGB(0x701030)},
    {0},
};

void scene_set_debugging(Scene *scene, bool on)
{
    scene->debugging = on;
    scene->changed = true;
}

bool scene_is_debugging(const Scene *scene)
{
    return scene->debugging;
}

Color island_tint(uint32_t island, uint8_t alpha)
{
    static const Color TINTS[] = {RGB(0xff7070), RGB(0x70ff70), RGB(0x8080ff), RGB(0xffff50),
                                  RGB(0xff70ff), RGB(0x50ffff), RGB(0xffa840)};
    Color tint = TINTS[island % COUNT_OF(TINTS)];
    tint.a = alpha;
    return tint;
}

/** As a rectangle for each straight run of its pixels. */
static void draw_line(Scene *scene, Spot from, Spot to, Ink ink)
{
    Pixel a = project(&scene->stage.projection, from);
    Pixel b = project(&scene->stage.projection, to);
    if (!rects_overlap(rect_join((Rect){a.x, a.y, 1, 1}, (Rect){b.x, b.y, 1, 1}), scene->frame.view)) {
        return;
    }
    int steps = int_max(1, int_max(abs(b.x - a.x), abs(b.y - a.y)));
    Rect run = {0};
    for (int step = 0; step <= steps; step++) {
        double share = (double)step / steps;
        Rect dot = {a.x + (int)lround((b.x - a.x) * share), a.y + (int)lround((b.y - a.y) * share), 1, 1};
        Rect longer = rect_join(run, dot);
        if (longer.width > 1 && longer.height > 1) {
            frame_fill(&scene->frame, run, DEBUG_INKS[ink].color);
            longer = dot;
        }
        run = longer;
    }
    frame_fill(&scene->frame, run, DEBUG_INKS[ink].color);
}

/** A side of a square around a spot. */
static void draw_side(Scene *scene, Spot centre, Side side, float half, Ink ink)
{
    float dx = (float)side_dx(side) * half;
    float dy = (float)side_dy(side) * half;
    draw_line(scene, (Spot){centre.x + dx - dy, centre.y + dy - dx, centre.z},
              (Spot){centre.x + dx + dy, centre.y + dy + dx, centre.z}, ink);
}

static void draw_square(Scene *scene, Spot centre, float half, Ink ink)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        draw_side(scene, centre, side, half, ink);
    }
}

static void draw_number(Scene *scene, Spot top, int number, Color color)
{
    char text[8];
    int length = snprintf(text, sizeof text, "%d", number);
    Pixel at = project(&scene->stage.projection, top);
    at = (Pixel){at.x - length * NUMERAL_ADVANCE / 2, at.y - NUMERAL_HEIGHT / 2};
    for (int i = 0; i < length; i++, at.x += NUMERAL_ADVANCE) {
        frame_draw(&scene->frame, numeral_item(&scene->numerals, text[i], at, color));
    }
}

static void draw_ground(Scene *scene, FloorId floor)
{
    const Grid *grid = scene->stage.grid;
    const Floor *own = &grid->floors[floor];
    Spot top = stage_top(&scene->stage, floor);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        WallKind kind = door_is_shut_on(scene, floor, side) ? WALL_TALL : own->walls[side];
        const WallTraits *wall = &grid->wall_kinds->traits[kind];
        Ink tall = wall->light ? INK_CLEAR : INK_TALL;
        for (int stroke = 0; kind && stroke < 3; stroke++) {
            draw_side(scene, (Spot){top.x, top.y, own->z}, side, 0.5F - 0.025F * (float)stroke,
                      wall->tall ? tall : INK_LOW);
        }
    }
    for (int way = -1; own->solid && way <= 1; way += 2) {
        float aside = 0.3F * (float)way;
        draw_line(scene, (Spot){top.x - 0.3F, top.y - aside, top.z},
                  (Spot){top.x + 0.3F, top.y + aside, top.z}, INK_SOLID);
    }
    FloorId above = grid_above(grid, floor);
    if (own->z != 0 && (above == NO_FLOOR || cutaway_hides(scene, above))) {
        draw_number(scene, top, own->z, NO_TINT);
    }
}

/** Towards the front of the cell, clear of its height. */
static void draw_share(Scene *scene, const Actor *looker, FloorId floor)
{
    Space space = lighting_space(scene);
    int percent = share_percent(sight_share(&space, actor_eye(looker, space.grid),
                                            sight_eye(space.grid, floor, SIGHT_EYE), MEDIUM_LIGHT));
    Spot top = stage_top(&scene->stage, floor);
    Spot way = projection_front(&scene->stage.projection);
    Spot front = {top.x + way.x / 4, top.y + way.y / 4, top.z};
    Pixel at = project(&scene->stage.projection, front);
    if (percent % 100) {
        draw_number(scene, top.z == 0 ? top : front, percent, DEBUG_INKS[INK_SOME_SIGHT].color);
    } else {
        frame_fill(&scene->frame, (Rect){at.x - 2, at.y - 1, 4, 3},
                   DEBUG_INKS[percent ? INK_WHOLE_SIGHT : INK_NO_SIGHT].color);
    }
}

static void draw_regions(Scene *scene, const Level *level, FloorId floor)
{
    Place place = place_of(scene->stage.grid, floor);
    Spot top = stage_top(&scene->stage, floor);
    for (int i = 0; i < level->triggers.count; i++) {
        const Region *region = &level->triggers.items[i]->region;
        if (place_is_set(region->corner) && region_touches(region, place, 1)) {
            draw_square(scene, top, 0.42F, INK_TRIGGER);
        }
    }
    for (int i = 0; i < level->exits.count; i++) {
        if (region_touches(&level->exits.items[i].region, place, 1)) {
            draw_square(scene, top, 0.34F, INK_EXIT);
        }
    }
}

/** False for a place that is cut away. */
static bool find_spot(const Scene *scene, Place place, Spot *spot)
{
    FloorId floor = place_floor(scene->stage.grid, place, 0);
    *spot = floor == NO_FLOOR ? (Spot){place.x, place.y, place.z == UNSET ? 0 : place.z}
                              : stage_top(&scene->stage, floor);
    return !cutaway_hides(scene, floor);
}

static void draw_circle(Scene *scene, Spot centre, float radius, Ink ink)
{
    enum { CHORDS = 32 };
    Spot from = {centre.x + radius, centre.y, centre.z};
    for (int chord = 1; chord <= CHORDS; chord++) {
        float angle = (float)(2 * M_PI * chord / CHORDS);
        Spot to = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle), centre.z};
        draw_line(scene, from, to, ink);
        from = to;
    }
}

static void draw_places(Scene *scene, const Level *level)
{
    Spot spot;
    for (int i = 0; i < level->entries.count; i++) {
        if (find_spot(scene, level->entries.items[i].at, &spot)) {
            draw_square(scene, spot, 0.26F, INK_ENTRY);
        }
    }
    for (int i = 0; i < level->lights.count; i++) {
        if (find_spot(scene, level->lights.items[i].at, &spot)) {
            draw_circle(scene, spot, 0.18F, INK_LIGHT);
            draw_circle(scene, spot, (float)level->lights.items[i].radius, INK_LIGHT);
        }
    }
}

/** A bit for each axis says at which end. */
static Spot corner_of(const Box *box, int corner)
{
    return (Spot){(float)(corner & 1 ? box->most : box->least)[AXIS_X] / BOX_CELL,
                  (float)(corner & 2 ? box->most : box->least)[AXIS_Y] / BOX_CELL,
                  (float)(corner & 4 ? box->most : box->least)[AXIS_Z] / BOX_STEP};
}

static void draw_box(Scene *scene, const Box *box)
{
    for (int corner = 0; corner < 1 << AXIS_COUNT; corner++) {
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            if (!(corner >> axis & 1)) {
                draw_line(scene, corner_of(box, corner), corner_of(box, corner | 1 << axis), INK_BOX);
            }
        }
    }
}

static void draw_base(Scene *scene, const Piece *piece, const Box *box)
{
    Pixel base = project(&scene->stage.projection, corner_of(box, 0));
    frame_fill(&scene->frame, (Rect){piece->item.to.x, base.y, piece->item.to.width, 1},
               DEBUG_INKS[INK_BASE].color);
}

void draw_debug(Scene *scene)
{
    const Frame *frame = &scene->frame;
    const Actor *looker = scene_actor(scene, scene->active);
    for (size_t i = 0; i < frame->pieces.count; i++) {
        const Piece *piece = &frame->pieces.items[i];
        const Box *box = &frame->boxes.items[i];
        bool is_thick = box->least[AXIS_X] < box->most[AXIS_X] && box->least[AXIS_Y] < box->most[AXIS_Y];
        if (piece->kind == PIECE_FLOOR) {
            draw_ground(scene, piece->floor);
            if (looker && looker->shown.present) {
                draw_share(scene, looker, piece->floor);
            }
            if (scene->level) {
                draw_regions(scene, scene->level, piece->floor);
            }
        } else if (piece->layer && box->overhang) {
            draw_base(scene, piece, box);
        } else if (box->overhang && piece->kind != PIECE_SMOKE &&
                   (is_thick || piece->kind == PIECE_LOW_PROP)) {
            draw_box(scene, box);
        }
    }
    if (scene->level) {
        draw_places(scene, scene->level);
    }
}
