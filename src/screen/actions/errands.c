#include "screen/actions/errands.h"

#include "battle/party.h"
#include "game/exploring.h"

static bool give(View *view, const Command *command)
{
    view->selection = NO_SELECTION;
    view->session.ticker.halted = false;
    return session_run(&view->session, command);
}

void errands_click(View *view)
{
    Command go = view->plan.order;
    if (give(view, &go) && game_is_exploring(view->session.game) &&
        !battle_unit(view->session.game->battle, go.unit)->roamer.errand.open) {
        view_notify(view, tr("There is no way there"));
    }
}

static void use(View *view)
{
    Session *session = &view->session;
    Command order;
    bool found = false;
    if (!game_find_at_hand(session->game, &order, &found, &session->error)) {
        session_complain(session, TROUBLE_COMMAND);
        return;
    }
    Fault refusal;
    if (found && game_allows(session->game, &order, &refusal)) {
        give(view, &order);
    } else if (found) {
        view_notify(view, view->plan.at_hand_words.text);
    }
}

static void pass_the_lead(View *view, const Unit *leader)
{
    const Battle *battle = view->session.game->battle;
    for (int step = 1; step < battle->units.count; step++) {
        const Unit *unit = battle->units.items[(leader->index + step) % battle->units.count];
        if (party_has(battle, unit)) {
            Command lead = command_new(COMMAND_LEAD, unit->index);
            give(view, &lead);
            return;
        }
    }
}

bool errands_perform(View *view, const Unit *leader, Action action)
{
    bool explores = view->session.game->battle->exploring;
    if (explores && action.kind == ACTION_USE) {
        use(view);
    } else if (explores && action.kind == ACTION_NEXT_UNIT) {
        pass_the_lead(view, leader);
    } else {
        return false;
    }
    return true;
}
