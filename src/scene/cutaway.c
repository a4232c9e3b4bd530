#include "scene/state.h"

#include "base/numbers.h"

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

static Cut wanted_cut(const Scene *scene)
{
    const Stage *stage = &scene->stage;
    const Cutaway *cutaway = &scene->cutaway;
    FloorId floor = floor_in_view(scene);
    if (cutaway->chosen_storeys && cutaway->unit == scene->active && cutaway->floor == floor) {
        return (Cut){.storeys = cutaway->chosen_storeys};
    }
    if (floor == NO_FLOOR || grid_above(stage->grid, floor) == NO_FLOOR) {
        return (Cut){0};
    }
    uint32_t building = storeys_building(&stage->storeys, stage->grid, floor);
    return (Cut){building, building ? grid_ceiling(stage->grid, floor) - 1 : 0, 0};
}

void cutaway_follow(Scene *scene)
{
    Cutaway *cutaway = &scene->cutaway;
    Cut cut = wanted_cut(scene);
    cutaway->chosen_storeys = cut.storeys;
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

void scene_show_up_to(Scene *scene, int storey)
{
    scene->cutaway.chosen_storeys = int_clamp(storey, 0, scene_storey_count(scene) - 1) + 1;
    scene->cutaway.unit = scene->active;
    scene->cutaway.floor = floor_in_view(scene);
    scene->changed = true;
}
