/** Units that are in no battle yet: new ones, and copies to take into another. */
#include "battle/items.h"
#include "battle/roster.h"
#include "battle/vars.h"

#include <string.h>

static void set_stats(Unit *unit, StatValueList stats)
{
    for (int i = 0; i < stats.count; i++) {
        unit->base_stats[stats.items[i].stat->def.index] = stats.items[i].value;
    }
}

Unit *unit_new(World *world, const UnitType *type)
{
    int stat_count = rules_count(world->rules, DEF_STAT);
    Unit *unit = journal_alloc(&world->journal, 1, sizeof *unit);
    int *stats = journal_alloc(&world->journal, MAX_STATS, sizeof *stats);
    if (!unit || !stats) {
        return NULL;
    }
    *unit = (Unit){
        .index = NO_UNIT,
        .generation = ++world->last_generation,
        .last_attacker = NO_UNIT,
        .label = type->def.label,
        .type = type,
        .ai = type->ai,
        .base_stats = stats,
        .charge = {.target = NO_UNIT, .place = NOWHERE},
    };
    for (int i = 0; i < MAX_STATS; i++) {
        stats[i] = i < stat_count ? unit_type_stat(world->rules, type, i) : UNSET;
    }
    return unit;
}

void unit_derive(const Rules *rules, Unit *unit)
{
    unit->mobility = unit_derive_mobility(rules, unit);
    unit->max_hp = unit_stat(rules, unit, STAT_HP);
    unit->pace = unit_stat(rules, unit, STAT_SPEED);
    unit->hp = int_min(unit->hp, unit->max_hp);
}

static void add_starting_statuses(World *world, Unit *unit, const Placement *placement)
{
    for (int i = 0; i < placement->statuses.count; i++) {
        const Status *status = placement->statuses.items[i];
        Affliction *affliction =
            unit_affliction(unit, status) ? NULL : JOURNAL_APPEND(&world->journal, &unit->statuses);
        if (affliction) {
            *affliction =
                (Affliction){.status = status, .stacks = 1, .turns = status->duration, .source = NO_UNIT};
        }
    }
}

Unit *unit_from_placement(World *world, const Placement *placement)
{
    const UnitType *type = placement->type;
    Unit *unit = unit_new(world, type);
    if (!unit) {
        return NULL;
    }
    unit->name = world_keep_text(world, placement->name);
    unit->label = placement->label ? placement->label : unit->name;
    unit->label = unit->label ? unit->label : type->def.label;
    unit->team = placement->team;
    unit->guest = placement->guest;
    unit->roamer.leads = placement->leader;
    unit->roamer.wander = placement->wander;
    unit->ai = placement->ai ? placement->ai : type->ai;
    set_stats(unit, placement->stats);
    // The placement's items come first, so that they are the ones equipped.
    items_outfit(world, unit, placement->items);
    items_outfit(world, unit, type->items);
    add_starting_statuses(world, unit, placement);
    unit->vars = vars_new(world, 0, type->vars);
    vars_merge(world, unit->vars, placement->vars);
    unit->hp = placement->hp == UNSET ? MAX_AMOUNT : placement->hp;
    if (placement->hp != UNSET) {
        // Asking for more health than its type has makes a tougher unit.
        int lacking = int_max(0, placement->hp - unit_stat(world->rules, unit, STAT_HP));
        unit->base_stats[STAT_HP] = int_min(unit->base_stats[STAT_HP] + lacking, MAX_AMOUNT);
    }
    unit_derive(world->rules, unit);
    return world_failed(world) ? NULL : unit;
}

Unit *unit_copy(World *world, const Unit *unit)
{
    Unit *copy = unit_new(world, unit->type);
    if (!copy) {
        return NULL;
    }
    // The same generation lets a script's handle follow the unit into the next level.
    copy->generation = unit->generation;
    copy->name = unit->name;
    copy->label = unit->label;
    copy->team = unit->team;
    copy->ai = unit->ai;
    copy->hp = unit->hp;
    copy->roamer.leads = unit->roamer.leads;
    copy->vars = unit->vars;
    memcpy(copy->base_stats, unit->base_stats, rules_count(world->rules, DEF_STAT) * sizeof(int));
    for (int i = 0; i < unit->items.count; i++) {
        Holding *holding = JOURNAL_APPEND(&world->journal, &copy->items);
        if (holding) {
            *holding = unit->items.items[i];
        }
    }
    for (int i = 0; i < unit->statuses.count; i++) {
        Affliction old = unit->statuses.items[i];
        Affliction *kept = old.from_aura ? NULL : JOURNAL_APPEND(&world->journal, &copy->statuses);
        if (kept) {
            *kept = (Affliction){.status = old.status,
                                 .stacks = old.stacks,
                                 .turns = old.turns,
                                 .source = NO_UNIT,
                                 .worn = old.worn};
        }
    }
    unit_derive(world->rules, copy);
    return world_failed(world) ? NULL : copy;
}
