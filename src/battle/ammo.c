#include "battle/ammo.h"

static Magazine *magazine_of(const Unit *unit, const Ability *ability)
{
    for (int i = 0; i < unit->magazines.count; i++) {
        if (unit->magazines.items[i].ability == ammo_source(ability)) {
            return &unit->magazines.items[i];
        }
    }
    return NULL;
}

int ammo_missing(const Unit *unit, const Ability *ability)
{
    const Magazine *magazine = magazine_of(unit, ability);
    // A save may be from before the magazine was made smaller.
    return magazine ? int_min(magazine->spent, magazine->ability->magazine) : 0;
}

void ammo_spend(Battle *battle, Unit *unit, const Ability *ability)
{
    if (!ammo_source(ability)) {
        return;
    }
    Magazine *magazine = magazine_of(unit, ability);
    if (magazine) {
        WORLD_SET(battle->world, magazine->spent, magazine->spent + ability->rounds);
    } else if ((magazine = JOURNAL_APPEND(&battle->world->journal, &unit->magazines))) {
        *magazine = (Magazine){ammo_source(ability), ability->rounds};
    }
}

void ammo_reload(Battle *battle, Unit *unit, const Ability *ability)
{
    const Magazine *magazine = magazine_of(unit, ability);
    if (magazine) {
        Event *event = battle_emit(battle, EVENT_RELOAD, unit);
        event->def = &magazine->ability->def;
        event->amount = ammo_missing(unit, ability);
        JOURNAL_REMOVE(&battle->world->journal, &unit->magazines, (int)(magazine - unit->magazines.items));
    }
}
