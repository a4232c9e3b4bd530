/**
 * Plays each level of the mods that it is given at random, and writes into the present folder the saves and
 * replays that show most of what none before them does.
 */
#include "game/keep.h"

#include "content/json.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 6, PLAYS = 250, PLAYS_BETWEEN_SAVES = 5 };

typedef struct Sample {
    FilePath name;
    char *text;
    json_t *shows; /**< A set of the keys, commands and events that are in it. */
} Sample;

typedef VEC(Sample) Samples;

static void note(json_t *shows, const char *sort, const char *name)
{
    char entry[128];
    snprintf(entry, sizeof entry, "%s.%s", sort, name);
    assert_int_equal(json_object_set_new(shows, entry, json_true()), 0);
}

static void note_keys(json_t *shows, const char *outer, json_t *json)
{
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        note(shows, outer, key);
        if (strcmp(key, "of") == 0 || strcmp(key, "presence") == 0) {
            note(shows, key, json_string_value(value));
        }
        note_keys(shows, key, value);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        note_keys(shows, outer, json_array_get(json, i));
    }
}

static void add(Samples *samples, const Trial *trial, const char *kind, Sample sample)
{
    const Case *played = &trial->record;
    assert_non_null(sample.text);
    snprintf(sample.name.text, sizeof sample.name.text, "%s.%s-%d-%zu.%s", script_mod(trial->script).name,
             played->level->def.name, (int)played->seed, played->plays.count, kind);
    assert_true(VEC_PUSH(samples, sample));
}

static void add_save(Samples *samples, const Trial *trial)
{
    Fault fault;
    Sample save = {.text = game_save(trial->game, script_mod(trial->script), &fault), .shows = json_object()};
    json_t *json = json_loads(save.text, 0, NULL);
    note_keys(save.shows, "", json);
    json_decref(json);
    add(samples, trial, "save", save);
}

/** With the bare name of the mod's zip, so that the file does not say where it was made. */
static char *record(Script *script, const Game *game)
{
    Fault fault;
    char *text = script_record_game(script, game, &fault);
    json_t *json = json_loads(text, 0, NULL);
    free(text);
    json_t *path = json_sprintf("%s.zip", script_mod(script).name);
    assert_int_equal(json_object_set_new(json_object_get(json, "mod"), "path", path), 0);
    text = json_to_text(json, JSON_COMPACT);
    json_decref(json);
    return text;
}

/** As only a test does. */
static bool force_a_roll(Game *game)
{
    Fault fault;
    Pair roll = {value_integer(1), value_integer(1)};
    Command command = command_new(COMMAND_FORCE_DICE, NO_UNIT);
    command.value = (Value){.kind = VALUE_LITERAL, .size = 1, .pairs = &roll};
    return game_run(game, &command, &fault);
}

static void play(Samples *samples, Script *script, const Level *level, int seed)
{
    Walkthrough walk = {.chooser = chooser_seeded(seed)};
    Trial *trial = &walk.trial;
    Sample replay = {.shows = json_object()};
    assert_true(trial_open(trial, script, level, seed, 0));
    for (int i = 1; i <= PLAYS && walkthrough_step(&walk); i++) {
        const World *world = &trial->game->world;
        for (size_t j = 0; j < world->events.count; j++) {
            const Def *event = rules_def(world->rules, DEF_EVENT, (int)world->events.items[j].kind);
            note(replay.shows, "event", event->name);
        }
        if (i % PLAYS_BETWEEN_SAVES == 0) {
            add_save(samples, trial);
        }
    }
    replay.text = record(script, trial->game);
    add(samples, trial, "replay", replay);
    if (force_a_roll(trial->game)) {
        add_save(samples, trial);
    }
    walkthrough_close(&walk);
}

/** Of equals the shortest. NULL when none has anything left to show. */
static Sample *most_telling(const Samples *samples)
{
    Sample *best = NULL;
    for (Sample *sample = samples->items; sample < samples->items + samples->count; sample++) {
        size_t news = json_object_size(sample->shows);
        size_t to_beat = best ? json_object_size(best->shows) : 0;
        if (news > to_beat || (best && news == to_beat && strlen(sample->text) < strlen(best->text))) {
            best = sample;
        }
    }
    return best;
}

static void keep_the_best(const Samples *samples)
{
    Fault fault;
    for (Sample *best = most_telling(samples); best; best = most_telling(samples)) {
        assert_true(file_create(best->name.text, best->text, strlen(best->text), &fault));
        for (void *at = json_object_iter(best->shows); at; at = json_object_iter_next(best->shows, at)) {
            for (Sample *other = samples->items; other < samples->items + samples->count; other++) {
                if (other != best) {
                    json_object_del(other->shows, json_object_iter_key(at));
                }
            }
        }
        json_object_clear(best->shows);
    }
}

int main(int count, char **arguments)
{
    Samples samples = {0};
    for (int i = 1; i < count; i++) {
        Script *script = keep_load(arguments[i]);
        const Rules *rules = script_rules(script);
        for (int round = 0; round < SEEDS * rules_count(rules, DEF_LEVEL); round++) {
            play(&samples, script, rules_def(rules, DEF_LEVEL, round / SEEDS), round % SEEDS + 1);
        }
        script_free(script);
    }
    keep_the_best(&samples);
    for (size_t i = 0; i < samples.count; i++) {
        free(samples.items[i].text);
        json_decref(samples.items[i].shows);
    }
    VEC_FREE(&samples);
    return EXIT_SUCCESS;
}
