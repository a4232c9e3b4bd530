#include "game/save_history.h"

#include "content/json.h"
#include "game/checkpoint.h"
#include "game/exploring.h"
#include "game/snapshot.h"

#include <stdio.h>
#include <string.h>

/** What undo needs to know of a command that is not played again. */
static void walk_moment(Node node, Moment *moment)
{
    recording_walk_command(node, &moment->command, &moment->by_ai);
    archive_optional(node, "turn", &moment->turn, 0, 0, MAX_COUNTER);
    archive_bool(node, "rolled", &moment->rolled);
    archive_bool(node, "cut_short", &moment->cut_short);
}

static bool add_text(Text *text, const char *more)
{
    return text_append(text, more, strlen(more));
}

static bool add_json(Text *text, json_t *json)
{
    char *written = json_to_text(json, JSON_COMPACT);
    bool added = written && add_text(text, written);
    free(written);
    json_decref(json);
    return added;
}

/** The transcript is only a cache, so the game is as good as const. */
static bool transcribe(const Game *game)
{
    Transcript *transcript = (Transcript *)&game->history.transcript;
    Fault fault;
    Archive archive = {.mode = ARCHIVE_WRITE, .rules = game->world.rules, .fault = &fault};
    for (size_t i = transcript->ends.count; i < game->history.done; i++) {
        transcript->text.count = i ? transcript->ends.items[i - 1] : 0;
        if (!add_text(&transcript->text, i ? "," : "")) {
            return false;
        }
        Node node = {&archive, json_object()};
        Moment moment = game->history.moments.items[i];
        walk_moment(node, &moment);
        if (!add_json(&transcript->text, node.json) || archive.failed ||
            !VEC_PUSH(&transcript->ends, transcript->text.count)) {
            return false;
        }
    }
    return true;
}

static bool add_commands(Text *text, const Game *game)
{
    const Transcript *transcript = &game->history.transcript;
    size_t done = game->history.done;
    return transcribe(game) && add_text(text, ",\"commands\":[") &&
           (!done || text_append(text, transcript->text.items, transcript->ends.items[done - 1])) &&
           add_text(text, "]");
}

static bool add_checkpoint(Text *text, const Checkpoint *checkpoint, const char *then)
{
    char heading[128];
    snprintf(heading, sizeof heading,
             "{\"done\":%zu,\"sealed\":%zu,\"level_start\":%zu,\"state\":", checkpoint->done,
             checkpoint->sealed, checkpoint->level_start);
    return add_text(text, heading) && add_text(text, checkpoint->state) && add_text(text, "}") &&
           add_text(text, then);
}

/** The one to load from comes last. Before it is that of the level's start, for a restart. */
static bool add_checkpoints(Text *text, const Game *game)
{
    const History *history = &game->history;
    const Checkpoint *latest = checkpoint_to_load(history);
    Checkpoint present = {0};
    if (history->done == history->sealed && history->done > (latest ? latest->done : 0)) {
        Fault fault;
        if (!checkpoint_of(game, &present, &fault)) {
            return false;
        }
        latest = &present;
    }
    const Checkpoint *start =
        latest && latest->level_start < latest->done ? checkpoint_at(history, latest->level_start) : NULL;
    bool added =
        !latest || (add_text(text, ",\"checkpoints\":[") && (!start || add_checkpoint(text, start, ",")) &&
                    add_checkpoint(text, latest, "]"));
    free(present.state);
    return added;
}

char *save_history_write(const Game *game, json_t *members, Fault *fault)
{
    Text text = {0};
    bool written = add_json(&text, members);
    // The object is opened again, to take what is text already.
    text.count -= written;
    if (written && add_commands(&text, game) && add_checkpoints(&text, game) && add_text(&text, "}")) {
        return text.items;
    }
    VEC_FREE(&text);
    fault_out_of_memory(fault);
    return NULL;
}

bool save_has_checkpoints(const json_t *save)
{
    return json_array_size(json_object_get(save, "checkpoints")) > 0;
}

static size_t read_count(Node node, const char *key, size_t least, size_t most)
{
    int64_t count = 0;
    archive_int64(node, key, &count, (int64_t)least, (int64_t)most);
    return (size_t)count;
}

static bool read_checkpoints(Node save, History *history)
{
    int count = 0;
    Node list = archive_list(save, "checkpoints", &count);
    Checkpoint checkpoint = {0};
    for (int i = 0; i < count && !node_failed(save); i++) {
        Node entry = archive_item(list, i);
        checkpoint.done =
            read_count(entry, "done", checkpoint.done + 1, json_array_size(recording_commands(save.json)));
        checkpoint.sealed = read_count(entry, "sealed", 0, checkpoint.done);
        checkpoint.level_start = read_count(entry, "level_start", 0, checkpoint.done);
        checkpoint.state = json_to_text(archive_object(entry, "state").json, JSON_COMPACT);
        checkpoint.size = checkpoint.state ? strlen(checkpoint.state) : 0;
        if (!checkpoint.state || !VEC_PUSH(&history->checkpoints, checkpoint)) {
            free(checkpoint.state);
            archive_fail(save, "out of memory");
        }
    }
    return !node_failed(save);
}

static void read_start(Node save, History *history)
{
    Node start = archive_object(save, "start");
    json_t *state = json_object_get(start.json, "state");
    history->first_level = archive_def(start, "level", DEF_LEVEL, NULL, !state);
    history->first_state = state ? json_to_text(state, JSON_COMPACT) : NULL;
    if (state && !history->first_state) {
        archive_fail(save, "out of memory");
    }
}

static bool start_at_checkpoint(Node save, Game *game, Hooks hooks)
{
    History *history = &game->history;
    Fault *fault = save.archive->fault;
    if (!read_checkpoints(save, history)) {
        return false;
    }
    Checkpoint checkpoint = history->checkpoints.items[history->checkpoints.count - 1];
    if (!checkpoint_open(game, save.archive->rules, hooks, checkpoint, fault)) {
        return false;
    }
    read_start(save, history);
    Node commands = {save.archive, recording_commands(save.json)};
    for (size_t i = 0; i < checkpoint.done; i++) {
        Moment moment = {.command = command_new(COMMAND_WAIT, NO_UNIT)};
        walk_moment(archive_item(commands, (int)i), &moment);
        if (node_failed(save) || !command_is_complete(&moment.command) ||
            !checkpoint_recall(game, checkpoint, moment, fault)) {
            return false;
        }
    }
    return true;
}

/** A sound save has a checkpoint after its ticks. A damaged count of them could hold loading up for hours. */
static bool is_long_wait(const json_t *command)
{
    const char *verb = json_string_value(json_object_get(command, "do"));
    return verb && strcmp(verb, COMMAND_NAMES[COMMAND_ADVANCE]) == 0 &&
           json_integer_value(json_object_get(command, "amount")) > 10 * MAX_ADVANCE;
}

bool save_history_read(json_t *save, bool from_checkpoint, Game *game, const Rules *rules, Hooks hooks,
                       Fault *fault)
{
    Arena arena = {0};
    Archive archive = {.mode = ARCHIVE_READ, .rules = rules, .arena = &arena, .fault = fault};
    bool read = from_checkpoint ? start_at_checkpoint((Node){&archive, save}, game, hooks)
                                : recording_start(save, game, rules, hooks, fault);
    arena_free(&arena);
    json_t *commands = recording_commands(save);
    for (size_t i = game->history.done; read && i < json_array_size(commands); i++) {
        json_t *command = json_array_get(commands, i);
        read = !is_long_wait(command) && recording_run(command, game, fault);
    }
    return read;
}
