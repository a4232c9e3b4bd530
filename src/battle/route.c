#include "battle/route.h"

#include "battle/party.h"
#include "battle/stride.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_DETOUR = 16 * COST_STEP,
    NEAR_ENOUGH_TO_TURN = FIX_CELL / 5,
    NEAR_ENOUGH_TO_STOP = FIX_CELL / 32,
};

/** Only the party's wings open, and they can keep it over what it cannot land on. */
static Mobility roaming_mobility(const Battle *battle, const Unit *unit, FloorId goal)
{
    Mobility mobility = *unit->mobility;
    Mover alone = {.mobility = unit->mobility, .size = unit->type->size};
    if (mobility.kind == MOBILITY_FLY && !party_has(battle, unit)) {
        mobility.kind = MOBILITY_WALK;
    } else if (mobility.kind == MOBILITY_FLY && goal != NO_FLOOR &&
               path_footing(battle->grid, &alone, goal)) {
        mobility.kind = MOBILITY_AIR;
    }
    mobility.diagonals = true;
    mobility_seal(&mobility);
    return mobility;
}

bool route_can_end(const Battle *battle, const Unit *unit, FloorId floor)
{
    Mobility mobility = roaming_mobility(battle, unit, floor);
    return !path_footing(battle->grid, &(Mover){.mobility = &mobility, .size = unit->type->size}, floor);
}

void route_push(const Battle *battle, Unit *unit, Place place)
{
    Place *next = JOURNAL_APPEND(&battle->world->journal, &unit->roamer.route);
    if (next) {
        *next = place;
    }
}

/** The cell that it starts in is left out, unless it is the only one. */
static void adopt(const Battle *battle, Unit *unit, const Path *path)
{
    WORLD_SET(battle->world, unit->roamer.route.count, 0);
    for (int i = path->count - 1; i > 0; i--) {
        if (path->nodes[i].floor != path->nodes[i - 1].floor) {
            route_push(battle, unit, place_of(battle->grid, path->nodes[i].floor));
        }
    }
    if (!unit->roamer.route.count) {
        route_push(battle, unit, battle_place(battle, unit));
    }
}

static bool search(Battle *battle, const Unit *unit, const Mover *mover, const FloorList *goals, Cost budget,
                   Path *path)
{
    PathFinder *finder = battle_finder(battle);
    SearchResult result = SEARCH_OUT_OF_MEMORY;
    if (finder && goals->count == 1) {
        result = path_find(finder, mover, unit->floor, goals->items[0], budget, path);
    } else if (finder) {
        result = path_find_nearest(finder, mover, unit->floor, goals->items, (int)goals->count, path);
    }
    battle->world->journal.exhausted |= result == SEARCH_OUT_OF_MEMORY;
    return result == SEARCH_FOUND;
}

/** A diagonal step is barred by whoever stands at either of its corners too. */
static bool meets_anyone(const Battle *battle, const Unit *unit, const Path *path)
{
    for (int i = 1; i < path->count; i++) {
        Place from = place_of(battle->grid, path->nodes[i - 1].floor);
        Place to = place_of(battle->grid, path->nodes[i].floor);
        FloorId touched[] = {path->nodes[i].floor, grid_floor_near(battle->grid, from.x, to.y, to.z),
                             grid_floor_near(battle->grid, to.x, from.y, to.z)};
        for (size_t j = 0; j < COUNT_OF(touched); j++) {
            if (touched[j] != NO_FLOOR &&
                party_is_barred(battle, unit, touched[j], path->nodes[i].airborne)) {
                return true;
            }
        }
    }
    return false;
}

static void avoid_others(Battle *battle, Unit *unit, Mover mover, const FloorList *goals, const Path *direct)
{
    uint64_t known[MAX_UNITS_EVER / 64 + 1];
    memset(known, UINT8_MAX, sizeof known);
    for (PartyScan scan = {0}; party_has(battle, unit) && party_next(battle, &scan);) {
        known[(scan.unit->index + 1) / 64] &= ~((uint64_t)1 << (scan.unit->index + 1) % 64);
    }
    mover.occupancy = battle->occupancy;
    mover.enemies = UINT32_MAX;
    mover.known = known;
    FloorId goal = direct->nodes[direct->count - 1].floor;
    for (size_t i = 0; i < goals->count && party_is_barred(battle, unit, goal, false); i++) {
        goal = route_can_end(battle, unit, goals->items[i]) ? goals->items[i] : goal;
    }
    Path path;
    if (search(battle, unit, &mover, &(FloorList){&goal, 1, 1}, direct->cost + LONGEST_DETOUR, &path)) {
        adopt(battle, unit, &path);
    }
}

bool route_find(Battle *battle, Unit *unit, const FloorList *goals, Cost budget)
{
    Mobility mobility = roaming_mobility(battle, unit, goals->count == 1 ? goals->items[0] : NO_FLOOR);
    Mover mover = {.mobility = &mobility, .size = unit->type->size, .self = (uint16_t)(unit->index + 1)};
    Path path;
    if (!goals->count || !search(battle, unit, &mover, goals, budget, &path)) {
        WORLD_SET(battle->world, unit->roamer.route.count, 0);
        return false;
    }
    adopt(battle, unit, &path);
    if (meets_anyone(battle, unit, &path)) {
        avoid_others(battle, unit, mover, goals, &path);
    }
    return true;
}

/** How many cells it goes straight on for after the next one, as far as that matters for braking. */
static int straight_run(const Unit *unit)
{
    enum { FARTHEST = 8 };
    int count = unit->roamer.route.count;
    const Place *next = &unit->roamer.route.items[count - 1];
    int run = 0;
    while (run < FARTHEST && run + 2 < count && next[-run - 2].x - next[-run - 1].x == next[-1].x - next->x &&
           next[-run - 2].y - next[-run - 1].y == next[-1].y - next->y) {
        run++;
    }
    return run;
}

Fix3 route_steer(const Battle *battle, Unit *unit, int speed, int braking)
{
    Roamer *roamer = &unit->roamer;
    Fix3 point = stride_point(battle, unit);
    while (roamer->route.count && !world_failed(battle->world)) {
        Place next = roamer->route.items[roamer->route.count - 1];
        int apart = int_max(abs(next.x - point.x / FIX_CELL), abs(next.y - point.y / FIX_CELL));
        if (apart > 1) {
            WORLD_SET(battle->world, roamer->route.count, 0);
            break;
        }
        Fix3 way = fix3_sub(fix3_of_cell(next.x, next.y, 0), point);
        int length = way.x && way.y ? fix3_length(way) : abs(way.x + way.y);
        if (length <= (roamer->route.count > 1 ? NEAR_ENOUGH_TO_TURN : NEAR_ENOUGH_TO_STOP)) {
            WORLD_SET(battle->world, roamer->route.count, roamer->route.count - 1);
            continue;
        }
        if (braking) {
            speed = int_min(speed, fix_root((int64_t)braking * (length + straight_run(unit) * FIX_CELL)));
        }
        return fix3_scale(way, int_min(speed, length), length);
    }
    return fix3(0, 0, 0);
}
