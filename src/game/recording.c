#include "game/recording.h"

#include "content/json.h"
#include "game/exploring.h"
#include "game/snapshot.h"

#include <string.h>

void recording_walk_command(Node node, Command *command, bool *by_ai)
{
    command->kind = (CommandKind)archive_word(node, "do", (int)command->kind, COMMAND_NAMES);
    snapshot_unit_index(node, "unit", &command->unit, MAX_UNITS_EVER);
    snapshot_unit_index(node, "other", &command->other, MAX_UNITS_EVER);
    archive_place(node, "at", &command->place);
    archive_optional(node, "amount", &command->amount, UNSET, -MAX_AMOUNT, MAX_AMOUNT);
    archive_optional(node, "side", &command->side, UNSET, 0, SIDE_COUNT - 1);
    if (node_is_read(node) ? json_object_get(node.json, "kind") != NULL : command->def != NULL) {
        int kind = archive_word(node, "kind", command->def ? (int)command->def->kind : 0, DEF_KIND_NAMES);
        command->def = archive_def(node, "name", (DefKind)kind, command->def, true);
    }
    command->team = archive_def(node, "team", DEF_TEAM, command->team, false);
    command->ai = archive_def(node, "ai", DEF_AI, command->ai, false);
    archive_text(node, "speaker", &command->speaker);
    archive_text(node, "text", &command->text);
    archive_key(node, "key", &command->key);
    archive_value(node, "value", &command->value);
    archive_bool(node, "by_ai", by_ai);
}

static void write_start(Node root, const Game *game)
{
    const History *history = &game->history;
    Node start = archive_object(root, "start");
    if (!history->first_state) {
        int64_t seed = game->seed;
        archive_def(start, "level", DEF_LEVEL, history->first_level, true);
        archive_int64(start, "seed", &seed, 0, 0);
    } else if (json_object_set_new(start.json, "state",
                                   json_parse(history->first_state, strlen(history->first_state), 0,
                                              &(json_error_t){0})) != 0) {
        archive_fail(root, "out of memory");
    }
}

static void write_commands(Node root, const History *history)
{
    int count = (int)history->done;
    Node commands = archive_list(root, "commands", &count);
    for (int i = 0; i < count && !node_failed(root); i++) {
        Moment moment = history->moments.items[i];
        recording_walk_command(archive_item(commands, i), &moment.command, &moment.by_ai);
    }
}

json_t *recording_write(const Game *game, const char *kind, ModStamp mod, Recorded recorded, Fault *fault)
{
    Archive archive = {.mode = ARCHIVE_WRITE, .rules = game->world.rules, .fault = fault};
    Node root = {&archive, json_object()};
    int format = SAVE_FORMAT;
    uint64_t content = game->world.rules->content_hash;
    archive_name(root, "sortie", &kind);
    archive_int(root, "format", &format, 0, 0);
    Node stamp = archive_object(root, "mod");
    archive_text(stamp, "name", &mod.name);
    archive_text(stamp, "version", &mod.version);
    archive_text(stamp, "path", &mod.path);
    archive_bits(stamp, "content", &content);
    if (recorded >= RECORDED_START) {
        write_start(root, game);
    }
    if (recorded >= RECORDED_COMMANDS) {
        write_commands(root, &game->history);
    }
    if (archive.failed) {
        json_decref(root.json);
        return NULL;
    }
    return root.json;
}

char *recording_to_text(json_t *json, Fault *fault)
{
    char *text = json ? json_to_text(json, JSON_COMPACT) : NULL;
    if (json && !text) {
        fault_out_of_memory(fault);
    }
    json_decref(json);
    return text;
}

static bool check_heading(const json_t *json, const char *kind, Fault *fault)
{
    const char *found = json_string_value(json_object_get(json, "sortie"));
    json_int_t format = json_integer_value(json_object_get(json, "format"));
    if (!found || format < 1) {
        return fault_set(fault, "this is not a Sortie %s", kind);
    }
    if (strcmp(found, kind) != 0) {
        return fault_set(fault, "this is a %.20s, not a %s", found, kind);
    }
    return format <= SAVE_FORMAT ||
           fault_set(fault, "this %s is in format %lld, from a newer Sortie; this one reads up to format %d",
                     kind, (long long)format, SAVE_FORMAT);
}

json_t *recording_open(const char *text, size_t size, const char *kind, Fault *fault)
{
    // Not json_read_text: vars nested to their own limit lie a few levels deeper in here than it allows.
    json_error_t error;
    json_t *json = json_parse(text, size, 0, &error);
    if (!json && !error.line) {
        fault_out_of_memory(fault);
    } else if (!json) {
        fault_set(fault, "this is not a whole Sortie %s: %s, on line %d", kind, error.text, error.line);
    } else if (!check_heading(json, kind, fault)) {
        json_decref(json);
        json = NULL;
    }
    return json;
}

ModStamp recording_mod(const json_t *json)
{
    const json_t *stamp = json_object_get(json, "mod");
    const char *name = json_string_value(json_object_get(stamp, "name"));
    const char *version = json_string_value(json_object_get(stamp, "version"));
    return (ModStamp){name ? name : "", version ? version : "",
                      json_string_value(json_object_get(stamp, "path"))};
}

bool recording_has_content(const json_t *json, const Rules *rules)
{
    return (uint64_t)json_integer_value(json_object_get(json_object_get(json, "mod"), "content")) ==
           rules->content_hash;
}

json_t *recording_commands(const json_t *json)
{
    return json_object_get(json, "commands");
}

bool recording_start(json_t *json, Game *game, const Rules *rules, Hooks hooks, Fault *fault)
{
    json_t *start = json_object_get(json, "start");
    json_t *state = json_object_get(start, "state");
    if (state) {
        return snapshot_read(game, rules, hooks, state, fault);
    }
    Arena arena = {0};
    Archive archive = {.mode = ARCHIVE_READ, .rules = rules, .arena = &arena, .fault = fault};
    int64_t seed = 0;
    const Level *level = archive_def((Node){&archive, start}, "level", DEF_LEVEL, NULL, true);
    archive_int64((Node){&archive, start}, "seed", &seed, INT64_MIN, INT64_MAX);
    arena_free(&arena);
    return !archive.failed && game_start(game, rules, hooks, level, seed, fault);
}

bool recording_run_part(json_t *command, int most, Game *game, Fault *fault)
{
    // The scratch arena is emptied only after the history has taken its copy of the command.
    Archive archive = {
        .mode = ARCHIVE_READ, .rules = game->world.rules, .arena = &game->world.scratch, .fault = fault};
    Command read = command_new(COMMAND_WAIT, NO_UNIT);
    bool by_ai = false;
    recording_walk_command((Node){&archive, command}, &read, &by_ai);
    if (archive.failed) {
        return false;
    }
    if (read.kind == COMMAND_ADVANCE && read.amount > 0) {
        int left = read.amount - game->history.ticks_replayed;
        read.amount = int_min(left, most);
        game->history.ticks_replayed = left > most ? game->history.ticks_replayed + most : 0;
    }
    return command_is_complete(&read)
               ? game_run_recorded(game, read, by_ai, fault)
               : fault_set(fault, "the file is damaged: a \"%s\" lacks a field", COMMAND_NAMES[read.kind]);
}

bool recording_run(json_t *command, Game *game, Fault *fault)
{
    return recording_run_part(command, INT_MAX, game, fault);
}
