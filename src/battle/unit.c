#include "battle/unit.h"

#include "base/numbers.h"

TraitSource unit_source(const Unit *unit, int number)
{
    if (number == 0) {
        return (TraitSource){&unit->type->def, &unit->type->traits, 1};
    }
    if (number <= unit->items.count) {
        const Holding *holding = &unit->items.items[number - 1];
        const Item *item = holding->item;
        return (TraitSource){&item->def, &item->traits, holding->equipped || !item->slot};
    }
    const Affliction *affliction = &unit->statuses.items[number - 1 - unit->items.count];
    return (TraitSource){&affliction->status->def, &affliction->status->traits, affliction->stacks};
}

const Mobility *unit_derive_mobility(const Rules *rules, const Unit *unit)
{
    for (int i = unit_source_count(unit) - 1; i >= 0; i--) {
        TraitSource source = unit_source(unit, i);
        if (source.stacks && source.traits->mobility) {
            return source.traits->mobility;
        }
    }
    return rules->default_mobility;
}

static bool set_has(const AbilitySet *set, const Ability *ability)
{
    for (int i = 0; i < set->count; i++) {
        if (set->items[i] == ability) {
            return true;
        }
    }
    return false;
}

static bool set_add(AbilitySet *set, const Ability *ability)
{
    if (!ability || set_has(set, ability)) {
        return true;
    }
    if (set->count == MAX_UNIT_ABILITIES) {
        return false;
    }
    set->items[set->count++] = ability;
    return true;
}

bool unit_abilities(const Unit *unit, AbilitySet *abilities)
{
    bool fit = true;
    abilities->count = 0;
    for (int i = 0; fit && i < unit_source_count(unit); i++) {
        TraitSource source = unit_source(unit, i);
        for (int j = 0; fit && source.stacks && j < source.traits->abilities.count; j++) {
            const Ability *ability = source.traits->abilities.items[j];
            fit = set_add(abilities, ability) &&
                  set_add(abilities, ability->fed_by ? ability->fed_by->reload : ability->reload);
        }
    }
    for (int i = 0; fit && i < unit->items.count; i++) {
        fit = set_add(abilities, unit->items.items[i].item->use);
    }
    return fit;
}

bool unit_check_abilities(const Unit *unit, Fault *fault)
{
    AbilitySet abilities;
    return unit_abilities(unit, &abilities) ||
           fault_set(fault, "\"%s\" has too many abilities and usable items; the limit is %d",
                     unit->name ? unit->name : unit->type->def.name, MAX_UNIT_ABILITIES);
}

bool unit_has_ability(const Unit *unit, const Ability *ability)
{
    if (ability->consumes) {
        return unit_holding(unit, ability->consumes) != NULL;
    }
    AbilitySet abilities;
    unit_abilities(unit, &abilities);
    return set_has(&abilities, ability);
}

int unit_cooldown(const Unit *unit, const Ability *ability)
{
    for (int i = 0; i < unit->cooldowns.count; i++) {
        if (unit->cooldowns.items[i].ability == ability) {
            return int_max(0, unit->cooldowns.items[i].ready_turn - unit->turns_taken);
        }
    }
    return 0;
}

Holding *unit_holding(const Unit *unit, const Item *item)
{
    for (int i = 0; i < unit->items.count; i++) {
        if (unit->items.items[i].item == item) {
            return &unit->items.items[i];
        }
    }
    return NULL;
}

Holding *unit_equipped(const Unit *unit, const Def *slot)
{
    for (int i = 0; i < unit->items.count; i++) {
        Holding *holding = &unit->items.items[i];
        if (holding->equipped && holding->item->slot == slot) {
            return holding;
        }
    }
    return NULL;
}

Affliction *unit_affliction(const Unit *unit, const Status *status)
{
    for (int i = 0; i < unit->statuses.count; i++) {
        if (unit->statuses.items[i].status == status) {
            return &unit->statuses.items[i];
        }
    }
    return NULL;
}

static bool is_stopped(const Unit *unit, bool moving)
{
    for (int i = 0; i < unit->statuses.count; i++) {
        const Status *status = unit->statuses.items[i].status;
        if (moving ? status->stops_moves : status->stops_abilities) {
            return true;
        }
    }
    return false;
}

bool unit_can_move(const Unit *unit)
{
    return unit->turn.open && !unit->turn.moved && !is_stopped(unit, true);
}

bool unit_can_act(const Unit *unit)
{
    return unit->turn.open && !unit->turn.acted && !is_stopped(unit, false);
}

bool unit_is_held(const Unit *unit)
{
    return is_stopped(unit, false);
}

bool unit_is_rooted(const Unit *unit)
{
    return is_stopped(unit, true);
}
