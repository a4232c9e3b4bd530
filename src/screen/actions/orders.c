#include "screen/actions/orders.h"

#include "screen/actions/errands.h"
#include "screen/hud/hud.h"
#include "screen/view/planning.h"
#include "screen/words/describe.h"

static void give(View *view, Command command)
{
    view->selection = NO_SELECTION;
    view->inventory_open &= command.kind == COMMAND_EQUIP;
    view->chosen = command.kind == COMMAND_REPLY ? view->chosen : NO_UNIT;
    session_run(&view->session, &command);
}

static void give_choice(View *view, CommandKind kind, int choice)
{
    Command command = command_new(kind, NO_UNIT);
    command.amount = choice;
    give(view, command);
}

static void choose_unit(View *view, const Unit *unit)
{
    view->chosen = unit->index;
    view->selection = NO_SELECTION;
    scene_reveal(view->session.scene, unit->floor);
}

void orders_click(View *view)
{
    if (view->session.thinking) {
        return;
    }
    const Plan *plan = &view->plan;
    const Ability *foreseen = plan->kind == PLAN_ORDER ? plan_ability(plan) : NULL;
    FloorId foreseen_at = plan->intent.floor;
    view_plan(view);
    const Ability *ability = plan_ability(plan);
    bool aiming = view->selection.ability || view->selection.interacting;
    if (plan->kind == PLAN_SELECT) {
        choose_unit(view, plan->intent.pointed);
    } else if (plan->kind == PLAN_ORDER && plan->order.kind == COMMAND_GO) {
        errands_click(view);
    } else if (plan->kind != PLAN_ORDER || plan->intent.floor == NO_FLOOR) {
        view->selection.inspected = aiming ? NO_UNIT : view->pointed;
    } else if (ability && !aiming && (ability != foreseen || plan->intent.floor != foreseen_at)) {
        // Nothing is used that the player has neither picked nor seen the forecast of.
        view->selection.ability = ability;
    } else {
        give(view, plan->order);
    }
}

static void arm(View *view, const Unit *actor, const Ability *ability)
{
    bool again = view->selection.ability == ability;
    view->selection = NO_SELECTION;
    view->inventory_open = false;
    if (!again) {
        view->selection.ability = ability;
    } else if (plan_needs_no_aim(ability)) {
        Command order = command_new(COMMAND_USE, actor->index);
        order.def = &ability->def;
        order.other = actor->index;
        give(view, order);
    }
}

static void interact(View *view, const Unit *actor)
{
    const FloorList *floors = &view->plan.interactions;
    const Battle *battle = view->session.game->battle;
    if (floors->count == 1 && view->plan.last_offered.refusal) {
        view_notify(view, describe_working(&view->plan.last_offered).text);
    } else if (floors->count == 1) {
        give(view, plan_interaction(battle, actor, floors->items[0]));
    } else {
        view->selection = (Selection){.interacting = !view->selection.interacting, .inspected = NO_UNIT};
    }
}

static void end_phase(View *view, const Unit *actor)
{
    const Game *game = view->session.game;
    const Battle *battle = game->battle;
    const Team *team = actor->team;
    int round = battle->round;
    while (actor && actor->team == team && game->battle == battle && battle->round == round &&
           !game_is_asking(game) && !view->session.trouble) {
        give(view, command_new(COMMAND_WAIT, actor->index));
        actor = battle_unit(battle, battle->active);
    }
}

static void choose_next_unit(View *view, const Unit *actor)
{
    const Battle *battle = view->session.game->battle;
    for (int step = 1; step <= battle->units.count; step++) {
        const Unit *unit = battle->units.items[(actor->index + step) % battle->units.count];
        if (plan_can_select(battle, unit)) {
            choose_unit(view, unit);
            return;
        }
    }
}

static void face(View *view, const Unit *actor, int side)
{
    if (side == UNSET) {
        view->selection = (Selection){.facing = !view->selection.facing, .inspected = NO_UNIT};
    } else {
        give(view, plan_facing(actor, side));
    }
}

static void press_panel_button(View *view, Action action)
{
    const PanelRow *row = panel_mod_button(view, action);
    if (row) {
        give(view, panel_row_command(row));
    }
}

static void perform_order(View *view, const Unit *actor, Action action)
{
    Command equip = command_new(COMMAND_EQUIP, actor->index);
    switch (action.kind) {
    case ACTION_ARM:
        arm(view, actor, (const Ability *)action.def);
        break;
    case ACTION_INTERACT:
        interact(view, actor);
        break;
    case ACTION_LOCK:
        if (view->plan.locking.text) {
            give(view, view->plan.locking);
        }
        break;
    case ACTION_EQUIP:
        equip.def = action.def;
        equip.amount = action.number;
        give(view, equip);
        break;
    case ACTION_END_TURN:
        give(view, command_new(COMMAND_WAIT, actor->index));
        break;
    case ACTION_FACE:
        face(view, actor, action.number);
        break;
    case ACTION_END_PHASE:
        end_phase(view, actor);
        break;
    case ACTION_NEXT_UNIT:
        choose_next_unit(view, actor);
        break;
    case ACTION_INVENTORY:
        view->inventory_open = !view->inventory_open;
        view->selection = NO_SELECTION;
        view->page = 0;
        break;
    default:
        break;
    }
}

static void focus(View *view, int index)
{
    const ShownUnit *shown = scene_unit(view->session.scene, index);
    const Unit *unit = session_unit(&view->session, index);
    if (view->selection.ability && view->plan.kind == PLAN_ORDER && view->pointed == index) {
        give(view, view->plan.order);
    } else if (view_actor(view) && plan_can_select(view->session.game->battle, unit)) {
        choose_unit(view, unit);
    } else if (shown) {
        view->selection.inspected = index;
        scene_centre_on(view->session.scene, shown->floor, true);
    }
}

void orders_perform(View *view, Action action)
{
    switch (action.kind) {
    case ACTION_FOCUS:
        focus(view, action.number);
        break;
    case ACTION_PANEL_BUTTON:
        press_panel_button(view, action);
        break;
    case ACTION_ANSWER:
    case ACTION_REPLY:
        give_choice(view, action.kind == ACTION_ANSWER ? COMMAND_ANSWER : COMMAND_REPLY, action.number);
        break;
    case ACTION_PROCEED:
        give(view, command_new(COMMAND_PROCEED, NO_UNIT));
        break;
    default:
        if (view_actor(view) && !errands_perform(view, view_actor(view), action)) {
            perform_order(view, view_actor(view), action);
        }
    }
}
