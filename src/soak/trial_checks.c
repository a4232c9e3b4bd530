#include "soak/trial_checks.h"

#include "battle/belief.h"
#include "game/audit.h"
#include "game/autoplay.h"
#include "game/history.h"
#include "soak/buttons.h"
#include "soak/difference.h"

#include <string.h>

typedef VEC(Place) Steps;

static const char *const TWIN_SOURCES[TWIN_COUNT] = {"save", "snapshot"};

static bool has_hash(const Game *game, const GameHash *wanted, const char *otherwise, Fault *fault)
{
    GameHash hash;
    return game_hash(game, &hash, fault) &&
           (strcmp(hash.text, wanted->text) == 0 || fault_set(fault, "%s", otherwise));
}

static bool give(Game *game, const Play *play, Fault *fault)
{
    if (play->panel) {
        return button_press(game, play, fault);
    }
    if (play->kind == PLAY_AI_TURN) {
        return game_step(game, fault);
    }
    return play->kind != PLAY_LEGAL || game_run(game, &play->command, fault);
}

static Check check_refusal(Trial *trial, const Play *play, const GameHash *before)
{
    Fault *fault = &trial->record.fault;
    Verdict verdict = trial_judge(trial, &play->command);
    if (game_run(trial->game, &play->command, fault)) {
        fault_set(fault, "an order that the rulebook refuses was carried out");
        return CHECK_REFUSAL;
    }
    if (verdict == VERDICT_RAISES) {
        return CHECK_RUNS;
    }
    return has_hash(trial->game, before, "a refused order changed the game", fault) ? CHECK_NONE
                                                                                    : CHECK_REFUSAL;
}

/** Asks as `unit:path` does, with no budget. */
static bool preview(const Battle *battle, const Command *move, Steps *steps, Fault *fault)
{
    const Unit *unit = battle_unit(battle, move->unit);
    battle = battle_as_planned(battle, unit);
    Path path;
    if (battle_path_within(battle, unit, battle_floor_for(battle, unit, move->place), COST_UNLIMITED,
                           &path)) {
        return fault_set(fault, "a legal move has no path to preview");
    }
    for (int i = 1; i < path.count; i++) {
        if (path.nodes[i].floor != path.nodes[i - 1].floor &&
            !VEC_PUSH(steps, place_of(battle->grid, path.nodes[i].floor))) {
            return fault_out_of_memory(fault);
        }
    }
    return true;
}

/** A trigger may stop it short. */
static bool follows_preview(const World *world, int unit, const Steps *steps, Fault *fault)
{
    size_t taken = 0;
    for (size_t i = 0; i < world->events.count && taken < steps->count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_ENTER && event->unit == unit) {
            Place step = steps->items[taken++];
            if (event->place.x != step.x || event->place.y != step.y) {
                return fault_set(fault,
                                 "a move left its previewed path: step %zu was to (%d, %d), not (%d, %d)",
                                 taken, event->place.x, event->place.y, step.x, step.y);
            }
        }
    }
    return true;
}

static Check run_play(Trial *trial, Play *play)
{
    Game *game = trial->game;
    Fault *fault = &trial->record.fault;
    size_t done = game->history.done;
    bool previews = play->checks & CHECK_BIT(CHECK_PREVIEW);
    Steps steps = {0};
    Check failed = CHECK_PREVIEW;
    const Battle *battle = game->battle;
    unsigned layout = battle->layout_changes;
    if (!previews || preview(game->battle, &play->command, &steps, fault)) {
        failed = give(game, play, fault) ? CHECK_NONE : CHECK_RUNS;
    }
    // The move itself is one change. More mean that a handler may have sent the unit another way.
    if (!failed && (game->battle != battle || battle->layout_changes - layout > 1)) {
        play->checks &= ~CHECK_BIT(CHECK_PREVIEW);
    } else if (!failed && !follows_preview(&game->world, play->command.unit, &steps, fault)) {
        failed = CHECK_PREVIEW;
    }
    VEC_FREE(&steps);
    play->commands = (int)(game->history.done - done);
    return failed;
}

static bool check_undo(Game *game, Play *play, const GameHash *before, const GameHash *after, Fault *fault)
{
    size_t done = game->history.done - play->commands;
    // Each level on the way back has its own say.
    bool allowed = game_can_go_back(game, done, fault);
    for (size_t i = done + 1; allowed && i < game->history.done; i++) {
        allowed = game->history.moments.items[i].battle == game->battle;
    }
    if (!allowed) {
        play->checks &= ~CHECK_BIT(CHECK_UNDO);
        return true;
    }
    game_go_back(game, done);
    if (!has_hash(game, before, "undo did not bring back the state from before the command", fault)) {
        return false;
    }
    for (int i = 0; i < play->commands; i++) {
        if (!game_redo(game, fault)) {
            return fault_prefix(fault, "redo failed: ");
        }
    }
    return has_hash(game, after, "redo gave another result than the command did", fault);
}

static bool reload(Trial *trial, int twin, Fault *fault)
{
    const Game *game = trial->game;
    char *text = (twin ? game_save_snapshot : game_save)(game, script_mod(trial->script), fault);
    script_close_game(trial->script, trial->twins[twin]);
    trial->twins[twin] = text ? script_restore_game(trial->script, text, strlen(text), fault) : NULL;
    free(text);
    return trial->twins[twin] != NULL;
}

static bool is_alike(const Trial *trial, const Game *copy, const GameHash *wanted, Fault *fault)
{
    return has_hash(copy, wanted, "the hashes differ", fault) ||
           games_explain_difference(trial->game, copy, fault);
}

static bool check_twin(Trial *trial, int twin, const Play *play, const GameHash *after)
{
    Fault *fault = &trial->record.fault;
    Game *follower = trial->twins[twin];
    bool agrees = !follower || (give(follower, play, fault) && is_alike(trial, follower, after, fault));
    if (!agrees) {
        return fault_prefix(fault, "a game loaded from a %s went on differently: ", TWIN_SOURCES[twin]);
    }
    if (!(play->checks & CHECK_BIT(CHECK_SAVE + twin))) {
        return true;
    }
    agrees = reload(trial, twin, fault) && is_alike(trial, trial->twins[twin], after, fault);
    if (agrees && !twin && trial->twins[twin]->history.done != trial->game->history.done) {
        agrees = fault_set(fault, "its undo history is lost, as its commands gave another result");
    }
    return agrees || fault_prefix(fault, "a %s did not load as it was: ", TWIN_SOURCES[twin]);
}

static bool check_replay(const Trial *trial, const GameHash *after, Fault *fault)
{
    char *text = script_record_game(trial->script, trial->game, fault);
    Replay *replay = text ? replay_open(text, strlen(text), fault) : NULL;
    Game *game = replay ? script_start_replay(trial->script, replay, fault) : NULL;
    bool agrees = game != NULL;
    for (int i = 0; agrees && i < replay_length(replay); i++) {
        agrees = replay_run(replay, i, game, fault);
    }
    agrees = agrees && is_alike(trial, game, after, fault);
    script_close_game(trial->script, game);
    replay_free(replay);
    free(text);
    return agrees || fault_prefix(fault, "the replay does not agree: ");
}

static Check check_result(Trial *trial, Play *play, const GameHash *before)
{
    Fault *fault = &trial->record.fault;
    GameHash after;
    bool compares = play->checks >= CHECK_BIT(CHECK_UNDO) || trial->twins[0] || trial->twins[1];
    if (compares && !game_hash(trial->game, &after, fault)) {
        return CHECK_RUNS;
    }
    if ((play->checks & CHECK_BIT(CHECK_INVARIANTS)) && !game_audit(trial->game, fault)) {
        return CHECK_INVARIANTS;
    }
    if ((play->checks & CHECK_BIT(CHECK_UNDO)) && !check_undo(trial->game, play, before, &after, fault)) {
        return CHECK_UNDO;
    }
    for (int twin = 0; twin < TWIN_COUNT; twin++) {
        if (!check_twin(trial, twin, play, &after)) {
            return (Check)(CHECK_SAVE + twin);
        }
    }
    bool replays = !(play->checks & CHECK_BIT(CHECK_REPLAY)) || check_replay(trial, &after, fault);
    return replays ? CHECK_NONE : CHECK_REPLAY;
}

Check trial_perform(Trial *trial, Play *play)
{
    GameHash before;
    bool compares = play->kind == PLAY_ILLEGAL || (play->checks & CHECK_BIT(CHECK_UNDO));
    if (compares && !game_hash(trial->game, &before, &trial->record.fault)) {
        return CHECK_RUNS;
    }
    if (play->kind != PLAY_LEGAL || play->command.kind != COMMAND_MOVE) {
        play->checks &= ~CHECK_BIT(CHECK_PREVIEW);
    }
    Check failed = play->kind == PLAY_ILLEGAL ? check_refusal(trial, play, &before) : run_play(trial, play);
    return failed ? failed : check_result(trial, play, &before);
}
