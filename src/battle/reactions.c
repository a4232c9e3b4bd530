#include "battle/reactions.h"

#include "battle/ammo.h"
#include "battle/cast.h"
#include "battle/fog.h"
#include "battle/lines.h"
#include "battle/orders.h"
#include "battle/triggers.h"
#include "battle/trip.h"

const char *const REACTION_NAMES[] = {NULL, "counter", "watch"};

const Ability *unit_counter(const Unit *unit)
{
    for (int i = unit_source_count(unit) - 1; i >= 0; i--) {
        TraitSource source = unit_source(unit, i);
        if (source.stacks && source.traits->counter) {
            return source.traits->counter;
        }
    }
    return NULL;
}

/** Whether the aim's user could react with it now. It may call scripts. */
static bool reaction_is_possible(const Battle *battle, const Aim *aim)
{
    const Unit *unit = aim->user;
    const Ability *ability = aim->ability;
    return !battle->over && unit->presence == UNIT_ALIVE && teams_at_war(unit->team, aim->target->team) &&
           !unit_is_held(unit) && !unit->charge.ability && !unit_cooldown(unit, ability) &&
           ammo_suffices(unit, ability) && (!ability->consumes || unit_holding(unit, ability->consumes)) &&
           !check_aim(battle, aim);
}

Aim counter_aim(const Battle *battle, const Unit *unit, FloorId from, const Unit *attacker)
{
    Aim aim = aim_at_unit(unit, unit_counter(unit), from, attacker);
    aim.reaction = REACTION_COUNTER;
    aim.ability = aim.ability && reaction_is_possible(battle, &aim) ? aim.ability : NULL;
    return aim;
}

static void react(Battle *battle, const Aim *aim)
{
    cast_perform(battle, *aim);
    order_pay_for(battle, battle_unit(battle, aim->user->index), aim->ability);
    triggers_settle(battle);
}

void counter_make(Battle *battle, const Aim *attack)
{
    triggers_settle(battle);
    Aim aim = counter_aim(battle, attack->target, attack->target->floor, attack->user);
    if (aim.ability && !world_failed(battle->world)) {
        react(battle, &aim);
    }
}

void watch_set(Battle *battle, Unit *unit, const Ability *ability)
{
    if (unit->watch != ability) {
        WORLD_SET(battle->world, unit->watch, ability);
        battle_emit(battle, EVENT_WATCH, unit)->def = ability ? &ability->def : NULL;
    }
}

bool watch_threatens(const Battle *battle, const Unit *unit)
{
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *other = battle->units.items[i];
        if (other->watch && teams_at_war(other->team, unit->team)) {
            return true;
        }
    }
    return false;
}

static bool notices(const Battle *battle, const Unit *unit, const Unit *mover)
{
    return fog_shows(battle, unit->team, mover) &&
           battle_line(battle, unit, unit->floor, mover, mover->floor, MEDIUM_LIGHT).share;
}

void watch_answer_step(Battle *battle, const Unit *mover)
{
    for (int i = 0; i < battle->units.count && !world_failed(battle->world); i++) {
        Unit *unit = battle->units.items[i];
        Aim aim = aim_at_unit(unit, unit->watch, unit->floor, mover);
        aim.reaction = REACTION_WATCH;
        if (aim.ability && unit_has_ability(unit, aim.ability) && reaction_is_possible(battle, &aim) &&
            notices(battle, unit, mover)) {
            watch_set(battle, unit, NULL);
            react(battle, &aim);
            if (unit_is_rooted(mover)) {
                trip_stop(battle, mover);
            }
        }
    }
}
