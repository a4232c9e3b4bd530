#include "screen/view/cursor.h"

#include "base/numbers.h"
#include "battle/fog.h"
#include "scene/cutaway.h"

#include <math.h>

static const Grid *grid_of(const View *view)
{
    return scene_grid(view->session.scene);
}

bool cursor_points(const View *view)
{
    const Input *input = &view->input;
    const Level *level = scene_level(view->session.scene);
    return input->steering && !input->in_panels && !input->walking && !focus_is_confined(&view->ui) &&
           level && level == input->cursor.level && input->cursor.floor != NO_FLOOR &&
           input->cursor.floor < grid_floor_count(grid_of(view)) &&
           grid_of(view)->floors[input->cursor.floor].present;
}

Pick cursor_pick(const View *view)
{
    Pick pick = {view->input.cursor.floor, NO_UNIT};
    for (int i = 0; i < view->session.game->battle->units.count; i++) {
        const ShownUnit *unit = scene_unit(view->session.scene, i);
        pick.unit = unit && unit->present && unit->floor == pick.floor ? i : pick.unit;
    }
    return pick;
}

void cursor_put(View *view, FloorId floor)
{
    Scene *scene = view->session.scene;
    if (floor == NO_FLOOR) {
        return;
    }
    view->input.cursor.floor = floor;
    view->input.cursor.level = scene_level(scene);
    FloorId above = grid_above(grid_of(view), floor);
    if (cutaway_hides(scene, floor) || (above != NO_FLOOR && !cutaway_hides(scene, above))) {
        scene_peek_at_storey(scene, floor / grid_of(view)->area);
    }
    scene_reveal(scene, floor);
}

static Pixel way_of_keys(const Scene *scene, Pixel on_screen)
{
    Pixel way = {0, 0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (side_dx(side) * on_screen.x + side_dy(side) * on_screen.y > 0) {
            way.x += side_dx(scene_side_towards(scene, side));
            way.y += side_dy(scene_side_towards(scene, side));
        }
    }
    return way;
}

/** Of the eight neighbours. Those along the axes get the wider share, because most moves go there. */
static Pixel way_of_stick(const Scene *scene, Pixel on_screen)
{
    Spot way = scene_direction(scene, (float)on_screen.x, (float)on_screen.y);
    return (Pixel){(int)lroundf(way.x * 0.9F), (int)lroundf(way.y * 0.9F)};
}

void cursor_step(View *view, Pixel on_screen, bool by_stick)
{
    const Grid *grid = grid_of(view);
    FloorId from = view->input.cursor.floor;
    Pixel way = (by_stick ? way_of_stick : way_of_keys)(view->session.scene, on_screen);
    Pixel cell = {grid_x(grid, from) + way.x, grid_y(grid, from) + way.y};
    while (grid_contains(grid, cell.x, cell.y) && grid_lowest(grid, cell.x, cell.y) == NO_FLOOR) {
        cell = (Pixel){cell.x + way.x, cell.y + way.y};
    }
    if (grid_contains(grid, cell.x, cell.y)) {
        cursor_put(view, grid_floor_near(grid, cell.x, cell.y, grid->floors[from].z));
    }
}

void cursor_change_floor(View *view)
{
    const Grid *grid = grid_of(view);
    FloorId floor = view->input.cursor.floor;
    cursor_put(view, grid_above(grid, floor) != NO_FLOOR ? grid_above(grid, floor) : floor % grid->area);
}

void cursor_match_storey(View *view)
{
    const Grid *grid = grid_of(view);
    Cursor *cursor = &view->input.cursor;
    if (cursor->level != scene_level(view->session.scene) || cursor->floor == NO_FLOOR) {
        return;
    }
    cursor->floor %= grid->area;
    for (int i = scene_top_storey(view->session.scene); i > 0 && grid_above(grid, cursor->floor) != NO_FLOOR;
         i--) {
        cursor->floor += grid->area;
    }
}

/** A search among stops for the one whose rank follows that of the cursor's, or else comes first. */
typedef struct Tour {
    const Grid *grid;
    FloorId origin, from;
    int way;
    bool is_on_stop;
    int64_t from_rank;
    int64_t first, next;
} Tour;

typedef enum StopKind { STOP_ENEMY, STOP_INTERACTION, STOP_OTHER } StopKind;

/** Called twice for each stop: to learn the cursor's rank, and then to compare with it. */
static void visit(Tour *tour, StopKind kind, FloorId floor)
{
    const Grid *grid = tour->grid;
    int steps = abs(grid_x(grid, floor) - grid_x(grid, tour->origin)) +
                abs(grid_y(grid, floor) - grid_y(grid, tour->origin));
    int64_t rank = tour->way * ((int64_t)kind << 48 | (int64_t)steps << 32 | floor);
    if (floor == tour->from && !tour->is_on_stop) {
        tour->is_on_stop = true;
        tour->from_rank = rank;
    }
    if (floor != tour->from) {
        tour->first = rank < tour->first ? rank : tour->first;
        tour->next = tour->is_on_stop && rank > tour->from_rank && rank < tour->next ? rank : tour->next;
    }
}

static bool can_aim_at(const Battle *battle, const Unit *actor, const Ability *ability, const Unit *unit)
{
    Aim aim = aim_at_floor(battle, actor, ability, actor->floor, unit->floor);
    return check_aim(battle, &aim) == REFUSAL_NONE;
}

static void visit_all(const View *view, const Unit *actor, Tour *tour)
{
    const Battle *battle = view->session.game->battle;
    const Selection *selection = &view->selection;
    for (int i = 0; !selection->interacting && i < battle->units.count; i++) {
        const Unit *unit = session_unit(&view->session, i);
        if (unit && unit->presence == UNIT_ALIVE &&
            (!selection->ability || can_aim_at(battle, actor, selection->ability, unit))) {
            visit(tour, unit_fits(actor, TARGET_ENEMY, unit) ? STOP_ENEMY : STOP_OTHER, unit->floor);
        }
    }
    for (size_t i = 0; !selection->ability && i < view->plan.interactions.count; i++) {
        FloorId floor = view->plan.interactions.items[i];
        if (selection->interacting || !battle_unit_on(battle, floor)) {
            visit(tour, STOP_INTERACTION, floor);
        }
    }
}

static Tour tour_from(const View *view, const Unit *actor, FloorId from, int way)
{
    const Battle *battle = view->session.game->battle;
    Tour tour = {battle->grid, actor->floor, from, way, .first = INT64_MAX, .next = INT64_MAX};
    const Team *before = fog_look_as(battle, view->session.viewer);
    Fault ignored;
    world_open(battle->world);
    visit_all(view, actor, &tour);
    visit_all(view, actor, &tour);
    world_close(battle->world, &ignored);
    fog_look_as(battle, before);
    return tour;
}

static FloorId next_stop(const Tour *tour)
{
    int64_t rank = tour->next != INT64_MAX ? tour->next : tour->first;
    return rank != INT64_MAX ? (FloorId)(rank * tour->way & INT32_MAX) : NO_FLOOR;
}

void cursor_jump(View *view, int way)
{
    const Unit *actor = view_actor(view);
    if (actor) {
        Tour tour = tour_from(view, actor, view->input.cursor.floor, way);
        cursor_put(view, next_stop(&tour));
    }
}

/** It stays on a target that the player has already found, but is not left on the user by chance. */
static void take_aim(View *view, const Unit *actor)
{
    FloorId floor = view->input.cursor.floor;
    const Ability *ability = view->selection.ability;
    bool wants_floor = ability && aims_at_floors(ability);
    if (ability && plan_needs_no_aim(ability)) {
        cursor_put(view, actor->floor);
    } else if (floor == actor->floor || (!wants_floor && !tour_from(view, actor, floor, 1).is_on_stop)) {
        Tour tour = tour_from(view, actor, NO_FLOOR, 1);
        cursor_put(view, next_stop(&tour));
    }
}

void cursor_follow(View *view)
{
    Cursor *cursor = &view->input.cursor;
    const Unit *actor = view->input.steering && !view->input.walking ? view_actor(view) : NULL;
    if (!actor) {
        cursor->actor = NO_UNIT;
        // A person who only watches may look around, but while others act the cursor is out of the way.
        bool watches = view->input.steering && view->session.driver != DRIVER_PLAYER;
        cursor->floor = watches ? cursor->floor : NO_FLOOR;
        return;
    }
    if (cursor->actor != actor->index || cursor->level != scene_level(view->session.scene)) {
        *cursor =
            (Cursor){.floor = actor->floor, .level = scene_level(view->session.scene), .actor = actor->index};
    }
    const Selection *selection = &view->selection;
    if (selection->ability != cursor->ability || selection->interacting != cursor->interacting) {
        cursor->ability = selection->ability;
        cursor->interacting = selection->interacting;
        if (selection->ability || selection->interacting) {
            take_aim(view, actor);
        }
    }
}
