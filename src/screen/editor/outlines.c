/** What the editor draws over the map: boxes, arrows, and the cells that a tool is about to change. */
#include "screen/editor/panels.h"

#include "art/paint.h"
#include "screen/editor/aim.h"
#include "screen/editor/brushes.h"
#include "screen/editor/swatches.h"

#include <math.h>

enum { MOST_TRACED_CELLS = 1024, HEAD_LENGTH = 18, HEAD_HALF = 8, FAINT = 120, CORNERS = 4 };

static const Color SHADE = {10, 10, 20, 200};
static const Color WHITE_INK = RGB(0xffffff);

Color thing_ink(const Thing *thing)
{
    static const Color INKS[THING_OTHER + 1] = {RGB(0xffffff), RGB(0xc8b0ff), RGB(0xffd060), RGB(0xffa060),
                                                RGB(0xff9c20), RGB(0xfff030), RGB(0x30f0f0), RGB(0x30ff70),
                                                RGB(0xff60e8), RGB(0xffe090), RGB(0x70b0ff), RGB(0xb0b0b0)};
    return thing->kind == THING_UNIT && thing->team
               ? color_mixed((Color)RGB(thing->team->color), WHITE_INK, 35)
               : INKS[thing->kind];
}

Words thing_title(const Thing *thing)
{
    const char *leads_to = thing->kind == THING_EXIT ? thing_property(thing, "to") : NULL;
    if (thing->name[0] || thing->type || thing->model) {
        return words_of("%s", thing->name[0] ? thing->name : thing->type ? thing->type->name : thing->model);
    }
    const char *class_name = thing->object ? thing->object->source->class_name : THING_CLASSES[thing->kind];
    return leads_to ? words_of("➜ %s", leads_to) : words_of("%s", class_name[0] ? class_name : tr("object"));
}

static Color faded(Color color, int alpha)
{
    color.a = (uint8_t)alpha;
    return color;
}

static void fill_quad(const Editor *editor, const SDL_FPoint *corners, Color color)
{
    static const int ORDER[] = {0, 1, 2, 0, 2, 3};
    const Window *window = &editor->view->window;
    SDL_Vertex vertices[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        vertices[i] = (SDL_Vertex){{corners[i].x * window->hud_scale, corners[i].y * window->hud_scale},
                                   {color.r, color.g, color.b, color.a},
                                   {0, 0}};
    }
    SDL_RenderGeometry(window->renderer, NULL, vertices, CORNERS, ORDER, COUNT_OF(ORDER));
}

static void stroke(const Editor *editor, SDL_FPoint from, SDL_FPoint to, int width, Color color)
{
    const Window *window = &editor->view->window;
    float scale = window->hud_scale;
    bool is_steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    int count = (int)lroundf((float)width * scale);
    SDL_SetRenderDrawColor(window->renderer, color.r, color.g, color.b, color.a);
    for (int i = 0; i < count; i++) {
        float aside = (float)i - (float)(count - 1) / 2;
        SDL_FPoint shift = {is_steep ? aside : 0, is_steep ? 0 : aside};
        SDL_RenderDrawLineF(window->renderer, from.x * scale + shift.x, from.y * scale + shift.y,
                            to.x * scale + shift.x, to.y * scale + shift.y);
    }
}

static void corners_of(const Editor *editor, Extent extent, float z, SDL_FPoint *corners)
{
    for (int i = 0; i < CORNERS; i++) {
        corners[i] = editor_point(editor, (Spot){(i == 1 || i == 2 ? extent.most : extent.least).x,
                                                 (i >= 2 ? extent.most : extent.least).y, z});
    }
}

static void draw_extent(const Editor *editor, Extent extent, int width, Color color)
{
    SDL_FPoint base[CORNERS];
    SDL_FPoint top[CORNERS];
    corners_of(editor, extent, extent.least.z, base);
    corners_of(editor, extent, extent.most.z, top);
    for (int i = 0; i < CORNERS; i++) {
        stroke(editor, base[i], base[(i + 1) % CORNERS], width, color);
        if (extent.most.z > extent.least.z) {
            stroke(editor, top[i], top[(i + 1) % CORNERS], width, color);
            stroke(editor, base[i], top[i], width, color);
        }
    }
}

static Extent extent_of(TiledArea area, float z)
{
    return (Extent){{(float)area.x - 0.5F, (float)area.y - 0.5F, z},
                    {(float)(area.x + area.width) - 0.5F, (float)(area.y + area.height) - 0.5F, z}};
}

/** Each cell is tinted on its floor that is nearest to `z`, so that the area follows the ground. */
static void draw_area(const Editor *editor, TiledArea area, float z, bool follows_ground, int width,
                      Color color)
{
    const Grid *grid = scene_grid(editor->scene);
    if (!follows_ground || area.width * area.height > MOST_TRACED_CELLS) {
        SDL_FPoint corners[CORNERS];
        corners_of(editor, extent_of(area, z), z, corners);
        fill_quad(editor, corners,
                  faded(color, area.width * area.height > MOST_TRACED_CELLS ? 0 : color.a / 5));
        draw_extent(editor, extent_of(area, z), width, color);
        return;
    }
    for (int cell = 0; cell < area.width * area.height; cell++) {
        TiledArea own = {area.x + cell % area.width, area.y + cell / area.width, 1, 1};
        FloorId floor = grid_floor_near(grid, own.x, own.y, (int)z);
        SDL_FPoint corners[CORNERS];
        corners_of(editor, extent_of(own, 0), floor == NO_FLOOR ? z : (float)grid->floors[floor].z, corners);
        fill_quad(editor, corners, faded(color, color.a / 5));
        const bool at_edge[CORNERS] = {own.y == area.y, own.x == area.x + area.width - 1,
                                       own.y == area.y + area.height - 1, own.x == area.x};
        for (int i = 0; i < CORNERS; i++) {
            if (at_edge[i]) {
                stroke(editor, corners[i], corners[(i + 1) % CORNERS], width, color);
            }
        }
    }
}

static void draw_label(Editor *editor, SDL_FPoint at, Color ink, const char *text)
{
    enum { MOST_WIDTH = 160 };
    Ui *ui = &editor->view->ui;
    Style style = {FONT_SMALL, ink, MOST_WIDTH, 1};
    Rect rect = ui_measure(ui, style, text);
    rect = (Rect){(int)at.x - rect.width / 2 - EDITOR_GAP, (int)at.y - rect.height / 2,
                  rect.width + 2 * EDITOR_GAP, rect.height};
    ui_fill(ui, rect, SHADE);
    ui_text_centred(ui, rect, style, text);
}

static void draw_thing(Editor *editor, const Thing *thing, const Thing *blamed)
{
    bool is_chosen = workshop_is_chosen(&editor->workshop, thing->key);
    bool stands_out = is_chosen || thing->key == editor->aim.thing || thing == blamed;
    bool is_seen =
        (thing->model && thing->kind != THING_PLATFORM) || thing->type || thing->kind == THING_DOOR;
    if (is_seen && !stands_out && !editor->toggles[TOGGLE_BOXES]) {
        return;
    }
    Extent extent = editor_extent(editor, thing);
    Color ink = thing == blamed ? INK_BAD
                : is_chosen     ? INK_GOLD
                                : faded(thing_ink(thing), is_seen && !stands_out ? FAINT : 255);
    if (thing_kind_is_region(thing->kind)) {
        draw_area(editor, thing->area, (float)thing->z, thing->kind != THING_PLATFORM, 2 + stands_out, ink);
    } else {
        draw_extent(editor, extent, 1 + (stands_out || !is_seen), ink);
    }
    if (!is_seen && (thing->kind != THING_OTHER || stands_out)) {
        Spot top = {(extent.least.x + extent.most.x) / 2, (extent.least.y + extent.most.y) / 2,
                    extent.most.z};
        draw_label(editor, editor_point(editor, top),
                   thing->kind == THING_LIGHT ? (Color)RGB(thing->light.color) : thing_ink(thing),
                   thing->kind == THING_LIGHT ? "☀" : thing_title(thing).text);
    }
}

static void draw_things(Editor *editor)
{
    const Workshop *workshop = &editor->workshop;
    const Window *window = &editor->view->window;
    const Thing *blamed = editor->gesture.kind ? NULL : workshop_blamed(workshop);
    Rect near = rect_grown((Rect){TOOLS_WIDTH, 0, window->width - TOOLS_WIDTH - ROWS_WIDTH, window->height},
                           ROWS_WIDTH / 2);
    for (size_t i = 0; i < workshop->things.count; i++) {
        const Thing *thing = &workshop->things.items[i];
        SDL_FPoint foot =
            editor_point(editor, (Spot){(float)thing->area.x, (float)thing->area.y, (float)thing->z});
        if ((thing->area.width + thing->area.height > 2 ||
             rect_holds(near, (Pixel){(int)foot.x, (int)foot.y})) &&
            editor_shows(editor, thing)) {
            draw_thing(editor, thing, blamed);
        }
    }
}

static void draw_arrow(Editor *editor, const Arrow *arrow, int grown, Color color)
{
    float length = hypotf(arrow->tip.x - arrow->foot.x, arrow->tip.y - arrow->foot.y);
    SDL_FPoint way = {(arrow->tip.x - arrow->foot.x) / length, (arrow->tip.y - arrow->foot.y) / length};
    float back = (float)(HEAD_LENGTH + grown);
    float half = (float)(HEAD_HALF + 2 * grown);
    SDL_FPoint neck = {arrow->tip.x - way.x * back, arrow->tip.y - way.y * back};
    SDL_FPoint tip = {arrow->tip.x + way.x * (float)(3 * grown), arrow->tip.y + way.y * (float)(3 * grown)};
    stroke(editor, arrow->foot, neck, 3 + 2 * grown, color);
    fill_quad(editor,
              (SDL_FPoint[]){tip,
                             {neck.x - way.y * half, neck.y + way.x * half},
                             neck,
                             {neck.x + way.y * half, neck.y - way.x * half}},
              color);
}

static void draw_arrows(Editor *editor)
{
    static const Color INKS[ARROW_COUNT] = {RGB(0xff5a4d), RGB(0x5ce05c), RGB(0x58a8ff)};
    static const char *const NAMES[ARROW_COUNT] = {"X", "Y", "Z"};
    Arrow arrow;
    for (int axis = 0; axis < ARROW_COUNT && editor_arrow(editor, axis, &arrow); axis++) {
        Color ink = editor->aim.arrow == axis ? color_mixed(INKS[axis], WHITE_INK, 60) : INKS[axis];
        draw_arrow(editor, &arrow, 1, SHADE);
        draw_arrow(editor, &arrow, 0, ink);
        draw_label(editor,
                   (SDL_FPoint){arrow.tip.x + (arrow.tip.x - arrow.foot.x) / 6,
                                arrow.tip.y + (arrow.tip.y - arrow.foot.y) / 6},
                   ink, NAMES[axis]);
    }
}

static void draw_reach(Editor *editor)
{
    const Pointing *aim = &editor->aim;
    const Gesture *gesture = &editor->gesture;
    bool erases =
        gesture->kind ? gesture->inverts : (editor->modifiers & KMOD_CTRL) && editor->tool > TOOL_AREA;
    Color ink = erases ? INK_BAD : WHITE_INK;
    if (!aim->on_map || aim->thing || aim->arrow != NO_ARROW || gesture->kind == GESTURE_MOVE) {
        return;
    }
    if (editor->tool == TOOL_WALL || editor->tool == TOOL_DOOR) {
        Extent extent = extent_of(editor_wall_span(editor), aim->spot.z);
        bool is_low = editor->tool == TOOL_WALL && editor_swatch(editor)->number == WALL_LOW;
        extent.most.z += (float)art_wall_steps(scene_grid(editor->scene), is_low ? WALL_LOW : WALL_TALL);
        draw_extent(editor, extent, 2, ink);
    } else {
        draw_area(editor, editor_span(editor), aim->spot.z, aim->site.storey == 0, 2,
                  editor->tool == TOOL_SELECT && !gesture->kind ? faded(ink, FAINT) : ink);
    }
    // A floor in the air is hard to place by eye, so its shadow on the ground shows too.
    if (aim->site.storey > 0 && editor->tool == TOOL_GROUND) {
        Extent column = extent_of(editor_span(editor), aim->spot.z);
        FloorId below = grid_lowest(scene_grid(editor->scene), aim->site.x, aim->site.y);
        column.least.z = below == NO_FLOOR ? 0 : (float)scene_grid(editor->scene)->floors[below].z;
        draw_extent(editor, column, 1, faded(ink, 2 * FAINT));
    }
}

void draw_outlines(Editor *editor)
{
    const Grid *grid = scene_grid(editor->scene);
    Spot anchor;
    SDL_SetRenderDrawBlendMode(editor->view->window.renderer, SDL_BLENDMODE_BLEND);
    if (editor->tool == TOOL_GROUND) {
        draw_extent(editor,
                    extent_of((TiledArea){0, 0, grid->width, grid->height},
                              (float)editor->new_heights[editor->storey]),
                    1, faded(WHITE_INK, FAINT));
    }
    draw_things(editor);
    if (editor->workshop.chosen.area.width && editor_anchor(editor, &anchor)) {
        draw_area(editor, editor->workshop.chosen.area, anchor.z, true, 2, INK_GOLD);
    }
    draw_reach(editor);
    draw_arrows(editor);
}
