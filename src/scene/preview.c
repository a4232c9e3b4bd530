#include "scene/preview.h"

#include "scene/state.h"

bool scene_preview(Scene *scene, const Map *map, const Level *level, Fault *fault)
{
    stage_close(&scene->stage);
    bool shown = scene_set_stage(scene, map, level, fault);
    scene_hide_bars(scene);
    for (int i = 0; shown && i < level->units.count; i++) {
        const Placement *unit = &level->units.items[i];
        ShownUnit figure = {.type = unit->type,
                            .team = unit->team,
                            .costume = scene_costume(unit->type, unit->team),
                            .floor = place_floor(&map->grid, unit->at, 0),
                            .facing = (Side)unit->facing,
                            .hp = 1,
                            .max_hp = 1,
                            .present = true};
        shown = scene_set_actor(scene, i, figure, fault);
    }
    return shown;
}

Spot scene_spot_on(const Scene *scene, Pixel pixel, float z)
{
    Rect view = camera_view(&scene->camera);
    return unproject(&scene->stage.projection, (float)(view.x + pixel.x) + 0.5F,
                     (float)(view.y + pixel.y) + 0.5F, z);
}
