/** Every way that a cast can go for one unit, for what sums of ranges cannot tell: wards, falls, kills and
 * counters. */
#pragma once

#include "battle/cast.h"
#include "battle/wards.h"

/** What the weights of a unit's fates add up to, but for rounding. */
enum { ALL_FATES = 1000000000 };

typedef struct Fate {
    int64_t weight;
    int damage;
    FloorId floor;
    bool touched; /**< Any step has happened to it. */
    bool hurt;    /**< A blow has come, even if a ward stopped it all. */
    bool held;    /**< It has gained a status that stops abilities. */
    Wear wear;
} Fate;

/**
 * Replaces Cast.fates. They are exact up to 32 values in a roll and a spread of 128 in all; past that, near
 * ones are merged. False when out of memory.
 */
bool fates_follow(const Battle *battle, Cast *cast, const Unit *unit);

/** Whom the push of a step would run its unit into, or NULL. */
const Unit *fates_obstacle(const Battle *battle, const Step *step);

/** Whether fates_follow added the cause for a fall or a collision. */
bool fates_name_a_mishap(const Cause *cause);
