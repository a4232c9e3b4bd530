#include "battle/check.h"

#include "base/text.h"
#include "battle/ammo.h"
#include "battle/belief.h"
#include "battle/party.h"
#include "battle/targeting.h"
#include "battle/triggers.h"
#include "battle/workings.h"

const char *refusal_text(Refusal refusal)
{
    static const char *const TEXTS[] = {
        [REFUSAL_NONE] = TEXT("nothing stops it"),
        [REFUSAL_BATTLE_OVER] = TEXT("the battle is over"),
        [REFUSAL_NOT_ITS_TURN] = TEXT("it is not its turn"),
        [REFUSAL_EXPLORING] = TEXT("there are no turns while the party explores"),
        [REFUSAL_GONE] = TEXT("it is no longer in the battle"),
        [REFUSAL_HAS_MOVED] = TEXT("it has already moved this turn"),
        [REFUSAL_HAS_ACTED] = TEXT("it has already used an ability this turn"),
        [REFUSAL_HELD] = TEXT("a status stops it"),
        [REFUSAL_NO_SUCH_PLACE] = TEXT("there is no such place"),
        [REFUSAL_ALREADY_THERE] = TEXT("it is already there"),
        [REFUSAL_CANNOT_STAND] = TEXT("it cannot stand there"),
        [REFUSAL_OUT_OF_REACH] = TEXT("that is out of its reach"),
        [REFUSAL_LACKS_ABILITY] = TEXT("it does not have that ability"),
        [REFUSAL_COOLING_DOWN] = TEXT("the ability is cooling down"),
        [REFUSAL_NO_AMMO] = TEXT("it must reload first"),
        [REFUSAL_BROKEN] = TEXT("it is broken"),
        [REFUSAL_TARGET_GONE] = TEXT("the target is no longer in the battle"),
        [REFUSAL_UNSEEN] = TEXT("its team sees no unit there"),
        [REFUSAL_NEEDS_UNIT] = TEXT("no unit is there"),
        [REFUSAL_NEEDS_ENEMY] = TEXT("the target must be an enemy"),
        [REFUSAL_NEEDS_ALLY] = TEXT("the target must be an ally"),
        [REFUSAL_NEEDS_SELF] = TEXT("it can only target itself"),
        [REFUSAL_NEEDS_EMPTY] = TEXT("the cell must be empty"),
        [REFUSAL_TOO_NEAR] = TEXT("the target is too near"),
        [REFUSAL_TOO_FAR] = TEXT("the target is out of range"),
        [REFUSAL_TOO_HIGH] = TEXT("the difference in height is too great"),
        [REFUSAL_WALL_BETWEEN] = TEXT("a wall or a floor is in the way"),
        [REFUSAL_NO_LINE_OF_FIRE] = TEXT("there is no line of fire"),
        [REFUSAL_NO_LINE_OF_SIGHT] = TEXT("there is no line of sight"),
        [REFUSAL_FILTERED] = TEXT("the ability does not allow that target"),
        [REFUSAL_NOTHING_THERE] = TEXT("there is nothing to interact with"),
        [REFUSAL_LACKS_ITEM] = TEXT("it does not have that item"),
        [REFUSAL_NOT_WEARABLE] = TEXT("the item has no slot"),
        [REFUSAL_NO_SUCH_DOOR] = TEXT("there is no such door"),
        [REFUSAL_NOT_BY_HAND] = TEXT("it does not move by hand"),
        [REFUSAL_ALREADY_SO] = TEXT("the door is that way already"),
        [REFUSAL_LOCKED] = TEXT("it is locked"),
        [REFUSAL_NO_KEY] = TEXT("that takes its key"),
        [REFUSAL_DOORWAY_FILLED] = TEXT("a unit is in the doorway"),
        [REFUSAL_WAY_BLOCKED] = TEXT("something is in the way"),
        [REFUSAL_OUT_OF_MEMORY] = TEXT("out of memory"),
    };
    return TEXTS[refusal];
}

static Refusal check_turn(const Battle *battle, const Unit *unit)
{
    if (battle->over) {
        return REFUSAL_BATTLE_OVER;
    }
    if (!unit || unit->presence != UNIT_ALIVE) {
        return REFUSAL_GONE;
    }
    if (battle->exploring) {
        return party_has(battle, unit) ? REFUSAL_NONE : REFUSAL_EXPLORING;
    }
    return unit->turn.open ? REFUSAL_NONE : REFUSAL_NOT_ITS_TURN;
}

static Refusal check_move(const Battle *battle, const Unit *unit, Place place, Path *path)
{
    if (!unit_can_move(unit)) {
        return unit->turn.moved ? REFUSAL_HAS_MOVED : REFUSAL_HELD;
    }
    FloorId to = battle_floor_for(battle, unit, place);
    if (to == NO_FLOOR) {
        return REFUSAL_NO_SUCH_PLACE;
    }
    if (to == unit->floor) {
        return REFUSAL_ALREADY_THERE;
    }
    SearchResult result = battle_path(battle, unit, to, path);
    if (result != SEARCH_NO_WAY) {
        return result == SEARCH_FOUND ? REFUSAL_NONE : REFUSAL_OUT_OF_MEMORY;
    }
    Mover mover = battle_planner(battle, unit);
    return path_footing(battle->grid, &mover, to) ? REFUSAL_CANNOT_STAND : REFUSAL_OUT_OF_REACH;
}

Refusal check_ability(const Battle *battle, const Unit *unit, const Ability *ability)
{
    Refusal refusal = check_turn(battle, unit);
    if (refusal) {
        return refusal;
    }
    if (!unit_has_ability(unit, ability)) {
        return ability->consumes ? REFUSAL_LACKS_ITEM : REFUSAL_LACKS_ABILITY;
    }
    if (battle->exploring && ability->charge) {
        return REFUSAL_EXPLORING;
    }
    if (battle->exploring ? unit_is_held(unit) : !unit_can_act(unit)) {
        return unit->turn.acted ? REFUSAL_HAS_ACTED : REFUSAL_HELD;
    }
    if (!ammo_suffices(unit, ability)) {
        return REFUSAL_NO_AMMO;
    }
    return unit_cooldown(unit, ability) ? REFUSAL_COOLING_DOWN : REFUSAL_NONE;
}

static Refusal check_use(const Battle *battle, const Unit *unit, const Command *order)
{
    Refusal refusal = check_ability(battle, unit, (const Ability *)order->def);
    Aim aim = aim_of_order(battle, order);
    return refusal ? refusal : check_aim(battle, &aim);
}

static Refusal check_interaction(const Battle *battle, const Unit *unit, Place place)
{
    FloorId floor = place_floor(battle->grid, place, 0);
    if (floor == NO_FLOOR) {
        return REFUSAL_NO_SUCH_PLACE;
    }
    Working working = interaction_working(battle, unit, floor);
    if (working.fixture) {
        return working.refusal;
    }
    int size = unit->type->size;
    if (steps_between(battle_place(battle, unit), size, place_of(battle->grid, floor), 1,
                      unit->mobility->diagonals || battle->exploring) > 1) {
        return REFUSAL_OUT_OF_REACH;
    }
    if (!footprints_touch(battle->grid, unit->floor, size, floor, 1)) {
        return REFUSAL_WALL_BETWEEN;
    }
    return triggers_answer_interaction(battle, unit, floor) ? REFUSAL_NONE : REFUSAL_NOTHING_THERE;
}

Refusal check_wearing(const Unit *unit, const Item *item)
{
    if (!unit_holding(unit, item)) {
        return REFUSAL_LACKS_ITEM;
    }
    return item->slot ? REFUSAL_NONE : REFUSAL_NOT_WEARABLE;
}

Refusal check_order_on(const Battle *battle, const Command *order, Path *path)
{
    const Unit *unit = battle_unit(battle, order->unit);
    Refusal refusal = check_turn(battle, unit);
    if (refusal) {
        return refusal;
    }
    if (battle->exploring && (order->kind == COMMAND_MOVE || order->kind == COMMAND_WAIT)) {
        return REFUSAL_EXPLORING;
    }
    switch (order->kind) {
    case COMMAND_MOVE:
        return check_move(battle, unit, order->place, path);
    case COMMAND_USE:
        return check_use(battle, unit, order);
    case COMMAND_INTERACT:
        return check_interaction(battle, unit, order->place);
    case COMMAND_DOOR:
        return fixture_check_door_order(battle, order);
    case COMMAND_EQUIP:
        return check_wearing(unit, (const Item *)order->def);
    default:
        return REFUSAL_NONE;
    }
}

static const Battle *as_its_team_knows(const Battle *battle, const Command *order)
{
    const Unit *unit = battle->fog ? battle_unit(battle, order->unit) : NULL;
    return unit ? battle_as_planned(battle, unit) : battle;
}

Refusal check_order_with_path(const Battle *battle, const Command *order, Path *path)
{
    return check_order_on(as_its_team_knows(battle, order), order, path);
}

Refusal check_order(const Battle *battle, const Command *order)
{
    Path path;
    return check_order_with_path(battle, order, &path);
}

static void describe_order(const Battle *battle, const Command *order, Fault *fault)
{
    const Unit *unit = battle_unit(battle, order->unit);
    const Unit *target = battle_unit(battle, order->other);
    fault_set(fault, "\"%s\" cannot %s", unit ? unit->name : "nobody", command_verb(order));
    if (order->def || order->text) {
        fault_append(fault, " \"%s\"", order->def ? order->def->name : order->text);
    }
    if (target) {
        fault_append(fault, " on \"%s\"", target->name);
    } else if (place_is_set(order->place)) {
        fault_append(fault, " %s (%d, %d)", order->kind == COMMAND_MOVE ? "to" : "at", order->place.x,
                     order->place.y);
    }
    fault_append(fault, ": ");
}

bool check_explain(const Battle *battle, const Command *order, Refusal refusal, Fault *fault)
{
    const Unit *unit = battle_unit(battle, order->unit);
    battle = as_its_team_knows(battle, order);
    describe_order(battle, order, fault);
    if (refusal == REFUSAL_NO_SUCH_PLACE) {
        Fault cause;
        place_fault(battle->grid, order->place, &cause);
        return fault_append(fault, "%s", cause.text);
    }
    Fault missing;
    if (refusal == REFUSAL_NO_SUCH_DOOR &&
        level_find_fixture(battle->level, FIXTURE_DOOR, order->text, &missing) == NO_FIXTURE) {
        return fault_append(fault, "%s", missing.text);
    }
    if (refusal == REFUSAL_CANNOT_STAND) {
        Mover mover = battle_planner(battle, unit);
        return battle_explain_footing(battle->grid, &mover, battle_floor_for(battle, unit, order->place),
                                      fault);
    }
    fault_append(fault, "%s", refusal_text(refusal));
    if (refusal == REFUSAL_NOT_ITS_TURN && battle->active != NO_UNIT) {
        fault_append(fault, ", but that of \"%s\"", battle_unit(battle, battle->active)->name);
    }
    return false;
}
