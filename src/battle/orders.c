#include "battle/orders.h"

#include "battle/ammo.h"
#include "battle/cast.h"
#include "battle/doors.h"
#include "battle/fog.h"
#include "battle/items.h"
#include "battle/lines.h"
#include "battle/reactions.h"
#include "battle/timeline.h"
#include "battle/triggers.h"
#include "battle/trip.h"
#include "battle/vars.h"
#include "battle/workings.h"

static void resolve_move(Battle *battle, Unit *unit, const Path *path)
{
    World *world = battle->world;
    WORLD_SET(world, unit->turn.moved, true);
    WORLD_SET(world, unit->turn.time, unit->turn.time + TIME_MOVE);
    WORLD_SET(world, battle->actions, battle->actions + 1);
    trip_follow(battle, unit, path, battle_budget(battle, unit));
}

static void start_cooldown(World *world, Unit *unit, const Ability *ability)
{
    for (int i = unit->cooldowns.count - 1; i >= 0; i--) {
        if (unit->cooldowns.items[i].ready_turn <= unit->turns_taken) {
            JOURNAL_REMOVE(&world->journal, &unit->cooldowns, i);
        }
    }
    Cooldown *cooldown = JOURNAL_APPEND(&world->journal, &unit->cooldowns);
    if (cooldown) {
        *cooldown = (Cooldown){ability, unit->turns_taken + 1 + ability->cooldown};
    }
}

void order_pay_for(Battle *battle, Unit *unit, const Ability *ability)
{
    if (ability->cooldown) {
        start_cooldown(battle->world, unit, ability);
    }
    if (ability->consumes) {
        item_take(battle, unit, ability->consumes, 1);
    }
    ammo_spend(battle, unit, ability);
}

static void start_charge(Battle *battle, Unit *unit, const Aim *aim)
{
    const Ability *ability = aim->ability;
    Charge charge = {ability, aims_at_floors(ability) ? NO_UNIT : aim->target->index,
                     place_of(battle->grid, aim->at),
                     battle->clock + timeline_delay(ability->charge, unit->pace)};
    WORLD_SET(battle->world, unit->charge, charge);
    cast_announce(battle, EVENT_CHARGE, aim);
}

/** Shows the user's team what was in the way. */
static void fizzle(Battle *battle, const Aim *aim)
{
    const Unit *user = aim->user;
    if (aim->at == NO_FLOOR) {
        return;
    }
    cast_announce(battle, EVENT_USE, aim);
    if (aim->target && aim->target->presence == UNIT_ALIVE) {
        battle_emit(battle, EVENT_MISS, aim->target)->other = user->index;
    }
    Medium medium = aim->ability->needs == NEEDS_SIGHT ? MEDIUM_LIGHT : MEDIUM_SHOTS;
    Line line = battle_line(battle, user, user->floor, aim->target, aim->at, medium);
    Space space = battle_space(battle);
    CrossingList crossings = {0};
    battle->world->journal.exhausted |= !sight_trace(&space, line.from, line.to, medium, 0, &crossings);
    size_t stop = 0;
    while (stop < crossings.count &&
           (crossings.items[stop].kind == CROSSING_CELL || crossings.items[stop].passes)) {
        stop++;
    }
    fog_glimpse(battle, user->team, stop < crossings.count ? crossings.items[stop].floor : aim->at);
    VEC_FREE(&crossings);
}

static void resolve_use(Battle *battle, Unit *unit, const Command *order, bool thwarted)
{
    World *world = battle->world;
    Aim aim = aim_of_order(battle, order);
    const Ability *ability = aim.ability;
    const Unit *provoked = NULL;
    if (thwarted) {
        fizzle(battle, &aim);
    } else if (ability->charge) {
        start_charge(battle, unit, &aim);
    } else {
        provoked = cast_perform(battle, aim);
    }
    WORLD_SET(world, battle->actions, battle->actions + 1);
    if (unit->turn.open) {
        WORLD_SET(world, unit->turn.acted, true);
        WORLD_SET(world, unit->turn.time, unit->turn.time + ability->time);
    }
    order_pay_for(battle, unit, ability);
    if (provoked) {
        aim.target = provoked;
        counter_make(battle, &aim);
    }
}

static void resolve_wait(Battle *battle, Unit *unit, int side)
{
    if (side != UNSET) {
        WORLD_SET(battle->world, unit->facing, (Side)side);
    }
    WORLD_SET(battle->world, unit->turn.waited, true);
}

static void resolve_interaction(Battle *battle, Unit *unit, Place place)
{
    FloorId floor = place_floor(battle->grid, place, 0);
    Working working = interaction_working(battle, unit, floor);
    WORLD_SET(battle->world, unit->facing,
              place_side_towards(battle_place(battle, unit), place, unit->facing));
    if (working.fixture) {
        working_perform(battle, unit, working);
    } else {
        *world_emit(battle->world, EVENT_INTERACT) = interaction_event(battle, unit, floor);
    }
}

bool order_resolve(Battle *battle, const Command *order, Fault *fault)
{
    Path path;
    Refusal refusal = check_order_with_path(battle, order, &path);
    if (refusal) {
        return check_explain(battle, order, refusal, fault);
    }
    // Its team believed that it could be done. A move finds out step by step.
    bool thwarted = battle->fog && order->kind != COMMAND_MOVE && check_order_on(battle, order, &path);
    Unit *unit = battle_unit(battle, order->unit);
    if (battle->active != unit->index && !battle->exploring) {
        WORLD_SET(battle->world, battle->active, unit->index);
    }
    vars_merge(battle->world, unit->vars, order->value);
    if (order->kind == COMMAND_MOVE) {
        resolve_move(battle, unit, &path);
    } else if (order->kind == COMMAND_USE) {
        resolve_use(battle, unit, order, thwarted);
    } else if (thwarted) {
        return true;
    } else if (order->kind == COMMAND_WAIT) {
        resolve_wait(battle, unit, order->side);
    } else if (order->kind == COMMAND_INTERACT) {
        resolve_interaction(battle, unit, order->place);
    } else if (order->kind == COMMAND_DOOR) {
        door_change(battle, level_find_fixture(battle->level, FIXTURE_DOOR, order->text, NULL),
                    (DoorState)order->amount, unit);
    } else {
        item_wear(battle, unit, (const Item *)order->def, order->amount != 0);
    }
    return true;
}
