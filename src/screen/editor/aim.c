#include "screen/editor/aim.h"

#include "scene/preview.h"

#include <math.h>

enum { ARROW_LENGTH = 84, ARROW_REACH = 9, ARROW_START = 12, BOX_CORNERS = 8 };

#define FIGURE_INSET 0.18F
#define PROP_INSET 0.08F
#define MARKER_INSET 0.3F
#define DOOR_HALF 0.07F

SDL_FPoint editor_point(const Editor *editor, Spot spot)
{
    const Window *window = &editor->view->window;
    const Projection *projection = scene_projection(editor->scene);
    Pixel origin = scene_pixel_of(editor->scene, (Spot){0});
    Spot turned = spot_turned(spot, projection->turn);
    float ratio = (float)window->scale / window->hud_scale;
    return (SDL_FPoint){((float)origin.x + turned.x * projection->east_x + turned.y * projection->south_x) *
                            ratio,
                        ((float)origin.y + turned.x * projection->east_y + turned.y * projection->south_y -
                         spot.z * projection->rise) *
                            ratio};
}

static float steps_of(const Editor *editor, const Thing *thing)
{
    const Projection *projection = scene_projection(editor->scene);
    Costume costume = {.model = thing->model, .scale = 1};
    if (thing->kind == THING_UNIT && thing->type && thing->team) {
        costume = scene_costume((const UnitType *)thing->type, thing->team);
    } else if (thing->kind == THING_DOOR) {
        return (float)art_wall_steps(scene_grid(editor->scene), WALL_TALL);
    } else if (!thing->model) {
        const TiledObject *tile =
            thing->object && thing->object->source->shape == SHAPE_TILE ? thing->object->source : NULL;
        return tile && editor->workshop.showing.map.picture
                   ? projection_steps(projection, (int)tile->size.y / 2)
               : thing_kind_is_region(thing->kind) ? 0
                                                   : 2;
    }
    return projection_steps(projection, art_model_height(editor->art, costume));
}

Extent editor_extent(const Editor *editor, const Thing *thing)
{
    TiledArea area = thing->area;
    float inset = thing->kind == THING_PROP                                         ? PROP_INSET
                  : thing->kind == THING_UNIT                                       ? FIGURE_INSET
                  : thing_kind_is_region(thing->kind) || thing->kind == THING_OTHER ? 0.03F
                                                                                    : MARKER_INSET;
    Spot corner = {(float)area.x + thing->shift[0] - 0.5F, (float)area.y + thing->shift[1] - 0.5F,
                   (float)thing->z + thing->shift[2]};
    Extent extent = {{corner.x + inset, corner.y + inset, corner.z},
                     {corner.x + (float)area.width - inset, corner.y + (float)area.height - inset,
                      corner.z + steps_of(editor, thing)}};
    if (thing->kind == THING_DOOR && thing->side != UNSET) {
        float dx = (float)side_dx((Side)thing->side) / 2;
        float dy = (float)side_dy((Side)thing->side) / 2;
        Spot half = {fmaxf(fabsf(dy), DOOR_HALF), fmaxf(fabsf(dx), DOOR_HALF), 0};
        extent.least = (Spot){(float)area.x + dx - half.x, (float)area.y + dy - half.y, corner.z};
        extent.most = (Spot){(float)area.x + dx + half.x, (float)area.y + dy + half.y, extent.most.z};
    }
    return extent;
}

bool editor_shows(const Editor *editor, const Thing *thing)
{
    const Grid *grid = scene_grid(editor->scene);
    return !editor->toggles[TOGGLE_CUT] ||
           grid_floor_near(grid, thing->area.x, thing->area.y, thing->z) / grid->area <= editor->storey;
}

bool editor_anchor(const Editor *editor, Spot *anchor)
{
    const Workshop *workshop = &editor->workshop;
    const Thing *thing = workshop_chosen_thing(workshop);
    TiledArea area = workshop->chosen.area;
    if (area.width) {
        *anchor = (Spot){(float)area.x, (float)area.y,
                         (float)ground_at(&workshop->document, (Site){area.x, area.y, 0}).z};
    } else if (thing) {
        *anchor = (Spot){(float)thing->spot.x, (float)thing->spot.y, (float)thing->z + thing->shift[2]};
    }
    return area.width || (thing && !thing_is_locked(thing));
}

bool editor_arrow(const Editor *editor, int axis, Arrow *arrow)
{
    Spot foot;
    if (editor->tool > TOOL_AREA || !editor_anchor(editor, &foot)) {
        return false;
    }
    const Thing *thing = workshop_chosen_thing(&editor->workshop);
    TiledArea area = thing ? thing->area : editor->workshop.chosen.area;
    if (thing && thing->object && thing->object->source->point_count) {
        foot = (Spot){(float)area.x, (float)area.y, foot.z};
    }
    foot = (Spot){foot.x + (float)(area.width - 1) / 2, foot.y + (float)(area.height - 1) / 2, foot.z};
    arrow->foot = editor_point(editor, foot);
    SDL_FPoint next = editor_point(editor, (Spot){foot.x + (float)(axis == 0), foot.y + (float)(axis == 1),
                                                  foot.z + (float)(axis == ARROW_Z)});
    arrow->step = (SDL_FPoint){next.x - arrow->foot.x, next.y - arrow->foot.y};
    // Where heights are not shown, there is still a way to change them.
    if (hypotf(arrow->step.x, arrow->step.y) < 1) {
        arrow->step = (SDL_FPoint){0, -ART_STEP_HEIGHT};
    }
    float share = ARROW_LENGTH / hypotf(arrow->step.x, arrow->step.y);
    arrow->tip = (SDL_FPoint){arrow->foot.x + arrow->step.x * share, arrow->foot.y + arrow->step.y * share};
    return true;
}

static int arrow_at(const Editor *editor, Pixel pointer)
{
    Arrow arrow;
    for (int axis = 0; axis < ARROW_COUNT && editor_arrow(editor, axis, &arrow); axis++) {
        SDL_FPoint way = {(arrow.tip.x - arrow.foot.x) / ARROW_LENGTH,
                          (arrow.tip.y - arrow.foot.y) / ARROW_LENGTH};
        SDL_FPoint from = {(float)pointer.x - arrow.foot.x, (float)pointer.y - arrow.foot.y};
        float along = from.x * way.x + from.y * way.y;
        // The upright one runs through the figure, which is dragged by its body.
        float start = axis == ARROW_Z ? ARROW_LENGTH * 2.0F / 3 : ARROW_START;
        if (along >= start && along <= ARROW_LENGTH + ARROW_REACH &&
            fabsf(from.x * way.y - from.y * way.x) <= ARROW_REACH) {
            return axis;
        }
    }
    return NO_ARROW;
}

/** A box shows as what three strips have in common, each along one of its axes. */
static bool extent_holds(const Editor *editor, Extent extent, Pixel pointer)
{
    SDL_FPoint origin = editor_point(editor, (Spot){0});
    for (int axis = 0; axis < ARROW_COUNT; axis++) {
        SDL_FPoint way = editor_point(editor, (Spot){axis == 0, axis == 1, axis == ARROW_Z});
        float least = INFINITY;
        float most = -INFINITY;
        for (int corner = 0; corner < BOX_CORNERS; corner++) {
            SDL_FPoint at = editor_point(editor, (Spot){(corner & 1 ? extent.most : extent.least).x,
                                                        (corner & 2 ? extent.most : extent.least).y,
                                                        (corner & 4 ? extent.most : extent.least).z});
            float aside = (at.x - (float)pointer.x) * (way.y - origin.y) -
                          (at.y - (float)pointer.y) * (way.x - origin.x);
            least = fminf(least, aside);
            most = fmaxf(most, aside);
        }
        if (least > 0 || most < 0) {
            return false;
        }
    }
    return true;
}

/** A unit's own pixels come first, then what is nearest to the viewer, then the smallest region. */
static float claim_of(const Editor *editor, const Thing *thing, const Placement *unit)
{
    const float tier = 4 * GRID_MAX_SIDE;
    Spot front = projection_front(scene_projection(editor->scene));
    if (unit && thing->kind == THING_UNIT && thing->area.x == unit->at.x && thing->area.y == unit->at.y &&
        thing->z == unit->at.z) {
        return 2 * tier;
    }
    if (thing_kind_is_region(thing->kind) || thing->kind == THING_OTHER) {
        return -tier - (float)(thing->area.width + thing->area.height);
    }
    // Of two on one cell the smaller would be hidden in the box of the larger.
    float is_small = thing->kind != THING_PROP && thing->kind != THING_UNIT ? 0.5F : 0;
    return front.x * (float)thing->area.x + front.y * (float)thing->area.y + (float)thing->z / GRID_MAX_Z +
           is_small;
}

static ThingKey thing_at(const Editor *editor, Pixel pointer, int unit)
{
    const Workshop *workshop = &editor->workshop;
    const Placement *figure = unit == NO_UNIT ? NULL : &workshop->showing.level.units.items[unit];
    ThingKey best = 0;
    float best_claim = -INFINITY;
    for (size_t i = 0; i < workshop->things.count; i++) {
        const Thing *thing = &workshop->things.items[i];
        float claim = claim_of(editor, thing, figure);
        SDL_FPoint foot =
            editor_point(editor, (Spot){(float)thing->area.x, (float)thing->area.y, (float)thing->z});
        bool is_near = thing->area.width + thing->area.height > 2 ||
                       fabsf(foot.x - (float)pointer.x) < (float)editor->view->window.width / 4;
        if (claim >= best_claim && is_near && editor_shows(editor, thing) &&
            (claim > 2 * GRID_MAX_SIDE + 1 || extent_holds(editor, editor_extent(editor, thing), pointer))) {
            best = thing->key;
            best_claim = claim;
        }
    }
    return best;
}

static void aim_at_plane(Pointing *aim, const Editor *editor, Pixel world, float z, int storey)
{
    aim->spot = scene_spot_on(editor->scene, world, z);
    aim->site = (Site){(int)floorf(aim->spot.x + 0.5F), (int)floorf(aim->spot.y + 0.5F), storey};
}

/** A floor in the picture counts, unless it is under the storey that is being built. */
static void aim_at_ground(Pointing *aim, const Editor *editor, Pixel world, Pick pick)
{
    const Workshop *workshop = &editor->workshop;
    const Grid *grid = scene_grid(editor->scene);
    aim_at_plane(aim, editor, world, (float)editor->new_heights[editor->storey], editor->storey);
    if (pick.floor == NO_FLOOR) {
        return;
    }
    Place at = place_of(grid, pick.floor);
    int storey = workshop_can_edit(workshop)
                     ? ground_storey_near(&workshop->document, at.x, at.y, at.z, &(int){0})
                     : 0;
    if (storey >= editor->storey || editor->tool != TOOL_GROUND) {
        aim_at_plane(aim, editor, world, (float)at.z, int_max(storey, 0));
        if (pick.unit == NO_UNIT || editor->tool == TOOL_SELECT) {
            aim->site = (Site){at.x, at.y, aim->site.storey};
            aim->spot.x = SDL_clamp(aim->spot.x, (float)at.x - 0.5F, (float)at.x + 0.5F);
            aim->spot.y = SDL_clamp(aim->spot.y, (float)at.y - 0.5F, (float)at.y + 0.5F);
        }
    }
}

void editor_aim(Editor *editor)
{
    const Ui *ui = &editor->view->ui;
    const Gesture *gesture = &editor->gesture;
    Pixel world = window_to_world(ui->window, ui->pointer);
    Pick pick = scene_pick(editor->scene, world.x, world.y);
    Pointing aim = {.on_map = gesture->kind || (ui->pointer.x >= 0 && !ui_control_at(ui, ui->pointer)),
                    .arrow = NO_ARROW};
    // Ground that moves under the pointer would lead it astray, so most drags keep to the height of their
    // start.
    if (gesture->kind && (editor->tool == TOOL_HEIGHT || editor->tool == TOOL_WALL ||
                          gesture->kind == GESTURE_MOVE || gesture->start.site.storey > 0)) {
        aim_at_plane(&aim, editor, world, gesture->start.spot.z, gesture->start.site.storey);
    } else {
        aim_at_ground(&aim, editor, world, pick);
    }
    Spot off = {aim.spot.x - (float)aim.site.x, aim.spot.y - (float)aim.site.y, 0};
    aim.side = fabsf(off.x) > fabsf(off.y) ? (off.x > 0 ? SIDE_EAST : SIDE_WEST)
               : off.y > 0                 ? SIDE_SOUTH
                                           : SIDE_NORTH;
    if (gesture->kind) {
        aim.arrow = gesture->start.arrow;
        aim.site = gesture->has_moved ? aim.site : gesture->start.site;
    } else if (aim.on_map) {
        aim.arrow = arrow_at(editor, ui->pointer);
        bool picks =
            editor->tool == TOOL_SELECT || (editor->tool >= TOOL_DOOR && editor->modifiers & KMOD_CTRL);
        aim.thing = picks && aim.arrow == NO_ARROW ? thing_at(editor, ui->pointer, pick.unit) : 0;
    }
    editor->aim = aim;
}
