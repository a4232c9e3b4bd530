#include "scene/preview.h"

#include "scene/state.h"

static bool show(Scene *scene, const Map *map, const Level *level, Fault *fault)
{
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

bool scene_preview(Scene *scene, const Map *map, const Level *level, Fault *fault)
{
    stage_close(&scene->stage);
    return show(scene, map, level, fault);
}

bool scene_preview_roughly(Scene *scene, const Map *map, const Level *level, Rect cells, Fault *fault)
{
    // A smaller one is staged in full well within a frame.
    enum { LARGE_MAP = 128 * 128 };
    if (map->grid.area <= LARGE_MAP || !stage_retouch(&scene->stage, scene->art, cells)) {
        stage_close(&scene->stage);
    }
    return show(scene, map, level, fault);
}

Spot scene_spot_on(const Scene *scene, Pixel pixel, float z)
{
    Rect view = camera_view(&scene->camera);
    return unproject(&scene->stage.projection, (float)(view.x + pixel.x) + 0.5F,
                     (float)(view.y + pixel.y) + 0.5F, z);
}
