#include "screen/session/rewind.h"

#include "game/history.h"

#include <limits.h>

/** How many commands came before the player's latest. With none, all of them, which is nothing to undo. */
static size_t before_own_command(const History *history)
{
    for (size_t done = history->done; done-- > 0;) {
        if (!history->moments.items[done].by_ai) {
            return done;
        }
    }
    return history->done;
}

bool rewind_can_undo(const Session *session, Fault *refusal)
{
    return game_can_go_back(session->game, before_own_command(&session->game->history), refusal);
}

static bool sync_if(Session *session, bool changed)
{
    if (changed) {
        session_sync(session);
    }
    return changed;
}

bool rewind_undo(Session *session, Fault *refusal)
{
    return sync_if(session,
                   game_undo_to(session->game, before_own_command(&session->game->history), refusal));
}

bool rewind_can_redo(const Session *session)
{
    return session->game->history.done < session->game->history.moments.count;
}

bool rewind_redo(Session *session, Fault *refusal)
{
    const History *history = &session->game->history;
    bool redone = game_redo(session->game, refusal);
    bool going = redone;
    while (going && rewind_can_redo(session) && history->moments.items[history->done].by_ai) {
        going = game_redo(session->game, refusal);
    }
    return sync_if(session, redone);
}

bool rewind_to_turn(Session *session, int turn, Fault *refusal)
{
    return sync_if(session, game_rewind(session->game, turn, refusal));
}

bool rewind_restart(Session *session, Fault *refusal)
{
    return sync_if(session, game_restart(session->game, refusal));
}

/** Goes back through the player's turns, until `*back` has been counted down to 0 and gives that turn's first
 * order. */
static const Moment *count_back(const Game *game, int *back)
{
    const Moment *found = NULL;
    for (size_t i = game->history.done; i-- > 0 && game->history.moments.items[i].battle == game->battle;) {
        const Moment *moment = &game->history.moments.items[i];
        if (moment->by_ai || !command_is_order(moment->command.kind)) {
            continue;
        }
        if (found && found->turn != moment->turn && (*back)-- == 0) {
            return found;
        }
        found = moment;
    }
    return found && (*back)-- == 0 ? found : NULL;
}

const Moment *rewind_turn(const Session *session, int back)
{
    return count_back(session->game, &back);
}

int rewind_turn_count(const Session *session)
{
    int back = INT_MAX;
    count_back(session->game, &back);
    return INT_MAX - back;
}

void rewind_seek(Session *session, int commands)
{
    // Not all can be undone, so going back means playing again from the start.
    bool starts_again = commands <= session->replayed;
    Game *game =
        starts_again ? script_start_replay(session->script, session->replay, &session->error) : session->game;
    bool same = game != NULL;
    session->replayed = game && starts_again ? 0 : session->replayed;
    while (same && session->replayed < commands) {
        same = replay_run(session->replay, session->replayed++, game, &session->error);
    }
    if (game && starts_again) {
        session_adopt(session, game, false);
    } else {
        session_sync(session);
    }
    session->paused |= commands > 0;
    if (!same) {
        session_complain(session, TROUBLE_REPLAY);
    }
}
