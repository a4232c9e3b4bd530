/** Magazines. Every one is full when its unit enters a level. */
#pragma once

#include "battle/battle.h"

/** The ability whose magazine this one draws on, which may be itself; NULL if it needs no ammunition. */
static inline const Ability *ammo_source(const Ability *ability)
{
    const Ability *source = ability->fed_by ? ability->fed_by : ability;
    return source->magazine ? source : NULL;
}

/** The rounds that a reload would add. */
int ammo_missing(const Unit *unit, const Ability *ability);

/** For an ability that has an ammo_source. */
static inline int ammo_left(const Unit *unit, const Ability *ability)
{
    return ammo_source(ability)->magazine - ammo_missing(unit, ability);
}

static inline bool ammo_suffices(const Unit *unit, const Ability *ability)
{
    return !ammo_source(ability) || ammo_left(unit, ability) >= ability->rounds;
}

/** Takes the rounds of one use. */
void ammo_spend(Battle *battle, Unit *unit, const Ability *ability);

void ammo_reload(Battle *battle, Unit *unit, const Ability *ability);
