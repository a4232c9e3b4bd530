/** The closer look of `sortie check`: what loading alone does not find. */
#include "script/link/link.h"

#include "art/sheet.h"
#include "base/numbers.h"
#include "battle/doors.h"
#include "battle/platforms.h"
#include "script/bind/sounds.h"
#include "script/host/packages.h"
#include "text/languages.h"

#include <string.h>

void inspect_models(Script *script, const Folder *folder)
{
    Fault fault;
    Arena arena = {0};
    FileList files;
    Art *art = script_new_art(script, &fault);
    if (!art || !folder_list(folder, "models", ".json", &arena, &files, &fault)) {
        script_report(script, &fault);
        files.count = 0;
    }
    for (int i = 0; i < files.count; i++) {
        const char *stem = files.paths[i] + strlen("models/");
        const char *name = arena_copy_bytes(&arena, stem, strlen(stem) - strlen(".json"));
        if (!(name ? art_check_model(art, name, &fault) : fault_out_of_memory(&fault))) {
            script_report(script, &fault);
        }
    }
    for (int i = 0; art && i < rules_count(&script->rules, DEF_SHEET); i++) {
        const Def *sheet = rules_def(&script->rules, DEF_SHEET, i);
        if (art_sheet(art, sheet->name) && !art_check_model(art, sheet->name, &fault)) {
            link_fail(script, sheet->origin, "sheet \"%s\": %s", sheet->name, fault.text);
        }
    }
    art_free(art);
    arena_free(&arena);
}

typedef struct LuaFile {
    FileData data;
    bool was_loaded;
} LuaFile;

static void report_fault(void *context, const Fault *fault)
{
    script_report(context, fault);
}

static int compile_file(lua_State *lua)
{
    const LuaFile *file = lua_touserdata(lua, 1);
    Script *script = script_of(lua);
    script_push_kept(lua, script->packages[script->main].globals);
    packages_push_chunk(lua, &file->data, 2);
    if (file->was_loaded) {
        sandbox_check_globals(lua, 3, 2, report_fault, script);
    }
    return 0;
}

/** Compiles every file, and looks for misspelt globals in code that has not run yet. */
static void check_lua_files(Script *script, const Folder *folder)
{
    Fault fault;
    Arena arena = {0};
    FileList files;
    if (!folder_list(folder, "", ".lua", &arena, &files, &fault)) {
        script_report(script, &fault);
        files.count = 0;
    }
    for (int i = 0; i < files.count; i++) {
        LuaFile file = {0};
        bool read = folder_read_text(folder, files.paths[i], &file.data, &fault);
        file.was_loaded = read && packages_outline(script, file.data.shown_path);
        if (!read || !sandbox_protect(script->lua, compile_file, &file, &fault)) {
            script_report(script, &fault);
        }
        file_data_free(&file.data);
    }
    arena_free(&arena);
}

/** One that only a helper assigns may be for load time alone, and is caught when a command changes it. */
static int check_handlers(lua_State *lua)
{
    Script *script = script_of(lua);
    lua_newtable(lua);
    for (size_t i = 0; i < script->kept.count; i++, lua_settop(lua, 2)) {
        script_push_kept(lua, script->kept.items[i]);
        lua_pushvalue(lua, 3);
        if (lua_rawget(lua, 2) == LUA_TNIL) {
            sandbox_check_assignments(lua, 3, report_fault, script);
            lua_pushvalue(lua, 3);
            lua_pushboolean(lua, true);
            lua_rawset(lua, 2);
        }
    }
    return 0;
}

/** A level whose file can change the map or move units by other means may open a way later. */
static bool may_open_ways(const Script *script, const Level *level)
{
    static const char *const OPENERS[] = {":set_wall",   ":set_door", ":set_solid", ":set_terrain",
                                          ":set_height", ":teleport", ":walk"};
    for (size_t i = 0; i < script->sources.count; i++) {
        const FileData *file = &script->sources.items[i].file;
        for (size_t j = 0; file->shown_path == level->def.origin.file && j < COUNT_OF(OPENERS); j++) {
            if (strstr(file->bytes, OPENERS[j])) {
                return true;
            }
        }
    }
    return false;
}

/** Someone who might make the way: where from, and how. */
typedef struct Traveller {
    FloorId from;
    Mover mover;
} Traveller;

typedef VEC(Traveller) Travellers;

static bool add_with_mobilities_of(const Script *script, DefKind kind, Traveller traveller,
                                   Travellers *travellers)
{
    for (int i = 0; i < rules_count(&script->rules, kind); i++) {
        traveller.mover.mobility = def_traits(rules_def(&script->rules, kind, i))->mobility;
        if (traveller.mover.mobility && !VEC_PUSH(travellers, traveller)) {
            return false;
        }
    }
    return true;
}

/** Anyone may arrive at an entry, and anyone may come by an item or a status, so those count too. */
static bool find_travellers(const Script *script, const Battle *battle, const Team *team,
                            Travellers *travellers)
{
    bool listed = true;
    for (int i = 0; i < battle->units.count + battle->level->entries.count; i++) {
        const Unit *unit = battle_unit(battle, i);
        if (unit && (unit->team != team || unit->presence != UNIT_ALIVE)) {
            continue;
        }
        Traveller traveller = {0,
                               {.mobility = unit ? unit->mobility : script->rules.default_mobility,
                                .size = unit ? unit->type->size : 1}};
        traveller.from =
            unit ? unit->floor
                 : place_floor(battle->grid, battle->level->entries.items[i - battle->units.count].at, 0);
        listed = listed && (traveller.from == NO_FLOOR ||
                            (VEC_PUSH(travellers, traveller) &&
                             add_with_mobilities_of(script, DEF_ITEM, traveller, travellers) &&
                             add_with_mobilities_of(script, DEF_STATUS, traveller, travellers) &&
                             (unit || add_with_mobilities_of(script, DEF_UNIT, traveller, travellers))));
    }
    return listed;
}

/** The floors from which a stop can be boarded. False when memory has run out. */
static bool list_landings(const Grid *grid, const Platform *platform, int stop, int size, FloorList *landings)
{
    landings->count = 0;
    FloorScan scan = floor_scan(grid, platform->stops.items[stop], size, MAX_PLATFORM_SIDE);
    while (floor_scan_next(&scan)) {
        if (platform_serves(platform, stop, scan.place, size) && !VEC_PUSH(landings, scan.floor)) {
            return false;
        }
    }
    return true;
}

static bool add_unless_listed(Travellers *travellers, Traveller added)
{
    for (size_t i = 0; i < travellers->count; i++) {
        const Traveller *other = &travellers->items[i];
        if (other->from == added.from && other->mover.mobility == added.mover.mobility &&
            other->mover.size == added.mover.size) {
            return true;
        }
    }
    return VEC_PUSH(travellers, added);
}

/** One who can get to any stop of a platform goes on from each of them. */
static bool add_rides(const Battle *battle, const Platform *platform, Traveller rider, Travellers *travellers)
{
    FloorList landings = {0};
    bool listed = true;
    bool boards = false;
    for (int stop = 0; listed && !boards && stop < platform->stops.count; stop++) {
        Path path;
        listed = list_landings(battle->grid, platform, stop, rider.mover.size, &landings);
        boards = listed && path_find_nearest(battle_finder(battle), &rider.mover, rider.from, landings.items,
                                             (int)landings.count, &path) == SEARCH_FOUND;
    }
    for (int stop = 0; listed && boards && stop < platform->stops.count; stop++) {
        listed = list_landings(battle->grid, platform, stop, rider.mover.size, &landings);
        for (size_t i = 0; listed && i < landings.count; i++) {
            rider.from = landings.items[i];
            listed =
                path_footing(battle->grid, &rider.mover, rider.from) || add_unless_listed(travellers, rider);
        }
    }
    VEC_FREE(&landings);
    return listed;
}

static bool can_reach(const Script *script, const Battle *battle, const Team *team, Region region, int margin)
{
    Travellers travellers = {0};
    FloorList goals = {0};
    PathFinder *finder = battle_finder(battle);
    bool listed = finder && find_travellers(script, battle, team, &travellers);
    FloorScan scan =
        floor_scan(battle->grid, region.corner, MAX_UNIT_SIZE, int_max(region.width, region.height));
    bool reached = !listed || !travellers.count;
    for (size_t i = 0; !reached && i < travellers.count; i++) {
        const Traveller *traveller = &travellers.items[i];
        goals.count = 0;
        for (FloorScan each = scan; floor_scan_next(&each) && listed;) {
            Place corner = {each.place.x - margin, each.place.y - margin,
                            margin ? region.corner.z : each.place.z};
            listed = !region_touches(&region, corner, traveller->mover.size + 2 * margin) ||
                     VEC_PUSH(&goals, each.floor);
        }
        Path path;
        reached = !listed || path_find_nearest(finder, &traveller->mover, traveller->from, goals.items,
                                               (int)goals.count, &path) != SEARCH_NO_WAY;
        for (int j = 0; !reached && j < battle->level->platforms.count; j++) {
            reached =
                !add_rides(battle, &battle->level->platforms.items[j], travellers.items[i], &travellers);
        }
    }
    VEC_FREE(&travellers);
    VEC_FREE(&goals);
    return reached;
}

static void warn_out_of_reach(Script *script, Origin origin, const char *what, Region region)
{
    Fault fault;
    fault_at(&fault, origin.file, origin.line, "warning: the %s at (%d, %d) cannot be reached", what,
             region.corner.x, region.corner.y);
    script_warn(script, &fault);
}

static void check_ways(Script *script, Battle *battle)
{
    const Level *level = battle->level;
    for (int i = 0; i < level->doors.count; i++) {
        const Door *door = &level->doors.items[i];
        // Anyone may come by a key.
        if (door->fixture.by == WORKED_BY_INTERACT && (battle->doors[i] != DOOR_LOCKED || door->key)) {
            door_put(battle, i, DOOR_OPEN);
        }
    }
    for (int i = 0; i < level->exits.count; i++) {
        const Exit *exit = &level->exits.items[i];
        if (!can_reach(script, battle, battle->home, exit->region, exit->by == EXIT_BY_INTERACT)) {
            warn_out_of_reach(script, exit->origin, "exit", exit->region);
        }
    }
    for (int i = 0; i < level->goals.count; i++) {
        const Goal *goal = &level->goals.items[i];
        const Unit *named = goal->unit ? battle_unit_named(battle, goal->unit) : NULL;
        const Team *team = goal->team ? goal->team : battle->home;
        if (place_is_set(goal->region.corner) &&
            !can_reach(script, battle, named ? named->team : team, goal->region, 0)) {
            warn_out_of_reach(script, goal->origin, "goal", goal->region);
        }
    }
}

/** One that the party walks into may count on their being there, so it is started bare only to be measured.
 */
static void check_level(Script *script, const Level *level)
{
    Fault fault;
    Game *game = script_start_game(script, level, 1, &fault);
    bool has_party = !level->entries.count || level == script_level(script, NULL, &(Fault){0});
    if (!game && has_party) {
        script_report(script, &fault);
    }
    if (game && game->battle->level == level && !may_open_ways(script, level)) {
        check_ways(script, game->battle);
    }
    script_close_game(script, game);
}

bool script_check(const char *path, const char *original, Reporter reporter)
{
    Script *script = script_new(reporter);
    if (!script) {
        return false;
    }
    script->mod_path = original ? realpath(original, NULL) : NULL;
    script_load_mod(script, path);
    if (script->main != NO_PACKAGE) {
        inspect_models(script, script->packages[script->main].folder);
        inspect_sounds(script);
        languages_check(script->packages[script->main].folder, report_fault, script);
    }
    // If loading stopped part of the way, the rest would be faults that only follow from that.
    if (script->main != NO_PACKAGE && !script->packages[script->main].loading) {
        check_lua_files(script, script->packages[script->main].folder);
        Fault fault;
        if (!sandbox_protect(script->lua, check_handlers, NULL, &fault)) {
            script_report(script, &fault);
        }
        for (int i = 0; i < rules_count(&script->rules, DEF_LEVEL); i++) {
            const Level *level = rules_def(&script->rules, DEF_LEVEL, i);
            if (level->def.defined && !level->def.broken) {
                check_level(script, level);
            }
        }
    }
    if (script->main != NO_PACKAGE && script->packages[script->main].loading) {
        reporter.report(reporter.context, "Loading stopped there, so what comes after has not been checked.",
                        true);
    }
    bool sound = script->fault_count == 0;
    script_free(script);
    return sound;
}
