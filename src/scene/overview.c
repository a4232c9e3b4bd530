#include "scene/overview.h"

#include "art/paint.h"
#include "art/terrain.h"
#include "base/numbers.h"
#include "scene/state.h"

#include <math.h>
#include <string.h>

enum { NEAR_CELLS = 48, LARGE_SIDE = 64, LEAST_CELL_FOR_WALLS = 4 };

static const Color OUTLINE = RGB(0x16121f);
static const Color WAY = RGB(0xfff6c4);
static const Color LEADER = RGB(0xffdc6e);
static const Color WAY_OUT = RGB(0x50f0b4);

bool overview_is_large(const Scene *scene)
{
    return int_max(scene->stage.grid->width, scene->stage.grid->height) > LARGE_SIDE;
}

Pixel overview_pixel(const Overview *overview, Spot spot)
{
    Pixel at =
        project(&overview->projection, (Spot){spot.x - overview->middle.x, spot.y - overview->middle.y, 0});
    return (Pixel){(int)floorf((float)at.x / overview->scale + (float)overview->options.width / 2),
                   (int)floorf((float)at.y / overview->scale + (float)overview->options.height / 2)};
}

Spot overview_spot(const Overview *overview, Pixel pixel)
{
    Spot off = unproject(&overview->projection,
                         ((float)pixel.x + 0.5F - (float)overview->options.width / 2) * overview->scale,
                         ((float)pixel.y + 0.5F - (float)overview->options.height / 2) * overview->scale, 0);
    return (Spot){overview->middle.x + off.x, overview->middle.y + off.y, 0};
}

/** The highest floor of a cell that has been seen and is not cut away, or NO_FLOOR. */
static FloorId floor_on_show(const Overview *overview, const Scene *scene, int x, int y)
{
    const Grid *grid = scene->stage.grid;
    FloorId shown = NO_FLOOR;
    for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        bool is_cut =
            floor >= grid->area && storeys_level(&scene->stage.storeys, grid, floor) > overview->top_storey;
        shown = is_cut || veil_at(scene, floor) == SEEN_NEVER ? shown : floor;
    }
    return shown;
}

/** `off` is from the cell's centre, and `line` a wall's thickness, both in cells. */
static bool is_on_wall(const Grid *grid, FloorId floor, Spot off, float line)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (off.x * (float)side_dx(side) + off.y * (float)side_dy(side) > 0.5F - line &&
            grid_wall(grid, floor, side)) {
            return true;
        }
    }
    return false;
}

static Color ground_at(const Overview *overview, const Scene *scene, Spot spot, const Color *terrains,
                       float line)
{
    const Stage *stage = &scene->stage;
    int x = (int)floorf(spot.x + 0.5F);
    int y = (int)floorf(spot.y + 0.5F);
    FloorId id = floor_on_show(overview, scene, x, y);
    if (id == NO_FLOOR) {
        bool is_fogged =
            scene->veil.team && x >= 0 && y >= 0 && x < stage->grid->width && y < stage->grid->height;
        return is_fogged ? color_mixed(overview->options.backdrop, (Color)RGB(0x808080), 14)
                         : overview->options.backdrop;
    }
    const Floor *floor = &stage->grid->floors[id];
    int tone = 86 + 40 * (floor->z - stage->lowest) / int_max(4, stage->highest - stage->lowest);
    if (floor->solid ||
        (line > 0 && is_on_wall(stage->grid, id, (Spot){spot.x - (float)x, spot.y - (float)y, 0}, line))) {
        tone = 42;
    }
    Color color = scene_has_mark(scene, MARK_EXIT, id)
                      ? WAY_OUT
                      : color_toned(terrains[floor->terrain], int_clamp(tone, 0, 130));
    return veil_at(scene, id) == SEEN_NOW ? color : color_mixed(color, overview->options.backdrop, 50);
}

static void paint_ground(Overview *overview, const Scene *scene)
{
    const Grid *grid = scene->stage.grid;
    Color terrains[GRID_MAX_TERRAINS];
    for (int i = 0; i < grid->terrain_count; i++) {
        terrains[i] = terrain_material(grid->terrain_names[i]).color;
    }
    float cell = (float)scene->stage.tile.height / overview->scale / (float)overview->options.dot;
    float line = cell >= LEAST_CELL_FOR_WALLS ? 0.6F / cell : 0;
    Color *pixel = overview->ground.pixels;
    for (int y = 0; y < overview->ground.height; y++) {
        for (int x = 0; x < overview->ground.width; x++) {
            *pixel++ = ground_at(overview, scene, overview_spot(overview, (Pixel){x, y}), terrains, line);
        }
    }
}

/** At which a rectangle of cells just fits. */
static float scale_for(const Projection *projection, OverviewOptions options, float columns, float rows)
{
    Pixel one = project(projection, (Spot){columns, rows, 0});
    Pixel other = project(projection, (Spot){columns, -rows, 0});
    return fmaxf((float)int_max(abs(one.x), abs(other.x)) / (float)options.width,
                 (float)int_max(abs(one.y), abs(other.y)) / (float)options.height);
}

static bool options_match(OverviewOptions a, OverviewOptions b)
{
    return a.width == b.width && a.height == b.height && a.dot == b.dot && a.whole == b.whole &&
           a.revision == b.revision;
}

static bool renew_ground(Overview *overview, const Scene *scene, OverviewOptions options, Fault *fault)
{
    const Stage *stage = &scene->stage;
    bool is_near = !options.whole && overview_is_large(scene);
    Spot eye = scene_spot_at(scene, scene->camera.width / 2, scene->camera.height / 2);
    bool has_strayed =
        is_near && hypotf(eye.x - overview->middle.x, eye.y - overview->middle.y) > NEAR_CELLS / 4.0F;
    if (!has_strayed && options_match(overview->options, options) &&
        overview->top_storey == scene_top_storey(scene) &&
        projections_match(&overview->projection, &stage->projection)) {
        return true;
    }
    if (overview->picture.width != options.width || overview->picture.height != options.height) {
        overview_free(overview);
        if (!image_init(&overview->ground, options.width, options.height, fault) ||
            !image_init(&overview->picture, options.width, options.height, fault)) {
            return false;
        }
    }
    float columns = is_near ? NEAR_CELLS * 0.7F : (float)stage->grid->width;
    float rows = is_near ? columns : (float)stage->grid->height;
    if (!is_near) {
        overview->middle = (Spot){(columns - 1) / 2, (rows - 1) / 2, 0};
    } else if (has_strayed || overview->options.whole != options.whole || !overview->options.width) {
        overview->middle = eye;
    }
    overview->options = options;
    overview->projection = stage->projection;
    overview->top_storey = scene_top_storey(scene);
    overview->scale = scale_for(&stage->projection, options, columns + 1, rows + 1);
    paint_ground(overview, scene);
    return true;
}

static void fill(Overview *overview, Rect rect, Color color)
{
    Image *picture = &overview->picture;
    rect = rect_meet(rect, (Rect){0, 0, picture->width, picture->height});
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            picture->pixels[y * picture->width + x] = color;
        }
    }
}

static void draw_shape(Overview *overview, Pixel at, int radius, bool is_diamond, Color color)
{
    for (int row = -radius; row <= radius; row++) {
        int half = is_diamond ? radius - abs(row) : radius;
        fill(overview, (Rect){at.x - half, at.y + row, 2 * half + 1, 1}, color);
    }
}

static void draw_view(Overview *overview, const Scene *scene)
{
    Pixel from = overview_pixel(overview, scene_spot_at(scene, 0, 0));
    Pixel to = overview_pixel(overview, scene_spot_at(scene, scene->camera.width, scene->camera.height));
    int dot = overview->options.dot;
    Rect view = {from.x, from.y, int_max(2 * dot, to.x - from.x), int_max(2 * dot, to.y - from.y)};
    Color color = overview->options.frame;
    fill(overview, (Rect){view.x, view.y, view.width, dot}, color);
    fill(overview, (Rect){view.x, view.y + view.height - dot, view.width, dot}, color);
    fill(overview, (Rect){view.x, view.y, dot, view.height}, color);
    fill(overview, (Rect){view.x + view.width - dot, view.y, dot, view.height}, color);
}

static void draw_path(Overview *overview, const Scene *scene, int thickness, Color color)
{
    const Marks *marks = &scene->marks;
    Pixel from = {0};
    for (size_t i = 0; i < marks->path.count && stage_has_floor(&scene->stage, marks->path.items[i].floor);
         i++) {
        Pixel to = overview_pixel(overview, veil_top(scene, marks->path.items[i].floor));
        from = i ? from : to;
        int steps = int_max(1, int_max(abs(to.x - from.x), abs(to.y - from.y)));
        for (int step = 0; step <= steps; step++) {
            Pixel at = {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
            fill(overview, (Rect){at.x - thickness / 2, at.y - thickness / 2, thickness, thickness}, color);
        }
        from = to;
    }
}

/** Enemies are diamonds and all others squares, so that colour is not all that tells them apart. */
static void draw_unit(Overview *overview, const Scene *scene, int unit, const Team *side)
{
    const Actor *actor = scene_seen_actor(scene, unit);
    if (!actor || !actor->shown.present) {
        return;
    }
    int dot = overview->options.dot;
    bool is_enemy = teams_at_war(side, actor->shown.team);
    int radius = (is_enemy ? 3 : 2) * dot;
    Pixel at = overview_pixel(overview, actor_bearing(actor, scene->now, unit).spot);
    if (unit == scene->active) {
        draw_shape(overview, at, radius + (is_enemy ? 4 : 3) * dot, is_enemy, LEADER);
    }
    draw_shape(overview, at, radius + (is_enemy ? 2 : 1) * dot, is_enemy, OUTLINE);
    draw_shape(overview, at, radius, is_enemy, color_toned(actor->shown.costume.team, 130));
}

bool overview_draw(Overview *overview, const Scene *scene, OverviewOptions options, Fault *fault)
{
    if (!renew_ground(overview, scene, options, fault)) {
        return false;
    }
    memcpy(overview->picture.pixels, overview->ground.pixels, sizeof(Color) * options.width * options.height);
    draw_view(overview, scene);
    draw_path(overview, scene, 4 * options.dot, OUTLINE);
    draw_path(overview, scene, 2 * options.dot, WAY);
    for (int unit = 0; unit < (int)scene->actors.count; unit++) {
        if (unit != scene->active) {
            draw_unit(overview, scene, unit, options.side);
        }
    }
    draw_unit(overview, scene, scene->active, options.side);
    return true;
}

void overview_free(Overview *overview)
{
    image_free(&overview->ground);
    image_free(&overview->picture);
    *overview = (Overview){0};
}
