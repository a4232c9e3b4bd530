#include "screen/plan/plan.h"

#include "battle/doors.h"
#include "screen/plan/marks.h"
#include "screen/plan/threats.h"

const Ability *plan_ability(const Plan *plan)
{
    bool has_order = plan->kind == PLAN_ORDER || plan->kind == PLAN_REFUSED;
    return has_order && plan->order.kind == COMMAND_USE ? (const Ability *)plan->order.def : NULL;
}

bool plan_needs_no_aim(const Ability *ability)
{
    return ability->target == TARGET_SELF || ability->range.most == 0;
}

bool plan_can_select(const Battle *battle, const Unit *unit)
{
    Command wait = command_new(COMMAND_WAIT, unit ? unit->index : NO_UNIT);
    return unit && battle_is_human(battle, unit) && !check_order(battle, &wait);
}

Command plan_facing(const Unit *actor, Side side)
{
    Command order = command_new(COMMAND_WAIT, actor->index);
    order.side = side;
    return order;
}

Command plan_interaction(const Battle *battle, const Unit *actor, FloorId floor)
{
    Command order = command_new(COMMAND_INTERACT, actor->index);
    order.place = place_of(battle->grid, floor);
    return order;
}

static Command move_order(const Battle *battle, const Intent *intent)
{
    Command order = command_new(COMMAND_MOVE, intent->actor->index);
    order.place = place_of(battle->grid, intent->floor);
    order.place.z += mobility_resting_height(intent->actor->mobility);
    return order;
}

static Command use_order(const Battle *battle, const Intent *intent, const Ability *ability)
{
    Command order = command_new(COMMAND_USE, intent->actor->index);
    order.def = &ability->def;
    if (intent->floor == NO_FLOOR) {
        order.other = intent->actor->index;
    } else if (intent->pointed && !aims_at_floors(ability)) {
        order.other = intent->pointed->index;
    } else {
        order.place = place_of(battle->grid, intent->floor);
    }
    return order;
}

/** Takes a legal order, and says whether it was. Of refused ones the first is kept, to be explained. */
static bool consider(Plan *plan, const Battle *battle, Command order)
{
    Refusal refusal = check_order(battle, &order);
    bool taken = !refusal || world_failed(battle->world);
    if (taken || plan->kind == PLAN_NONE) {
        plan->kind = taken ? PLAN_ORDER : PLAN_REFUSED;
        plan->order = order;
        plan->refusal = refusal;
        plan->working = order.kind == COMMAND_INTERACT
                            ? interaction_working(battle, plan->intent.actor, plan->intent.floor)
                            : (Working){0};
    }
    return taken;
}

/** A plain click on an enemy spends no item, and uses nothing that is meant for friends. */
static bool is_offered_unasked(const Ability *ability)
{
    return !ability->consumes && !plan_needs_no_aim(ability) && ability->target != TARGET_ALLY &&
           ability->target != TARGET_EMPTY;
}

static bool foresee(Plan *plan, const Battle *battle)
{
    if (plan->kind != PLAN_ORDER || !plan_ability(plan)) {
        return true;
    }
    Aim aim = aim_of_order(battle, &plan->order);
    return world_failed(battle->world) || !cast_describe(battle, &aim, &plan->cast) ||
           cast_forecast(battle, &plan->cast, &plan->forecast);
}

static bool explain_counter(Plan *plan, const Battle *battle)
{
    for (size_t i = 0; i < plan->forecast.count && !world_failed(battle->world); i++) {
        const Outcome *outcome = &plan->forecast.items[i];
        if (outcome->counter.ability) {
            const Unit *unit = battle_unit(battle, outcome->unit);
            Aim aim = aim_at_unit(unit, outcome->counter.ability, unit->floor, plan->intent.actor);
            Forecast unused = {0};
            bool explained = !cast_describe(battle, &aim, &plan->counter) ||
                             cast_forecast(battle, &plan->counter, &unused);
            VEC_FREE(&unused);
            return explained;
        }
    }
    return true;
}

static bool consider_attacks(Plan *plan, const Battle *battle)
{
    AbilitySet abilities;
    unit_abilities(plan->intent.actor, &abilities);
    for (int i = 0; i < abilities.count; i++) {
        if (is_offered_unasked(abilities.items[i]) &&
            consider(plan, battle, use_order(battle, &plan->intent, abilities.items[i]))) {
            if (!foresee(plan, battle) || !forecast_only_heals(&plan->forecast, plan->intent.pointed)) {
                return true;
            }
            plan->kind = PLAN_NONE;
            plan->forecast.count = 0;
        }
    }
    return false;
}

static void choose_unasked(Plan *plan, const Battle *battle)
{
    const Intent *intent = &plan->intent;
    const Unit *pointed = intent->pointed;
    if (pointed && pointed != intent->actor && plan_can_select(battle, pointed)) {
        plan->kind = PLAN_SELECT;
        return;
    }
    if (pointed ? unit_fits(intent->actor, TARGET_ENEMY, pointed) && consider_attacks(plan, battle)
                : consider(plan, battle, move_order(battle, intent))) {
        return;
    }
    Command interaction = plan_interaction(battle, intent->actor, intent->floor);
    // A door that will not open is worth explaining. A click on someone in a doorway is not meant for it.
    bool works = interaction_working(battle, intent->actor, intent->floor).fixture != NULL;
    if (works ? !pointed || pointed == intent->actor : !check_order(battle, &interaction)) {
        plan->kind = PLAN_NONE;
        consider(plan, battle, interaction);
    }
}

static void choose(Plan *plan, const Battle *battle)
{
    const Intent *intent = &plan->intent;
    if (intent->ability && (intent->floor != NO_FLOOR || plan_needs_no_aim(intent->ability))) {
        consider(plan, battle, use_order(battle, intent, intent->ability));
    } else if (intent->floor != NO_FLOOR && battle->exploring) {
        plan_walk(plan, battle);
    } else if (intent->floor != NO_FLOOR && intent->facing) {
        Place to = place_of(battle->grid, intent->floor);
        Side side = place_side_towards(battle_place(battle, intent->actor), to, intent->actor->facing);
        consider(plan, battle, plan_facing(intent->actor, side));
    } else if (intent->floor != NO_FLOOR && intent->interacting) {
        consider(plan, battle, plan_interaction(battle, intent->actor, intent->floor));
    } else if (intent->floor != NO_FLOOR) {
        choose_unasked(plan, battle);
    }
}

/** A door can be worked by the floor on either hand, and is listed once. */
static bool is_worked_already(const Plan *plan, const Battle *battle, const Fixture *fixture)
{
    for (size_t i = 0; i < plan->interactions.count; i++) {
        if (interaction_working(battle, plan->intent.actor, plan->interactions.items[i]).fixture == fixture) {
            return true;
        }
    }
    return false;
}

static Command find_locking(const Battle *battle, const Unit *actor)
{
    Command order = command_new(COMMAND_DOOR, actor->index);
    order.amount = DOOR_LOCKED;
    for (int i = 0; !order.text && i < battle->level->doors.count; i++) {
        order.text =
            door_check(battle, i, DOOR_LOCKED, actor) ? NULL : battle->level->doors.items[i].fixture.name;
    }
    return order;
}

static bool list_interactions(Plan *plan, const Battle *battle)
{
    const Unit *actor = plan->intent.actor;
    FloorScan scan = floor_scan(battle->grid, battle_place(battle, actor), 1, actor->type->size);
    while (floor_scan_next(&scan)) {
        Command order = plan_interaction(battle, actor, scan.floor);
        // Where a script fails it stays on offer, so that trying it shows the error.
        Fault ignored;
        world_open(battle->world);
        Refusal refusal = check_order(battle, &order);
        Working working = interaction_working(battle, actor, scan.floor);
        bool is_offered = working.fixture ? !is_worked_already(plan, battle, working.fixture) : !refusal;
        plan->last_offered = is_offered ? working : plan->last_offered;
        if ((!world_close(battle->world, &ignored) || is_offered) &&
            !VEC_PUSH(&plan->interactions, scan.floor)) {
            return false;
        }
    }
    return true;
}

static bool preview_turns(Plan *plan, const Battle *battle)
{
    const Unit *actor = plan->intent.actor;
    const Ability *ability = plan->kind == PLAN_ORDER ? plan_ability(plan) : plan->intent.ability;
    bool moves = plan->kind == PLAN_ORDER && plan->order.kind == COMMAND_MOVE;
    plan->time = moves ? TIME_MOVE : 0;
    ability = ability && !check_ability(battle, actor, ability) ? ability : NULL;
    plan->time = ability ? ability->time : plan->time;
    int count = timeline_preview(battle, plan->time, ability && ability->charge ? ability : NULL, plan->turns,
                                 MOST_TURNS_FORESEEN);
    plan->turn_count = int_max(0, count);
    plan->next_turn = -1;
    for (int i = count - 1; i > 0; i--) {
        plan->next_turn = plan->turns[i].unit == actor->index && !plan->turns[i].charge ? i : plan->next_turn;
    }
    return count >= 0;
}

bool plan_make(Plan *plan, const Battle *battle, Scene *scene, Intent intent)
{
    plan->intent = intent;
    plan->kind = PLAN_NONE;
    plan->forecast.count = plan->interactions.count = plan->landings.count = 0;
    plan->cast.explains = plan->counter.explains = true;
    plan->script_failed = false;
    plan->turn_count = 0;
    plan->at_hand = NO_FLOOR;
    plan->last_offered = (Working){0};
    plan->locking = intent.actor ? find_locking(battle, intent.actor) : (Command){0};
    bool made = true;
    Fault ignored;
    if (intent.actor) {
        made = battle->exploring || list_interactions(plan, battle);
        world_open(battle->world);
        if (battle->exploring) {
            plan_find_at_hand(plan, battle);
        }
        choose(plan, battle);
        made = made && foresee(plan, battle) && explain_counter(plan, battle);
        plan->script_failed = !world_close(battle->world, &ignored);
        made = made && (battle->level->turns != TURNS_TIMELINE || preview_turns(plan, battle));
    }
    world_open(battle->world);
    made = made && marks_show(plan, battle, scene);
    world_close(battle->world, &ignored);
    return made;
}

void plan_free(Plan *plan)
{
    VEC_FREE(&plan->forecast);
    VEC_FREE(&plan->interactions);
    VEC_FREE(&plan->landings);
    VEC_FREE(&plan->floors);
    VEC_FREE(&plan->dangers);
    cast_free(&plan->cast);
    cast_free(&plan->counter);
}
