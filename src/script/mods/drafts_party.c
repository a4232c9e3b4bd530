/** Starts the party somewhere else, to try out a part of a level. */
#include "script/mods/drafts.h"

#include "battle/roster.h"
#include "script/host/host.h"

enum { FARTHEST_START = 12 };

static bool has_party(const Script *script, const Level *level)
{
    bool found = false;
    for (int i = 0; i < level->units.count; i++) {
        found |= level->units.items[i].team == script->rules.player;
    }
    return found;
}

static const Level *first_with_party(const Script *script)
{
    const Level *first = NULL;
    for (int i = 0; i < rules_count(&script->rules, DEF_LEVEL); i++) {
        const Level *level = rules_def(&script->rules, DEF_LEVEL, i);
        first = has_party(script, level) && (!first || level->order < first->order) ? level : first;
    }
    return first;
}

static bool borrow_party(Script *script, Level *level)
{
    const Level *lender = first_with_party(script);
    if (!lender) {
        return true;
    }
    Placement *units = ARENA_NEW(&script->rules.arena, Placement, level->units.count + lender->units.count);
    int count = 0;
    for (int i = 0; units && i < lender->units.count; i++) {
        if (lender->units.items[i].team == script->rules.player) {
            units[count++] = lender->units.items[i];
        }
    }
    for (int i = 0; units && i < level->units.count; i++) {
        units[count++] = level->units.items[i];
    }
    level->units.items = units;
    level->units.count = count;
    return units != NULL;
}

/** Tries ring after ring of cells, each on its floor that is nearest in height. */
static bool place_near(Battle *trial, Placement *unit, Place centre)
{
    const Grid *grid = trial->grid;
    Fault refusal;
    for (int steps = 0; steps <= FARTHEST_START; steps++) {
        for (FloorScan scan = floor_scan(grid, centre, steps, steps); floor_scan_next(&scan);) {
            unit->at = scan.place;
            if (abs(unit->at.x - centre.x) + abs(unit->at.y - centre.y) == steps &&
                grid_floor_near(grid, unit->at.x, unit->at.y, centre.z) == scan.floor &&
                roster_place(trial, unit, &refusal)) {
                return true;
            }
        }
    }
    return false;
}

static bool place_party(Script *script, Level *level, Place centre, Fault *fault)
{
    World world = {.rules = &script->rules};
    Battle *trial = battle_new(&world, level);
    bool placed = trial != NULL;
    for (int party = 0; party <= 1; party++) {
        for (int i = 0; placed && i < level->units.count; i++) {
            Placement *unit = &level->units.items[i];
            if ((unit->team == script->rules.player) == party) {
                placed = party ? place_near(trial, unit, centre) ||
                                     fault_set(fault, "there is no room for the party near (%d, %d)",
                                               centre.x, centre.y)
                               : roster_place(trial, unit, fault);
            }
        }
    }
    placed = world_failed(&world) ? fault_out_of_memory(fault) : placed;
    world_free(&world);
    return placed;
}

bool script_move_party(Script *script, const Level *level, FloorId floor, Fault *fault)
{
    Level *changed = rules_def(&script->rules, DEF_LEVEL, level->def.index);
    const Grid *grid = level->board->grid;
    if (floor == NO_FLOOR && (has_party(script, level) || !level->entries.count)) {
        return true;
    }
    if (!has_party(script, level) && !borrow_party(script, changed)) {
        return fault_out_of_memory(fault);
    }
    floor = floor == NO_FLOOR ? place_floor(grid, level->entries.items[0].at, 0) : floor;
    return place_party(script, changed, place_of(grid, floor), fault);
}
