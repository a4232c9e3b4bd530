#include "soak/trial.h"

#include "battle/check.h"
#include "battle/party.h"
#include "game/exploring.h"
#include "soak/trial_checks.h"

#include <string.h>

static const char *name_of(const Trial *trial, int index)
{
    const Unit *unit = battle_unit(trial->game->battle, index);
    return unit ? unit->name : NULL;
}

Play trial_play(const Trial *trial, PlayKind kind, Command command)
{
    return (Play){.kind = kind,
                  .command = command,
                  .unit = name_of(trial, command.unit),
                  .other = name_of(trial, command.other)};
}

static bool find_index(const Trial *trial, const char *name, int *index)
{
    const Unit *unit = name ? battle_unit_named(trial->game->battle, name) : NULL;
    *index = unit ? unit->index : NO_UNIT;
    return unit || !name;
}

bool trial_command(const Trial *trial, const Play *play, Command *command)
{
    *command = play->command;
    return find_index(trial, play->unit, &command->unit) && find_index(trial, play->other, &command->other);
}

static bool story_allows(const Game *game, const Command *command)
{
    if (game_is_asking(game)) {
        return command->kind == COMMAND_ANSWER &&
               command->amount < question_answer_count(&game->story.question);
    }
    const TalkLine *line = game_open_talk(game);
    return (command->kind == COMMAND_REPLY && line && command->amount < line->replies.count) ||
           (command->kind == COMMAND_PROCEED && game_can_proceed(game));
}

static bool walk_is_allowed(const Game *game, const Command *command)
{
    const Battle *battle = game->battle;
    const Unit *unit = battle_unit(battle, command->unit);
    return command->kind == COMMAND_ADVANCE || (command->kind == COMMAND_LEAD && party_has(battle, unit)) ||
           (command->kind == COMMAND_GO && battle_floor_for(battle, unit, command->place) != NO_FLOOR);
}

Verdict trial_judge(const Trial *trial, const Command *command)
{
    Game *game = trial->game;
    if (game_is_asking(game) || !command_is_order(command->kind)) {
        return story_allows(game, command) || (game_is_exploring(game) && walk_is_allowed(game, command))
                   ? VERDICT_LEGAL
                   : VERDICT_ILLEGAL;
    }
    Fault fault;
    world_open(&game->world);
    Refusal refusal = check_order(game->battle, command);
    if (!world_close(&game->world, &fault)) {
        return VERDICT_RAISES;
    }
    return refusal ? VERDICT_ILLEGAL : VERDICT_LEGAL;
}

static bool keep_name(Case *record, const char **name)
{
    const char *given = *name;
    *name = given ? arena_copy_text(&record->names, given) : NULL;
    return *name || !given;
}

bool trial_take(Trial *trial, Play play)
{
    Case *record = &trial->record;
    const Battle *battle = trial->game->battle;
    trial_command(trial, &play, &play.command);
    play.level = battle->level;
    trial->advances += play.command.kind == COMMAND_ADVANCE;
    play.by_active = play.command.unit == battle->active;
    if (keep_name(record, &play.unit) && keep_name(record, &play.other) && VEC_PUSH(&record->plays, play)) {
        record->failed = trial_perform(trial, &record->plays.items[record->plays.count - 1]);
    } else {
        fault_out_of_memory(&record->fault);
        record->failed = CHECK_RUNS;
    }
    return !record->failed;
}

bool trial_open(Trial *trial, Script *script, const Level *level, int64_t seed, CheckSet checks)
{
    *trial = (Trial){.script = script, .record = {.level = level, .seed = seed}};
    trial->game = script_start_game(script, level, seed, &trial->record.fault);
    if (!trial->game) {
        trial->record.failed = CHECK_RUNS;
        return false;
    }
    return trial_take(trial, (Play){.kind = PLAY_CHECKS, .checks = checks});
}

void trial_close(Trial *trial)
{
    script_close_game(trial->script, trial->game);
    for (int i = 0; i < TWIN_COUNT; i++) {
        script_close_game(trial->script, trial->twins[i]);
    }
    VEC_FREE(&trial->record.plays);
    arena_free(&trial->record.names);
}

Signature case_signature(const Case *failed)
{
    const char *text = failed->fault.text;
    const char *end = strstr(text, ": ");
    Signature signature;
    snprintf(signature.text, sizeof signature.text, "%d %.*s", (int)failed->failed,
             (int)(end ? (size_t)(end - text) : strcspn(text, "\n")), text);
    return signature;
}
