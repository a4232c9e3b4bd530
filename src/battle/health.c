#include "battle/health.h"

#include "base/numbers.h"
#include "battle/pickups.h"
#include "battle/roster.h"
#include "battle/wards.h"

static void change_hp(Battle *battle, Unit *unit, EventKind kind, int hp, int amount, int source)
{
    WORLD_SET(battle->world, unit->hp, hp);
    Event *event = battle_emit(battle, kind, unit);
    event->amount = amount;
    event->other = source;
}

void unit_hurt(Battle *battle, Unit *unit, int amount, int source)
{
    if (wards_first(battle_rules(battle), unit)) {
        amount = wards_take(battle, unit, amount, source);
        // Losing a status can cost it its footing, and so its life.
        if (unit->presence != UNIT_ALIVE) {
            return;
        }
    }
    if (source != NO_UNIT && source != unit->index) {
        WORLD_SET(battle->world, unit->last_attacker, source);
    }
    change_hp(battle, unit, EVENT_HURT, int_max(0, unit->hp - amount), amount, source);
    if (unit->hp == 0) {
        unit_kill(battle, unit, source);
    }
}

void unit_heal(Battle *battle, Unit *unit, int amount, int source)
{
    amount = int_min(amount, unit->max_hp - unit->hp);
    change_hp(battle, unit, EVENT_HEAL, unit->hp + amount, amount, source);
}

void unit_kill(Battle *battle, Unit *unit, int source)
{
    WORLD_SET(battle->world, unit->hp, 0);
    roster_withdraw(battle, unit, UNIT_DEAD);
    battle_emit(battle, EVENT_DEATH, unit)->other = source;
    for (int i = 0; i < unit->type->drops.count; i++) {
        const Drop *drop = &unit->type->drops.items[i];
        if (drop->chance >= 100 || world_roll(battle->world, 1, 100) <= drop->chance) {
            pickup_drop(battle, drop->item ? &drop->item->def : &drop->pickup->def, unit->floor);
        }
    }
}
