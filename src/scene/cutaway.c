#include "scene/state.h"

#include "base/numbers.h"

#include <string.h>

enum { CUT_TIME = 220 };

static bool cut_hides(const Cut *cut, const Stage *stage, FloorId floor)
{
    const Grid *grid = stage->grid;
    if (floor < grid->area) {
        return false;
    }
    int level = storeys_level(&stage->storeys, grid, floor);
    if (cut->storeys) {
        return level >= cut->storeys;
    }
    return cut->building && level > 0 && grid->floors[floor].z > cut->z &&
           storeys_building(&stage->storeys, grid, floor) == cut->building;
}

static FloorId floor_in_view(const Scene *scene)
{
    const Actor *actor = scene_actor(scene, scene->active);
    return actor && stage_has_floor(&scene->stage, actor->shown.floor) ? actor->shown.floor : NO_FLOOR;
}

static Standpoint standpoint_of(const Scene *scene)
{
    const Stage *stage = &scene->stage;
    FloorId floor = floor_in_view(scene);
    if (floor == NO_FLOOR) {
        return (Standpoint){NO_UNIT, 0, 0};
    }
    bool is_covered = grid_above(stage->grid, floor) != NO_FLOOR;
    return (Standpoint){scene->active,
                        floor < stage->grid->area ? 0 : storeys_level(&stage->storeys, stage->grid, floor),
                        is_covered ? storeys_building(&stage->storeys, stage->grid, floor) : 0};
}

static bool is_peeking(const Scene *scene)
{
    const Cutaway *cutaway = &scene->cutaway;
    return cutaway->peeked.storeys && cutaway->peeked.made_on.unit == standpoint_of(scene).unit &&
           cutaway->peeked_from == floor_in_view(scene);
}

/** It gives way to a unit that it would hide, unless the player chose so with that unit as it stands. */
static bool choice_holds(StoreyChoice choice, Standpoint now)
{
    bool hides = now.building ? now.storey + 1 != choice.storeys : now.storey >= choice.storeys;
    return choice.storeys && (!hides || memcmp(&now, &choice.made_on, sizeof now) == 0);
}

static Cut wanted_cut(const Scene *scene)
{
    const Cutaway *cutaway = &scene->cutaway;
    Standpoint standpoint = standpoint_of(scene);
    if (is_peeking(scene)) {
        return (Cut){.storeys = cutaway->peeked.storeys};
    }
    if (choice_holds(cutaway->chosen, standpoint)) {
        return (Cut){.storeys = cutaway->chosen.storeys};
    }
    return standpoint.building
               ? (Cut){standpoint.building, grid_ceiling(scene->stage.grid, floor_in_view(scene)) - 1, 0}
               : (Cut){0};
}

void cutaway_follow(Scene *scene)
{
    Cutaway *cutaway = &scene->cutaway;
    Cut cut = wanted_cut(scene);
    cutaway->peeked.storeys = is_peeking(scene) ? cutaway->peeked.storeys : 0;
    if (cut.building != cutaway->now.building || cut.z != cutaway->now.z ||
        cut.storeys != cutaway->now.storeys) {
        cutaway->before = cutaway->now;
        cutaway->now = cut;
        cutaway->fade_end = scene->now + (cutaway->started && !cut.storeys ? CUT_TIME : 0);
        scene_move_until(scene, cutaway->fade_end);
    }
    cutaway->started = true;
}

bool cutaway_hides(const Scene *scene, FloorId floor)
{
    return cut_hides(&scene->cutaway.now, &scene->stage, floor);
}

int cutaway_opacity(const Scene *scene, FloorId floor)
{
    const Cutaway *cutaway = &scene->cutaway;
    int left = int_clamp(cutaway->fade_end - scene->now, 0, CUT_TIME);
    int shown = cutaway_hides(scene, floor) ? 0 : CUT_TIME - left;
    shown += left && !cut_hides(&cutaway->before, &scene->stage, floor) ? left : 0;
    return 255 * shown / CUT_TIME;
}

int cutaway_wall_opacity(const Scene *scene, FloorId floor, Side side)
{
    const Grid *grid = scene->stage.grid;
    Side seen = side_turned(side, scene->stage.projection.turn);
    FloorId behind = seen == SIDE_SOUTH || seen == SIDE_EAST ? floor : grid_facing(grid, floor, side);
    FloorId over = behind == NO_FLOOR ? NO_FLOOR : grid_above(grid, behind);
    bool edge_on = (side_dx(seen) ? scene->stage.projection.south_x : scene->stage.projection.east_x) == 0;
    return edge_on ? 255 : cutaway_opacity(scene, over);
}

int scene_storey_count(const Scene *scene)
{
    return int_max(scene->stage.storeys.count, 1);
}

int scene_top_storey(const Scene *scene)
{
    Cut cut = wanted_cut(scene);
    if (cut.building) {
        return storeys_level(&scene->stage.storeys, scene->stage.grid, floor_in_view(scene));
    }
    return (cut.storeys ? cut.storeys : scene_storey_count(scene)) - 1;
}

static StoreyChoice choice_of(const Scene *scene, int storey)
{
    return (StoreyChoice){int_clamp(storey, 0, scene_storey_count(scene) - 1) + 1, standpoint_of(scene)};
}

void scene_show_up_to(Scene *scene, int storey)
{
    scene->cutaway.chosen = choice_of(scene, storey);
    scene->cutaway.peeked.storeys = 0;
    scene->changed = true;
}

void scene_peek_at_storey(Scene *scene, int storey)
{
    scene->cutaway.peeked = choice_of(scene, storey);
    scene->cutaway.peeked_from = floor_in_view(scene);
    scene->changed = true;
}
