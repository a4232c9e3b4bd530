/** Traits that change damage before it lands. Forecasts and execution both go through wards_apply. */
#pragma once

#include "battle/battle.h"

/** Only a unit's first so many wards that wear out are in effect. The rest wait their turn. */
enum { MAX_WEARING_WARDS = 4 };

/** Affliction.worn of each of a unit's wards that wear out, in order. */
typedef struct Wear {
    int worn[MAX_WEARING_WARDS];
} Wear;

static inline bool ward_is_set(const Ward *ward)
{
    return ward->change || ward->percent || ward->less || ward->points || ward->blows;
}

/** The first thing that gives the unit a ward, or NULL. */
const Def *wards_first(const Rules *rules, const Unit *unit);

Wear wards_wear(const Unit *unit);

/** What is left of a blow after the unit's wards: its statuses' from the latest, its items', its type's. It
 * changes only `wear`. */
int wards_apply(const Battle *battle, const Unit *unit, int amount, int source, Wear *wear);

/** The same for a real blow, which ends the statuses that it wears out. */
int wards_take(Battle *battle, Unit *unit, int amount, int source);
