/** What `sortie check` looks for in the ways through a level. */
#include "base/numbers.h"
#include "battle/doors.h"
#include "battle/platforms.h"
#include "script/mods/mods.h"

#include <string.h>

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

void inspect_ways(Script *script, Battle *battle)
{
    const Level *level = battle->level;
    if (may_open_ways(script, level)) {
        return;
    }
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
