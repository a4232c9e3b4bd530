#include "edit/export.h"

#include "content/substitute.h"
#include "edit/export_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/** As the mod's Lua would name the file, if it lies in the mod. */
static void add_name_in_mod(const Folder *folder, const char *path, Fault *advice)
{
    char *mod = realpath(folder_path(folder), NULL);
    char *map = realpath(path, NULL);
    size_t length = mod ? strlen(mod) : 0;
    if (mod && map && strncmp(map, mod, length) == 0 && map[length] == '/') {
        fault_append(advice, "set map = \"%s\"", map + length + 1);
    } else {
        fault_append(advice, "set map to the path of %s, once that and its tileset are in the mod", path);
    }
    free(mod);
    free(map);
}

static bool usual_path(const Folder *mod, const char *level, Fault *path, Fault *fault)
{
    fault_set(path, "%s/maps/", folder_path(mod));
    for (const char *letter = level; *letter; letter++) {
        fault_append(path, "%c", strchr("/\\:\"", *letter) ? '_' : *letter);
    }
    fault_append(path, ".tmx");
    return folder_place_on_disk(mod, "mod.lua", &(FilePath){0}, fault);
}

bool export_level(Workshop *workshop, const char *path, Fault *advice, Fault *fault)
{
    const Def *level = &workshop->level->def;
    const Folder *mod = script_mod_folder(workshop->script);
    if (workshop_can_edit(workshop)) {
        return fault_set(fault, "level \"%s\" has a Tiled map already: %s", level->name,
                         workshop->document.map.document->file);
    }
    if (workshop->problem_count) {
        return fault_set(fault, "%s", workshop->problem.text);
    }
    Fault usual;
    if (!path && !usual_path(mod, level->name, &usual, fault)) {
        return false;
    }
    path = path ? path : usual.text;
    json_t *placed = script_level_objects(workshop->script, workshop->level, fault);
    bool written = placed && export_files(workshop->script, workshop_map(workshop), path,
                                          json_object_get(placed, "objects"), fault);
    const json_t *lists = json_object_get(placed, "lists");
    fault_at(advice, level->origin.file, level->origin.line, "in level \"%s\", ", level->name);
    add_name_in_mod(mod, path, advice);
    for (size_t i = 0; i < json_array_size(lists); i++) {
        fault_append(advice, "%s`%s`", i ? ", " : ", and remove what the map now places: ",
                     json_string_value(json_array_get(lists, i)));
    }
    json_decref(placed);
    return written;
}

static bool make_lawn(Grid *grid, Fault *fault)
{
    enum { WIDTH = 12, HEIGHT = 10 };
    int grass = grid_init(grid, WIDTH, HEIGHT, fault) ? grid_terrain(grid, "grass", fault) : -1;
    bool made = grass >= 0;
    for (int i = 0; made && i < WIDTH * HEIGHT; i++) {
        made =
            grid_add_floor(grid, i % WIDTH, i / WIDTH, (Floor){.terrain = (uint8_t)grass}, fault) != NO_FLOOR;
    }
    return made;
}

static bool write_lawn(const Script *script, const char *path, Fault *fault)
{
    Map map = {0};
    json_t *objects = json_pack("[{ss si si si si s{ss}}]", "class", "entry", "x", 1, "y", 1, "width", 0,
                                "height", 0, "properties", "name", "start");
    bool written = (objects || fault_out_of_memory(fault)) && make_lawn(&map.grid, fault) &&
                   export_files(script, &map, path, objects, fault);
    json_decref(objects);
    map_free(&map);
    return written;
}

static void keep_last(void *fault, const char *message, bool is_warning)
{
    if (!is_warning) {
        fault_set(fault, "%s", message);
    }
}

bool export_new_map(const char *mod, const char *level, const char *path, Fault *advice, Fault *fault)
{
    Folder *folder = script_open_mod(mod, fault);
    Fault usual;
    bool has_path = folder && (path || usual_path(folder, level, &usual, fault));
    path = path ? path : usual.text;
    bool sound = false;
    Script *script = has_path ? script_load_draft(mod, NULL, (Reporter){fault, keep_last}, &sound) : NULL;
    bool written = script && write_lawn(script, path, fault);
    if (written) {
        fault_set(advice, "in sortie.level \"%s\" { ... }, ", level);
        add_name_in_mod(folder, path, advice);
    }
    script_free(script);
    folder_close(folder);
    return written;
}
