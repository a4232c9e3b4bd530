#include "battle/objectives.h"

#include <string.h>

enum { LOOKS_AROUND = 16 };

static Place nearest_in(const Region *region, Place to)
{
    Place corner = region->corner;
    return (Place){int_clamp(to.x, corner.x, corner.x + region->width - 1),
                   int_clamp(to.y, corner.y, corner.y + region->height - 1), to.z};
}

/** Covers the region and a rim around it, as far as it looks. */
static FloorScan scan_of(const Battle *battle, const Unit *unit, const Region *region)
{
    int around = int_min(LOOKS_AROUND, int_max(region->width, region->height) + MAX_UNIT_SIZE);
    return floor_scan(battle->grid, nearest_in(region, battle_place(battle, unit)), around, around);
}

static bool add_floors(const Battle *battle, const Unit *unit, const Region *region, bool inside,
                       FloorList *floors)
{
    for (FloorScan scan = scan_of(battle, unit, region); floor_scan_next(&scan);) {
        if (region_touches(region, scan.place, unit->type->size) == inside && !VEC_PUSH(floors, scan.floor)) {
            return false;
        }
    }
    return true;
}

bool floors_for_goals(const Battle *battle, const Unit *unit, FloorList *floors)
{
    for (int i = 0; !battle->cleared && i < battle->level->goals.count; i++) {
        const Goal *goal = &battle->level->goals.items[i];
        bool is_for_it = goal->unit ? strcmp(goal->unit, unit->name) == 0
                                    : (goal->team ? goal->team : battle->home) == unit->team;
        if (is_for_it && place_is_set(goal->region.corner) && (!goal->type || goal->type->winnable) &&
            !add_floors(battle, unit, &goal->region, true, floors)) {
            return false;
        }
    }
    return true;
}

/** The floor of the region that the unit could interact with from there, or NO_FLOOR. */
static FloorId handle_from(const Battle *battle, const Unit *unit, const Region *region, FloorId from)
{
    Place place = place_of(battle->grid, from);
    Place cell = nearest_in(region, place);
    int size = unit->type->size;
    FloorId floor =
        grid_floor_near(battle->grid, cell.x, cell.y, region->corner.z == UNSET ? place.z : region->corner.z);
    bool reaches =
        floor != NO_FLOOR && region_touches(region, place_of(battle->grid, floor), 1) &&
        steps_between(place, size, place_of(battle->grid, floor), 1, unit->mobility->diagonals) <= 1 &&
        footprints_touch(battle->grid, from, size, floor, 1);
    return reaches ? floor : NO_FLOOR;
}

static bool add_exit(const Battle *battle, const Unit *unit, const Exit *exit, FloorList *floors,
                     FloorId *at_hand)
{
    const Region *region = &exit->region;
    if (exit->by == EXIT_BY_STEP) {
        // It is taken from outside, so one who stands on it must step off first.
        return add_floors(battle, unit, region,
                          !region_touches(region, battle_place(battle, unit), unit->type->size), floors);
    }
    *at_hand = *at_hand == NO_FLOOR ? handle_from(battle, unit, region, unit->floor) : *at_hand;
    for (FloorScan scan = scan_of(battle, unit, region); floor_scan_next(&scan);) {
        if (handle_from(battle, unit, region, scan.floor) != NO_FLOOR && !VEC_PUSH(floors, scan.floor)) {
            return false;
        }
    }
    return true;
}

bool floors_for_exits(const Battle *battle, const Unit *unit, FloorList *floors, FloorId *at_hand)
{
    *at_hand = NO_FLOOR;
    for (int i = 0; unit->team == battle->home && !unit->guest && i < battle->level->exits.count; i++) {
        const Exit *exit = &battle->level->exits.items[i];
        if (world_allows(battle->world, (HookCall){.hook = exit->when, .unit = unit}) &&
            !add_exit(battle, unit, exit, floors, at_hand)) {
            return false;
        }
    }
    return true;
}
