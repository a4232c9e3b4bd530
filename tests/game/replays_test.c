/**
 * Stored replays give their hashes with every compiler, optimisation level and locale. With `--remake` after
 * the project's folder, it records them anew.
 */
#include "game/keep.h"

#include "base/numbers.h"
#include "content/folder.h"
#include "game/replay.h"

#include <jansson.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COMMANDS = 300, MOST_SEEDS = 200, SHOWN_KINDS = 3 };

typedef struct Stored {
    const char *file, *mod, *level;
    EventKind shows[SHOWN_KINDS]; /**< Without these it would not try what it is kept for. */
} Stored;

static const Stored STORED[] = {
    {"tests/game/replays/guns.replay",
     "tests/mods/keep",
     "butts",
     {EVENT_SHOT, EVENT_BODY_HIT, EVENT_DESTROY}},
    {"tests/game/replays/fog.replay",
     "tests/mods/burrow",
     "burrow",
     {EVENT_SPOTTED, EVENT_VANISHED, EVENT_HURT}},
    {"tests/game/replays/exploring.replay",
     "tests/mods/wilds",
     "mists",
     {EVENT_BATTLE_START, EVENT_PICKUP, EVENT_SPOTTED}},
};

/** Verifies each command, and returns whether all happens that the replay is kept for. */
static bool plays_and_shows(Script *script, const Stored *stored, const char *text)
{
    Fault fault;
    Replay *replay = replay_open(text, strlen(text), &fault);
    Game *game = replay ? script_start_replay(script, replay, &fault) : NULL;
    bool same = game != NULL;
    bool seen[EVENT_KIND_COUNT] = {0};
    for (int i = 0; same && i < replay_length(replay); i++) {
        same = replay_run(replay, i, game, &fault);
        for (size_t j = 0; j < game->world.events.count; j++) {
            seen[game->world.events.items[j].kind] = true;
        }
    }
    script_close_game(script, game);
    replay_free(replay);
    if (!same) {
        fail_msg("%s: %s\nIf the rules or the mod were meant to change, run ./dev build remake-replays",
                 stored->file, fault.text);
    }
    bool shows = true;
    for (int i = 0; i < SHOWN_KINDS; i++) {
        shows &= seen[stored->shows[i]];
    }
    return shows;
}

static void replays_give_their_hashes(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(STORED); i++) {
        Fault fault;
        FileData file;
        assert_true(file_read_text(STORED[i].file, &file, &fault));
        Script *script = keep_load(STORED[i].mod);
        assert_true(plays_and_shows(script, &STORED[i], file.bytes));
        script_free(script);
        file_data_free(&file);
    }
}

static void they_do_where_the_decimal_point_is_a_comma(void **state)
{
    if (!setlocale(LC_NUMERIC, "comma")) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    replays_give_their_hashes(state);
}

static char *record_random_play(Script *script, const Level *level, int seed)
{
    Walkthrough walk = {.chooser = chooser_seeded(seed)};
    assert_true(trial_open(&walk.trial, script, level, seed, 0));
    while (walk.trial.record.plays.count < COMMANDS && walkthrough_step(&walk)) {
    }
    Fault fault;
    char *text = script_record_game(script, walk.trial.game, &fault);
    assert_non_null(text);
    walkthrough_close(&walk);
    return text;
}

/** With the mod's path from the project's folder, so that the file is the same wherever it was made. */
static void store(const Stored *stored, const char *text)
{
    json_t *json = json_loads(text, 0, NULL);
    assert_int_equal(json_object_set_new(json_object_get(json, "mod"), "path", json_string(stored->mod)), 0);
    assert_int_equal(json_dump_file(json, stored->file, JSON_COMPACT), 0);
    json_decref(json);
}

static void remake(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(STORED); i++) {
        Fault fault;
        Script *script = keep_load(STORED[i].mod);
        const Level *level = script_level(script, STORED[i].level, &fault);
        assert_non_null(level);
        bool written = false;
        for (int seed = 1; !written && seed <= MOST_SEEDS; seed++) {
            char *text = record_random_play(script, level, seed);
            written = plays_and_shows(script, &STORED[i], text);
            if (written) {
                store(&STORED[i], text);
            }
            free(text);
        }
        script_free(script);
        assert_true(written);
    }
}

int main(int count, char **arguments)
{
    if (count < 2 || chdir(arguments[1]) != 0) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest remaking[] = {cmocka_unit_test(remake)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_give_their_hashes),
        cmocka_unit_test(they_do_where_the_decimal_point_is_a_comma),
    };
    return count > 2 && strcmp(arguments[2], "--remake") == 0 ? cmocka_run_group_tests(remaking, NULL, NULL)
                                                              : cmocka_run_group_tests(tests, NULL, NULL);
}
