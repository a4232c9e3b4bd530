#include "battle/statuses.h"

#include "base/numbers.h"
#include "battle/districts.h"
#include "battle/roster.h"
#include "battle/targeting.h"

#include <string.h>

static void announce(Battle *battle, EventKind kind, Unit *unit, Affliction affliction)
{
    Event *event = battle_emit(battle, kind, unit);
    event->def = &affliction.status->def;
    event->amount = affliction.stacks;
    event->other = affliction.source;
    unit_refresh(battle, unit);
}

static void append(Battle *battle, Unit *unit, Affliction affliction)
{
    Affliction *added = JOURNAL_APPEND(&battle->world->journal, &unit->statuses);
    if (added) {
        *added = affliction;
        announce(battle, EVENT_STATUS_ADDED, unit, affliction);
    }
}

void status_add(Battle *battle, Unit *unit, const Status *status, int turns, int source)
{
    Affliction added = {status, 1, turns == UNSET ? status->duration : turns, source, unit->turn.open,
                        false,  0};
    Affliction *old = unit_affliction(unit, status);
    if (!old) {
        append(battle, unit, added);
        return;
    }
    // What an aura gave counts for nothing here: the new one outlasts it.
    if (!old->from_aura) {
        if (status->stacking == STACKING_KEEP) {
            return;
        }
        added.stacks = int_min(old->stacks + (status->stacking == STACKING_ADD), status->max_stacks);
        if (old->turns == 0 || added.turns == 0) {
            added.turns = 0;
        } else if (status->stacking == STACKING_EXTEND || old->turns > added.turns) {
            added.turns =
                int_min(old->turns + (status->stacking == STACKING_EXTEND ? added.turns : 0), MAX_AMOUNT);
            added.fresh = old->fresh;
        }
    }
    WORLD_SET(battle->world, *old, added);
    announce(battle, EVENT_STATUS_ADDED, unit, added);
}

void status_remove(Battle *battle, Unit *unit, const Status *status)
{
    const Affliction *affliction = unit_affliction(unit, status);
    if (affliction) {
        Affliction removed = *affliction;
        JOURNAL_REMOVE(&battle->world->journal, &unit->statuses, (int)(affliction - unit->statuses.items));
        announce(battle, EVENT_STATUS_REMOVED, unit, removed);
    }
}

void statuses_tick(Battle *battle, Unit *unit)
{
    // A tick may add and remove statuses, so go by those that it had to begin with.
    int count = unit->statuses.count;
    Affliction *had = count ? ARENA_NEW(&battle->world->scratch, Affliction, count) : NULL;
    if (!had) {
        battle->world->journal.exhausted |= count > 0;
        return;
    }
    memcpy(had, unit->statuses.items, count * sizeof *had);
    for (int i = 0; i < count && unit->presence == UNIT_ALIVE; i++) {
        if (had[i].status->tick && unit_affliction(unit, had[i].status)) {
            HookCall call = {
                .hook = had[i].status->tick, .unit = unit, .other = battle_unit(battle, had[i].source)};
            world_call(battle->world, ACCESS_HANDLER, &call);
        }
    }
}

void statuses_age(Battle *battle, Unit *unit)
{
    for (int i = 0; i < unit->statuses.count && !world_failed(battle->world); i++) {
        Affliction *affliction = &unit->statuses.items[i];
        if (affliction->fresh) {
            WORLD_SET(battle->world, affliction->fresh, false);
        } else if (affliction->turns > 1) {
            WORLD_SET(battle->world, affliction->turns, affliction->turns - 1);
        } else if (affliction->turns == 1) {
            status_remove(battle, unit, affliction->status);
            i--;
        }
    }
}

typedef struct Beacon {
    const Unit *unit;
    const Aura *aura;
} Beacon;

typedef struct Beacons {
    const Battle *battle;
    VEC(Beacon) list;
    Districts districts;
} Beacons;

static Cells cells_reached(const void *context, int index)
{
    const Beacons *beacons = context;
    Beacon beacon = beacons->list.items[index];
    return cells_around(battle_place(beacons->battle, beacon.unit),
                        int_min(beacon.aura->range, GRID_MAX_SIDE) + MAX_UNIT_SIZE);
}

static const DistrictLink *beacons_near(const Beacons *beacons, const Unit *unit)
{
    return districts_at(&beacons->districts, battle_place(beacons->battle, unit));
}

static bool find_beacons(const Battle *battle, Beacons *beacons)
{
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        for (int j = 0; unit->presence == UNIT_ALIVE && j < unit_source_count(unit); j++) {
            TraitSource source = unit_source(unit, j);
            // A status that came from an aura has none of its own, or two units could keep each other's
            // alive.
            if (!source.stacks || !source.traits->aura.status ||
                (source.def->kind == DEF_STATUS &&
                 unit_affliction(unit, (const Status *)source.def)->from_aura)) {
                continue;
            }
            if (!VEC_PUSH(&beacons->list, (Beacon){unit, &source.traits->aura})) {
                return false;
            }
        }
    }
    return true;
}

static bool reaches(const Battle *battle, Beacon beacon, const Unit *unit)
{
    return unit_fits(beacon.unit, beacon.aura->affects, unit) &&
           battle_distance(battle, beacon.unit, unit) <= beacon.aura->range;
}

static bool is_sustained(const Battle *battle, const Beacons *beacons, const Unit *unit, const Status *status)
{
    for (const DistrictLink *link = beacons_near(beacons, unit); link; link = link->next) {
        Beacon beacon = beacons->list.items[link->thing];
        if (beacon.aura->status == status && reaches(battle, beacon, unit)) {
            return true;
        }
    }
    return false;
}

static void update_unit(Battle *battle, const Beacons *beacons, Unit *unit)
{
    for (int i = unit->statuses.count - 1; i >= 0; i--) {
        Affliction affliction = unit->statuses.items[i];
        if (affliction.from_aura && !is_sustained(battle, beacons, unit, affliction.status)) {
            status_remove(battle, unit, affliction.status);
        }
    }
    for (const DistrictLink *link = beacons_near(beacons, unit); link && unit->presence == UNIT_ALIVE;
         link = link->next) {
        Beacon beacon = beacons->list.items[link->thing];
        if (!unit_affliction(unit, beacon.aura->status) && reaches(battle, beacon, unit)) {
            append(battle, unit, (Affliction){beacon.aura->status, 1, 0, beacon.unit->index, false, true, 0});
        }
    }
}

void auras_update(Battle *battle)
{
    Beacons beacons = {.battle = battle};
    Arena arena = {0};
    battle->world->journal.exhausted |=
        !find_beacons(battle, &beacons) || !districts_sort(&beacons.districts, &arena, battle->grid,
                                                           (int)beacons.list.count, cells_reached, &beacons);
    for (int i = 0; i < battle->units.count && !world_failed(battle->world); i++) {
        if (battle->units.items[i]->presence == UNIT_ALIVE) {
            update_unit(battle, &beacons, battle->units.items[i]);
        }
    }
    VEC_FREE(&beacons.list);
    arena_free(&arena);
}
