#include "scene/state.h"

/** So that one at the back of the map is not cut off a picture of the whole. */
static void make_room_for(Stage *stage, const Door *door)
{
    for (int i = 0; i < door->edges.count; i++) {
        Spot top = stage_top(stage, door->edges.items[i].floor);
        top.z += (float)art_wall_steps(stage->grid, WALL_TALL);
        stage->bounds = rect_join(stage->bounds, rect_moved(stage->tile, project(&stage->projection, top)));
    }
}

bool fixtures_reset(Scene *scene, Fault *fault)
{
    ShownFixtures *shown = &scene->fixtures;
    const Level *level = scene->level;
    bool has_room = true;
    shown->doors.count = shown->platforms.count = 0;
    for (int i = 0; level && i < level->doors.count; i++) {
        has_room &= VEC_PUSH(&shown->doors, (ShownDoor){.open = level->doors.items[i].state == DOOR_OPEN});
        make_room_for(&scene->stage, &level->doors.items[i]);
    }
    for (int i = 0; level && i < level->platforms.count; i++) {
        has_room &= VEC_PUSH(&shown->platforms, (ShownPlatform){0});
    }
    return has_room || fault_out_of_memory(fault);
}

bool fixtures_sync(Scene *scene, const Battle *battle, Fault *fault)
{
    const Level *level = battle->level;
    for (int i = 0; i < level->doors.count; i++) {
        scene->fixtures.doors.items[i].open = battle->doors[i] == DOOR_OPEN;
    }
    for (int i = 0; i < level->platforms.count; i++) {
        if (!platform_show(scene, i, level->platforms.items[i].stops.items[battle->platforms[i].stop],
                           fault)) {
            return false;
        }
    }
    return true;
}
