#include "game/history.h"

bool game_can_go_back(const Game *game, size_t done, Fault *fault)
{
    const History *history = &game->history;
    UndoRule rule = game->battle->level->undo;
    if (!game_is_idle(game, fault)) {
        return false;
    }
    if (done >= history->done) {
        return fault_set(fault, "there is nothing to undo");
    }
    if (rule == UNDO_NEVER) {
        return fault_set(fault, "this level allows no undo");
    }
    for (size_t i = done; rule != UNDO_ALWAYS && i < history->done; i++) {
        const Moment *moment = &history->moments.items[i];
        if (rule == UNDO_SAFE && moment->rolled) {
            return fault_set(fault, "this level allows no undo once the dice are rolled");
        }
        if (rule == UNDO_TURN && (moment->battle != game->battle || moment->turn <= game->battle->turns)) {
            return fault_set(fault, "this level allows undo only within a turn");
        }
    }
    return true;
}

void game_go_back(Game *game, size_t done)
{
    if (done < game->history.done) {
        journal_rewind(&game->world.journal, game->history.moments.items[done].before);
        game->history.done = done;
        game->version++;
        game->world.events.count = 0;
    }
}

static bool go_back_if_allowed(Game *game, size_t done, Fault *fault)
{
    if (!game_can_go_back(game, done, fault)) {
        return false;
    }
    game_go_back(game, done);
    return true;
}

bool game_undo(Game *game, Fault *fault)
{
    return go_back_if_allowed(game, game->history.done ? game->history.done - 1 : 0, fault);
}

bool game_redo(Game *game, Fault *fault)
{
    History *history = &game->history;
    size_t count = history->moments.count;
    if (history->done == count) {
        return fault_set(fault, "there is nothing to redo");
    }
    Moment moment = history->moments.items[history->done];
    bool done = game_run_as(game, &moment.command, moment.by_ai, fault);
    history->moments.count = count;
    return done;
}

/** How many commands had been given when the party last came into this level. */
static size_t level_start(const Game *game)
{
    size_t done = game->history.done;
    while (done > 0 && game->history.moments.items[done - 1].battle == game->battle) {
        done--;
    }
    return done;
}

bool game_rewind(Game *game, int turn, Fault *fault)
{
    const History *history = &game->history;
    size_t done = level_start(game);
    int first = done < history->done ? history->moments.items[done].turn : game->battle->turns + 1;
    int last = game->battle->turns + !game->battle->over;
    if (turn < first || turn > last) {
        return fault_set(fault, "cannot rewind to turn %d: the turns that are kept run from %d to %d", turn,
                         first, last);
    }
    while (done < history->done && history->moments.items[done].turn < turn) {
        done++;
    }
    return done == history->done || go_back_if_allowed(game, done, fault);
}

bool game_restart(Game *game, Fault *fault)
{
    if (!game_is_idle(game, fault)) {
        return false;
    }
    size_t done = level_start(game);
    if (done > 0 || !game->history.first_state) {
        game_go_back(game, done);
        return true;
    }
    // The level's start was lost with the history, so enter it afresh with the party that the save had.
    Command travel = command_new(COMMAND_TRAVEL, NO_UNIT);
    travel.def = &game->battle->level->def;
    game_go_back(game, 0);
    return game_run(game, &travel, fault);
}
