#include "battle/changes.h"

#include "base/numbers.h"
#include "battle/ammo.h"
#include "battle/body_changes.h"
#include "battle/check.h"
#include "battle/explore.h"
#include "battle/goals.h"
#include "battle/ground.h"
#include "battle/health.h"
#include "battle/items.h"
#include "battle/lights.h"
#include "battle/pickups.h"
#include "battle/reactions.h"
#include "battle/roster.h"
#include "battle/smoke.h"
#include "battle/standing.h"
#include "battle/statuses.h"
#include "battle/stride.h"
#include "battle/talk.h"
#include "battle/trip.h"
#include "battle/vars.h"
#include "battle/workings.h"
#include "battle/wreck.h"

static bool teleport(Battle *battle, Unit *unit, Place place, Fault *fault)
{
    FloorId floor = battle_landing(battle, battle_mover(battle, unit), unit->name, place, fault);
    if (floor != NO_FLOOR) {
        trip_teleport(battle, unit, floor);
    }
    return floor != NO_FLOOR;
}

static bool walk(Battle *battle, Unit *unit, Place place, Fault *fault)
{
    FloorId floor = battle_landing(battle, battle_mover(battle, unit), unit->name, place, fault);
    if (floor == NO_FLOOR) {
        return false;
    }
    Path path;
    SearchResult result = battle_route(battle, unit, floor, COST_UNLIMITED, &path);
    if (result == SEARCH_FOUND) {
        trip_follow(battle, unit, &path, COST_UNLIMITED);
    } else if (result == SEARCH_NO_WAY) {
        // A scene must go on wherever the player has left the other units.
        trip_teleport(battle, unit, floor);
    }
    return result != SEARCH_OUT_OF_MEMORY || fault_out_of_memory(fault);
}

static bool wear(Battle *battle, Unit *unit, const Command *change, Fault *fault)
{
    Refusal refusal = check_wearing(unit, (const Item *)change->def);
    if (refusal) {
        return check_explain(battle, change, refusal, fault);
    }
    item_wear(battle, unit, (const Item *)change->def, change->amount != 0);
    return true;
}

static bool change_unit(Battle *battle, Unit *unit, const Command *change, Fault *fault)
{
    World *world = battle->world;
    switch (change->kind) {
    case COMMAND_HURT:
        unit_hurt(battle, unit, change->amount, change->other);
        break;
    case COMMAND_HEAL:
        unit_heal(battle, unit, change->amount, change->other);
        break;
    case COMMAND_PUSH:
        trip_push(battle, unit, (Side)change->side, change->amount, change->other);
        break;
    case COMMAND_TELEPORT:
        return teleport(battle, unit, change->place, fault);
    case COMMAND_WALK:
        return walk(battle, unit, change->place, fault);
    case COMMAND_STOP:
        trip_stop(battle, unit);
        stride_halt(battle, unit);
        break;
    case COMMAND_FACE:
        WORLD_SET(world, unit->facing, (Side)change->side);
        battle_emit(battle, EVENT_UNIT_CHANGED, unit);
        break;
    case COMMAND_SET_STAT:
        WORLD_SET(world, unit->base_stats[change->def->index], change->amount);
        unit_refresh(battle, unit);
        break;
    case COMMAND_SET_TEAM:
        roster_change_team(battle, unit, change->team);
        break;
    case COMMAND_SET_AI:
        WORLD_SET(world, unit->ai, change->ai);
        break;
    case COMMAND_ADD_STATUS:
        status_add(battle, unit, (const Status *)change->def, change->amount < 0 ? UNSET : change->amount,
                   change->other);
        break;
    case COMMAND_REMOVE_STATUS:
        status_remove(battle, unit, (const Status *)change->def);
        break;
    case COMMAND_GIVE:
        item_give(battle, unit, (const Item *)change->def, change->amount);
        break;
    case COMMAND_TAKE:
        item_take(battle, unit, (const Item *)change->def, change->amount);
        break;
    case COMMAND_RELOAD:
        ammo_reload(battle, unit, (const Ability *)change->def);
        break;
    case COMMAND_WATCH:
        watch_set(battle, unit, (const Ability *)change->def);
        break;
    case COMMAND_WEAR:
        return wear(battle, unit, change, fault);
    default:
        roster_withdraw(battle, unit, UNIT_AWAY);
        battle_emit(battle, EVENT_REMOVE, unit);
        break;
    }
    return true;
}

static bool bring_on(Battle *battle, Unit *unit, const Command *change, Fault *fault)
{
    if (!unit) {
        return fault_out_of_memory(fault);
    }
    FloorId floor = battle_landing(battle, roster_newcomer(battle, unit), unit->label, change->place, fault);
    if (floor == NO_FLOOR || !roster_admit(battle, unit, floor, change->side, fault)) {
        return false;
    }
    roster_announce(battle, EVENT_SPAWN, unit);
    return true;
}

/** A copy takes over, as when the party comes back to a level. */
static bool rejoin(Battle *battle, const Unit *unit, const Command *change, Fault *fault)
{
    Unit *copy = unit_copy(battle->world, unit);
    if (copy) {
        copy->guest = unit->guest;
        copy->hp = int_clamp(copy->hp, 1, copy->max_hp);
    }
    return bring_on(battle, copy, change, fault);
}

static bool spawn(Battle *battle, const Command *change, Fault *fault)
{
    Placement placement = {
        .name = change->text,
        .label = world_keep_text(battle->world, change->speaker),
        .type = (const UnitType *)change->def,
        .team = change->team,
        .hp = change->amount > 0 ? change->amount : UNSET,
        .ai = change->ai,
        .guest = change->key.kind == VALUE_BOOLEAN && change->key.integer,
        .vars = change->value,
    };
    return bring_on(battle, unit_from_placement(battle->world, &placement), change, fault);
}

static bool change_floor(Battle *battle, const Command *change, Fault *fault)
{
    bool anywhere = !place_is_set(change->place);
    FloorId floor = anywhere ? pickup_random_floor(battle) : place_floor(battle->grid, change->place, 0);
    if (floor == NO_FLOOR) {
        return anywhere || place_fault(battle->grid, change->place, fault);
    }
    if (change->kind == COMMAND_PLACE_PICKUP) {
        pickup_place(battle, change->def, floor);
    } else if (change->kind == COMMAND_BLAST) {
        Event *event = battle_emit(battle, EVENT_BLAST, battle_unit(battle, change->other));
        event->to = place_of(battle->grid, floor);
        event->place = event->unit == NO_UNIT ? event->to : event->place;
        event->amount = change->amount;
    } else if (change->kind == COMMAND_REMOVE_PICKUP) {
        pickup_remove(battle, floor);
    } else if (change->kind == COMMAND_ADD_SMOKE) {
        smoke_spread(battle, floor, change);
    } else {
        return ground_change(battle, floor, change, fault);
    }
    return true;
}

static bool set_var(World *world, const Command *change, Fault *fault)
{
    if (!vars_check_value(world, value_table(change->amount), 0, fault) ||
        !vars_check_value(world, change->value, vars_table(world, change->amount)->depth + 1, fault)) {
        return false;
    }
    vars_set(world, change->amount, change->key, change->value);
    world->unjudged |= event_bit(EVENT_CUSTOM);
    return true;
}

bool event_is_a_mods(const Def *event, Fault *fault)
{
    return event->index > EVENT_CUSTOM ||
           fault_set(fault, "only the engine raises \"%s\"; declare an event of your own with sortie.event",
                     event->name);
}

static bool raise_event(Battle *battle, const Command *change, Fault *fault)
{
    if (!event_is_a_mods(change->def, fault)) {
        return false;
    }
    Value data = change->value;
    if (!value_keep(&data, &battle->world->scratch)) {
        return fault_out_of_memory(fault);
    }
    Event *event = battle_emit(battle, EVENT_CUSTOM, battle_unit(battle, change->unit));
    event->def = change->def;
    event->data = data;
    return true;
}

static bool plan_journey(Battle *battle, const Level *level, const char *entry, Fault *fault)
{
    if (entry && !level_entry(level, entry)) {
        fault->text[0] = '\0';
        return level_explain_missing_entry(level, entry, fault);
    }
    WORLD_SET(battle->world, battle->world->journey, (Journey){level, world_keep_text(battle->world, entry)});
    return true;
}

bool change_apply(Battle *battle, const Command *change, Fault *fault)
{
    if (change->kind <= COMMAND_REMOVE) {
        Unit *unit = battle_unit(battle, change->unit);
        return unit->presence != UNIT_ALIVE || change_unit(battle, unit, change, fault);
    }
    if (change->kind == COMMAND_REJOIN) {
        const Unit *unit = battle_unit(battle, change->unit);
        return unit->presence == UNIT_ALIVE || rejoin(battle, unit, change, fault);
    }
    if (change->kind >= COMMAND_GO && change->kind <= COMMAND_AFTER) {
        return explore_change(battle, change, fault);
    }
    if (change->kind >= COMMAND_SPAWN_BODY && change->kind <= COMMAND_IMPULSE) {
        return body_change_apply(battle, change, fault);
    }
    switch (change->kind) {
    case COMMAND_SPAWN:
        return spawn(battle, change, fault);
    case COMMAND_SET_DOOR:
    case COMMAND_SEND_PLATFORM:
        return fixture_change(battle, change, fault);
    case COMMAND_ADD_LIGHT:
    case COMMAND_REMOVE_LIGHT:
    case COMMAND_SET_AMBIENT:
        return lights_change(battle, change, fault);
    case COMMAND_DAMAGE:
        return wreck_damage(battle, change, fault);
    case COMMAND_SET_VAR:
        return set_var(battle->world, change, fault);
    case COMMAND_RAISE:
        return raise_event(battle, change, fault);
    case COMMAND_FINISH:
        battle_finish(battle, change->team);
        return true;
    case COMMAND_TRAVEL:
        return plan_journey(battle, (const Level *)change->def, change->text, fault);
    case COMMAND_PLAY:
        world_queue_scene(battle->world, (const Routine *)change->def, change->unit);
        return true;
    case COMMAND_TALK:
        return talk_say(battle, change, fault);
    case COMMAND_FORCE_DICE:
        return world_force_dice(battle->world, change->value, fault);
    default:
        return change_floor(battle, change, fault);
    }
}
