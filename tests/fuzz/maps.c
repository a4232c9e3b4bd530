/** Tiled maps: as grids, as pictures, and as the levels that their objects make. */
#include "fuzz/target.h"

#include "scene/scene.h"
#include "scene/tiled_picture.h"

/** Larger ones are only loaded, or few inputs would be tried. */
enum { MOST_CELLS_DRAWN = 64 * 64, MOST_PIXELS_DRAWN = 2000 * 2000 };

static void draw_as_tiled_does(Rig *rig, const char *name)
{
    TiledMap *map = tiled_load(rig->folder, name, &rig->fault);
    TiledPicture picture = {0};
    Rect frame;
    if (map && tiled_picture_frame(map, &frame, &rig->fault) &&
        (int64_t)frame.width * frame.height <= MOST_PIXELS_DRAWN &&
        tiled_picture_whole(map, &picture, &rig->fault)) {
        rig_paint(rig, &picture.items);
    }
    tiled_picture_free(&picture);
    tiled_free(map);
}

static bool run_map(Rig *rig, const char *name, Input input)
{
    rig_write(rig, name, input);
    Map map = {0};
    bool loaded = map_load_tiled(&map, rig->folder, name, &rig->fault);
    if (loaded && map.grid.width * map.grid.height <= MOST_CELLS_DRAWN) {
        Scene *scene = rig_scene(rig, NULL);
        loaded = scene_show_map(scene, &map, &rig->fault) && rig_draw(rig, scene);
        scene_free(scene);
        if (map.picture) {
            draw_as_tiled_does(rig, name);
        }
    }
    map_free(&map);
    return loaded;
}

static bool run_tmx(Rig *rig, Input input)
{
    return run_map(rig, "input.tmx", input);
}

static bool run_tmj(Rig *rig, Input input)
{
    return run_map(rig, "input.tmj", input);
}

static void gather_yard(Rig *rig, Inputs *seeds)
{
    rig_gather(rig, "data/examples/hut", ".tmx", seeds);
}

static void gather_tmx(Rig *rig, Inputs *seeds)
{
    gather_yard(rig, seeds);
    rig_gather(rig, "tests/mods", ".tmx", seeds);
}

static bool run_objects(Rig *rig, Input input)
{
    rig_write(rig, "input.tmx", input);
    return rig_play_mod(rig, "require 'cast' sortie.level 'yard' { map = 'input.tmx', handlers = { inside = "
                             "function() end } }");
}

const FuzzTarget TMX_TARGET = {"tmx", gather_tmx, run_tmx, 300};
const FuzzTarget TMJ_TARGET = {"tmj", NULL, run_tmj, 300};
const FuzzTarget OBJECTS_TARGET = {"objects", gather_yard, run_objects, 40};
