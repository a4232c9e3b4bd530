#include "battle/wards.h"

#include "battle/statuses.h"

/** The points or the blows that it lasts for; 0 if it does not wear out. */
static int life_of(const Ward *ward)
{
    return ward->points ? ward->points : ward->blows;
}

/** Returns how many there are. */
static int find_wearing(const Unit *unit, Affliction **found)
{
    int count = 0;
    for (int i = unit->statuses.count - 1; i >= 0 && count < MAX_WEARING_WARDS; i--) {
        if (life_of(&unit->statuses.items[i].status->traits.ward)) {
            found[count++] = &unit->statuses.items[i];
        }
    }
    return count;
}

const Def *wards_first(const Rules *rules, const Unit *unit)
{
    for (int i = unit_source_count(unit) - 1; rules->has_wards && i >= 0; i--) {
        TraitSource source = unit_source(unit, i);
        if (source.stacks && ward_is_set(&source.traits->ward)) {
            return source.def;
        }
    }
    return NULL;
}

Wear wards_wear(const Unit *unit)
{
    Affliction *wearing[MAX_WEARING_WARDS];
    Wear wear = {0};
    for (int i = find_wearing(unit, wearing) - 1; i >= 0; i--) {
        wear.worn[i] = wearing[i]->worn;
    }
    return wear;
}

static int left_by(const Battle *battle, const Unit *unit, const Ward *ward, int amount, int source)
{
    if (!ward->change && !ward->percent && !ward->less) {
        return 0;
    }
    int left = int_clamp((int64_t)amount * (100 - ward->percent) / 100 - ward->less, 0, MAX_AMOUNT);
    if (ward->change) {
        int given = left;
        world_call(battle->world, ACCESS_READING,
                   &(HookCall){.hook = ward->change,
                               .unit = unit,
                               .amount = &given,
                               .other = battle_unit(battle, source),
                               .number = &left});
    }
    return left;
}

int wards_apply(const Battle *battle, const Unit *unit, int amount, int source, Wear *wear)
{
    int wearing = 0;
    for (int i = unit_source_count(unit) - 1; i >= 0 && amount > 0; i--) {
        TraitSource from = unit_source(unit, i);
        const Ward *ward = &from.traits->ward;
        if (!from.stacks || !ward_is_set(ward)) {
            continue;
        }
        if (!life_of(ward)) {
            amount = left_by(battle, unit, ward, amount, source);
            continue;
        }
        int *worn = wearing < MAX_WEARING_WARDS ? &wear->worn[wearing++] : NULL;
        if (worn && *worn < life_of(ward)) {
            int stopped = amount - left_by(battle, unit, ward, amount, source);
            stopped = ward->points ? int_min(stopped, ward->points - *worn) : stopped;
            *worn += ward->points ? int_max(0, stopped) : 1;
            amount -= stopped;
        }
    }
    return amount;
}

int wards_take(Battle *battle, Unit *unit, int amount, int source)
{
    Wear wear = wards_wear(unit);
    amount = wards_apply(battle, unit, amount, source, &wear);
    Affliction *wearing[MAX_WEARING_WARDS];
    int count = find_wearing(unit, wearing);
    // From the latest, so that removing one moves none that is still to come.
    for (int i = 0; i < count; i++) {
        WORLD_SET(battle->world, wearing[i]->worn, wear.worn[i]);
        if (wear.worn[i] >= life_of(&wearing[i]->status->traits.ward)) {
            status_remove(battle, unit, wearing[i]->status);
        }
    }
    return amount;
}
