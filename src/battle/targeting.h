/** What an ability can be aimed at, and what it then covers. */
#pragma once

#include "battle/check.h"

/** An ability aimed from a floor, which for planning need not be the one that its user stands on. */
typedef struct Aim {
    const Unit *user;
    const Ability *ability;
    FloorId from;
    FloorId at;
    const Unit *target; /**< Whoever is on `at`, or NULL. */
    Reaction reaction;
} Aim;

typedef VEC(FloorId) FloorList;

Aim aim_at_floor(const Battle *battle, const Unit *user, const Ability *ability, FloorId from, FloorId at);

static inline Aim aim_at_unit(const Unit *user, const Ability *ability, FloorId from, const Unit *target)
{
    return (Aim){user, ability, from, target == user ? from : target->floor, target, REACTION_NONE};
}

static inline bool aims_at_floors(const Ability *ability)
{
    return ability->target == TARGET_CELL || ability->target == TARGET_EMPTY;
}

/** From a COMMAND_USE. `at` is NO_FLOOR if it names no place on the map. */
Aim aim_of_order(const Battle *battle, const Command *order);

/** Steps to another unit from where the first might stand, as its abilities count them. */
static inline int steps_to_unit(const Battle *battle, const Unit *unit, Place from, const Unit *to)
{
    return unit == to ? 0
                      : int_max(1, steps_between(from, unit->type->size, battle_place(battle, to),
                                                 to->type->size, unit->mobility->diagonals));
}

static inline int battle_distance(const Battle *battle, const Unit *from, const Unit *to)
{
    return steps_to_unit(battle, from, battle_place(battle, from), to);
}

/** Whether `other` is what TARGET_ANY, TARGET_ENEMY, TARGET_ALLY or TARGET_SELF asks for. */
static inline bool unit_fits(const Unit *unit, Target wanted, const Unit *other)
{
    switch (wanted) {
    case TARGET_ENEMY:
        return teams_at_war(unit->team, other->team);
    case TARGET_ALLY:
        return teams_are_friends(unit->team, other->team);
    case TARGET_SELF:
        return unit == other;
    default:
        return true;
    }
}

/** Whether two squares of cells are side by side or corner to corner, with no tall wall or floor between. */
bool footprints_touch(const Grid *grid, FloorId a, int a_size, FloorId b, int b_size);

/** Range, height, walls and the line to the target alone. */
Refusal check_range(const Battle *battle, const Aim *aim);

/** check_range, the kind of target and the ability's own filter. */
Refusal check_aim(const Battle *battle, const Aim *aim);

/** Appends every floor within the ability's range of `from`, whatever is on it. False when out of memory. */
bool floors_in_range(const Battle *battle, const Unit *user, const Ability *ability, FloorId from,
                     FloorList *floors);

/** Appends every floor from which the ability would be in range of the target. False when out of memory. */
bool floors_with_range_to(const Battle *battle, const Unit *user, const Ability *ability, const Unit *target,
                          FloorList *floors);

/** Appends the floors that the ability's area covers. False when out of memory. */
bool floors_in_area(const Battle *battle, const Aim *aim, FloorList *floors);
