/** Saves and replays. The seeds are played afresh, so that they follow the format. */
#include "fuzz/target.h"

#include "base/numbers.h"
#include "game/history.h"
#include "soak/choose.h"

#include <string.h>

enum { COMMANDS_PLAYED_ON = 6, MOST_REPLAY_STEPS = 2000, EARLY = 6, LATE = 50 };

static const char *const LEVELS[][2] = {
    {"keep", "moat"},   {"keep", "arena"},   {"wilds", "mists"},   {"works", "works"},
    {"chaos", "night"}, {"chaos", "phases"}, {"burrow", "burrow"}, {"company", "camp"},
};

static void keep_text(Rig *rig, char *text, Inputs *seeds)
{
    rig_require(rig, text, "a game can be written");
    rig_keep(rig, input_of(text), seeds);
    free(text);
}

static void gather_games(Rig *rig, Inputs *seeds, bool replays)
{
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        Script *script = rig_mod(rig, LEVELS[i][0]);
        const Level *level = script_level(script, LEVELS[i][1], &rig->fault);
        Trial trial;
        rig_require(rig, level && trial_open(&trial, script, level, 1, 0), "the tests' levels start");
        Chooser chooser = chooser_seeded((int64_t)i);
        Play play;
        for (int step = 0; step < (replays ? LATE / 2 : LATE) && chooser_next(&chooser, &trial, &play);
             step++) {
            trial_take(&trial, play);
            if (!replays && step == EARLY) {
                keep_text(rig, game_save(trial.game, script_mod(script), &rig->fault), seeds);
            }
        }
        keep_text(rig,
                  replays ? script_record_game(script, trial.game, &rig->fault)
                          : game_save_snapshot(trial.game, script_mod(script), &rig->fault),
                  seeds);
        chooser_free(&chooser);
        trial_close(&trial);
    }
}

static void gather_saves(Rig *rig, Inputs *seeds)
{
    gather_games(rig, seeds, false);
}

static void gather_replays(Rig *rig, Inputs *seeds)
{
    gather_games(rig, seeds, true);
}

/** The one that the heading names, or else any. */
static Script *mod_for(Rig *rig, Input input)
{
    char heading[128];
    snprintf(heading, sizeof heading, "%.*s", (int)input.size, input.bytes);
    size_t i = 0;
    while (i + 1 < COUNT_OF(LEVELS) && !strstr(heading, LEVELS[i][0])) {
        i++;
    }
    return rig_mod(rig, LEVELS[i][0]);
}

static bool run_save(Rig *rig, Input input)
{
    Script *script = mod_for(rig, input);
    Game *game = script_restore_game(script, input.bytes, input.size, &rig->fault);
    if (game) {
        if (game_undo(game, &rig->fault)) {
            game_redo(game, &rig->fault);
        }
        rig_play_on(rig, script, game, COMMANDS_PLAYED_ON);
    }
    script_close_game(script, game);
    return game;
}

static bool run_replay(Rig *rig, Input input)
{
    Script *script = mod_for(rig, input);
    Replay *replay = replay_open(input.bytes, input.size, &rig->fault);
    Game *game = replay ? script_start_replay(script, replay, &rig->fault) : NULL;
    bool agrees = game;
    // It goes on past a wrong hash, as a file with its hashes edited too would.
    for (int i = 0, steps = 0; game && i < replay_length(replay) && steps < MOST_REPLAY_STEPS; steps++) {
        agrees &= replay_is_ticks(replay, i) ? replay_run_tick(replay, &i, game, &rig->fault)
                                             : replay_run(replay, i++, game, &rig->fault);
    }
    if (game) {
        rig_play_on(rig, script, game, 0);
    }
    script_close_game(script, game);
    replay_free(replay);
    return agrees;
}

const FuzzTarget SAVE_TARGET = {"save", gather_saves, run_save, 150};
const FuzzTarget REPLAY_TARGET = {"replay", gather_replays, run_replay, 60};
