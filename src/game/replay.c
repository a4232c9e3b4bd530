#include "game/replay.h"

#include "game/recording.h"

#include <string.h>

struct Replay {
    json_t *json;
};

static bool stamp_hash(json_t *object, const Game *game, Fault *fault)
{
    GameHash hash;
    return game_hash(game, &hash, fault) &&
           (json_object_set_new(object, "hash", json_string(hash.text)) == 0 || fault_out_of_memory(fault));
}

static bool stamp_hashes(json_t *json, const Game *game, Game *spare, Hooks hooks, Fault *fault)
{
    if (!recording_start(json, spare, game->world.rules, hooks, fault) ||
        !stamp_hash(json_object_get(json, "start"), spare, fault)) {
        return false;
    }
    json_t *commands = recording_commands(json);
    for (size_t i = 0; i < json_array_size(commands); i++) {
        json_t *command = json_array_get(commands, i);
        if (!recording_run(command, spare, fault) || !stamp_hash(command, spare, fault)) {
            return false;
        }
    }
    GameHash played;
    GameHash replayed;
    return game_hash(game, &played, fault) && game_hash(spare, &replayed, fault) &&
           (strcmp(played.text, replayed.text) == 0 ||
            fault_set(fault, "the same commands gave another result; a script keeps state outside `vars`"));
}

char *game_record(const Game *game, Game *spare, Hooks spare_hooks, ModStamp mod, Fault *fault)
{
    json_t *json =
        game_is_idle(game, fault) ? recording_write(game, "replay", mod, RECORDED_COMMANDS, fault) : NULL;
    if (json && !stamp_hashes(json, game, spare, spare_hooks, fault)) {
        json_decref(json);
        return NULL;
    }
    return recording_to_text(json, fault);
}

Replay *replay_open(const char *text, size_t size, Fault *fault)
{
    json_t *json = recording_open(text, size, "replay", fault);
    Replay *replay = json ? malloc(sizeof *replay) : NULL;
    if (replay) {
        replay->json = json;
    } else if (json) {
        json_decref(json);
        fault_out_of_memory(fault);
    }
    return replay;
}

void replay_free(Replay *replay)
{
    if (replay) {
        json_decref(replay->json);
        free(replay);
    }
}

ModStamp replay_mod(const Replay *replay)
{
    return recording_mod(replay->json);
}

int replay_length(const Replay *replay)
{
    return (int)json_array_size(recording_commands(replay->json));
}

static bool check_hash(const json_t *object, const Game *game, Fault *fault)
{
    const char *recorded = json_string_value(json_object_get(object, "hash"));
    GameHash hash;
    return game_hash(game, &hash, fault) && ((recorded && strcmp(recorded, hash.text) == 0) ||
                                             fault_set(fault, "the hash is %s, but %.16s was recorded",
                                                       hash.text, recorded ? recorded : "none"));
}

static bool blame_content(const Replay *replay, const Rules *rules, Fault *fault)
{
    return !recording_has_content(replay->json, rules) &&
           fault_append(fault, "\nThe mod's files have changed since this was recorded.");
}

bool replay_start(const Replay *replay, Game *game, const Rules *rules, Hooks hooks, Fault *fault)
{
    if (recording_start(replay->json, game, rules, hooks, fault) &&
        check_hash(json_object_get(replay->json, "start"), game, fault)) {
        return true;
    }
    fault_prefix(fault, "the start differs: ");
    return blame_content(replay, rules, fault);
}

static bool run_part(const Replay *replay, int number, int most, Game *game, Fault *fault)
{
    json_t *command = json_array_get(recording_commands(replay->json), number);
    if (recording_run_part(command, most, game, fault) &&
        (game->history.ticks_replayed || check_hash(command, game, fault))) {
        return true;
    }
    const char *verb = json_string_value(json_object_get(command, "do"));
    fault_prefix(fault, "command %d (%.20s) differs: ", number + 1, verb ? verb : "?");
    return blame_content(replay, game->world.rules, fault);
}

bool replay_run(const Replay *replay, int number, Game *game, Fault *fault)
{
    return run_part(replay, number, INT_MAX, game, fault);
}

bool replay_is_ticks(const Replay *replay, int number)
{
    const json_t *command = json_array_get(recording_commands(replay->json), number);
    const char *verb = json_string_value(json_object_get(command, "do"));
    return verb && strcmp(verb, COMMAND_NAMES[COMMAND_ADVANCE]) == 0;
}

bool replay_run_tick(const Replay *replay, int *number, Game *game, Fault *fault)
{
    bool ran = run_part(replay, *number, 1, game, fault);
    *number += !game->history.ticks_replayed;
    return ran;
}
