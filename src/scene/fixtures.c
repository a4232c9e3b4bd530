#include "scene/state.h"

bool fixtures_reset(Scene *scene, Fault *fault)
{
    ShownFixtures *shown = &scene->fixtures;
    const Level *level = scene->level;
    bool has_room = true;
    shown->doors.count = shown->platforms.count = 0;
    for (int i = 0; level && i < level->doors.count; i++) {
        has_room &= VEC_PUSH(&shown->doors, (ShownDoor){.open = level->doors.items[i].state == DOOR_OPEN});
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
