/** A real save or replay that has been edited gives a message, or else a sound game. */
#include "game/keep.h"

#include "base/numbers.h"
#include "game/audit.h"
#include "game/autoplay.h"

#include <jansson.h>
#include <string.h>

/** A member of an object, or an item of an array. */
typedef struct Spot {
    json_t *parent;
    const char *key;
    size_t index;
    json_t *value;
} Spot;

typedef struct Vandal {
    Dice dice;
    VEC(Spot) spots;
    Script *script;
    int refused, opened;
} Vandal;

static size_t pick(Vandal *vandal, size_t count)
{
    return (size_t)dice_between(&vandal->dice, 0, (int64_t)count - 1);
}

static void find_spots(Vandal *vandal, json_t *json)
{
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        assert_true(
            VEC_PUSH(&vandal->spots, (Spot){json, json_object_iter_key(at), 0, json_object_iter_value(at)}));
        find_spots(vandal, json_object_iter_value(at));
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        assert_true(VEC_PUSH(&vandal->spots, (Spot){json, NULL, i, json_array_get(json, i)}));
        find_spots(vandal, json_array_get(json, i));
    }
}

static json_t *odd_value(Vandal *vandal, Spot spot)
{
    static const char *const ODD[] = {
        "null",
        "true",
        "false",
        "-1",
        "0",
        "1",
        "2",
        "3",
        "7",
        "255",
        "65535",
        "1000000000",
        "1073741824",
        "1152921504606846976",
        "-9223372036854775808",
        "0.5",
        "\"\"",
        "[]",
        "{}",
        "[1,[2,3]]",
        "\"dead\"",
        "\"away\"",
        "\"alive\"",
        "{\"table\":1}",
        "{\"table\":9999}",
        "{\"hex\":\"0\"}",
        "{\"float\":\"nan\"}",
    };
    if (spot.key && strcmp(spot.key, "do") == 0) {
        return json_string(COMMAND_NAMES[pick(vandal, COMMAND_KIND_COUNT)]);
    }
    // Most often what the same field holds elsewhere, which passes the plainest checks.
    for (size_t tries = pick(vandal, 2) * 300; spot.key && tries > 0; tries--) {
        Spot other = vandal->spots.items[pick(vandal, vandal->spots.count)];
        if (other.key && strcmp(other.key, spot.key) == 0 && !json_equal(other.value, spot.value)) {
            return json_deep_copy(other.value);
        }
    }
    return json_loads(ODD[pick(vandal, COUNT_OF(ODD))], JSON_DECODE_ANY, NULL);
}

static void damage(Vandal *vandal, json_t *json)
{
    static const char *const OPTIONAL_KEYS[] = {
        "unit",  "other",      "amount",  "side",     "value",         "key",     "text",
        "over",  "active",     "in_turn", "equipped", "from_aura",     "current", "source",
        "fresh", "round_open", "waited",  "guest",    "charge_target", "turns"};
    vandal->spots.count = 0;
    find_spots(vandal, json);
    Spot spot = vandal->spots.items[pick(vandal, vandal->spots.count)];
    size_t way = pick(vandal, 5);
    if (way == 0) {
        (void)(spot.key ? json_object_del(spot.parent, spot.key)
                        : json_array_remove(spot.parent, spot.index));
    } else if (!spot.key) {
        json_array_insert_new(spot.parent, spot.index,
                              way == 1 ? odd_value(vandal, spot) : json_deep_copy(spot.value));
    } else {
        spot.key = way == 1 ? OPTIONAL_KEYS[pick(vandal, COUNT_OF(OPTIONAL_KEYS))] : spot.key;
        json_object_set_new(spot.parent, spot.key, odd_value(vandal, spot));
    }
}

/** Scripts may well raise on vars that make no sense, but the engine must stay whole, and able to save. */
static void expect_sound(Vandal *vandal, Game *game)
{
    Fault fault;
    for (int i = 0; i < 8; i++) {
        if (!game_audit_engine(game, &fault)) {
            fail_msg("after %d commands: %s", i, fault.text);
        }
        game_run_ai(game, &fault);
    }
    char *text = game_save_snapshot(game, script_mod(vandal->script), &fault);
    assert_non_null(text);
    free(text);
}

static Game *open_replay(Script *script, const char *text, Fault *fault)
{
    Replay *replay = replay_open(text, strlen(text), fault);
    Game *game = replay ? script_start_replay(script, replay, fault) : NULL;
    // It goes on past a wrong hash, as a file with its hashes edited too would.
    for (int i = 0; game && i < replay_length(replay); i++) {
        replay_run(replay, i, game, fault);
    }
    replay_free(replay);
    return game;
}

static void damage_and_open(Vandal *vandal, char *original, bool is_replay, int rounds)
{
    assert_non_null(original);
    for (int round = 0; round < rounds; round++) {
        json_t *json = json_loads(original, 0, NULL);
        for (size_t count = 1 + pick(vandal, is_replay ? 12 : 2); count > 0; count--) {
            damage(vandal, json);
        }
        char *text = json_dumps(json, JSON_COMPACT);
        json_decref(json);
        Fault fault = {""};
        Game *game = is_replay ? open_replay(vandal->script, text, &fault)
                               : script_restore_game(vandal->script, text, strlen(text), &fault);
        if (game) {
            expect_sound(vandal, game);
        }
        assert_true(game || fault.text[0]);
        vandal->opened += game != NULL;
        vandal->refused += game == NULL;
        script_close_game(vandal->script, game);
        free(text);
    }
    free(original);
}

static void edited_files_are_refused_or_sound(void **state)
{
    Vandal vandal = {.dice = dice_seeded(1, 0), .script = *state};
    ModStamp mod = script_mod(vandal.script);
    for (int seed = 0; seed < keep_scaled(8); seed++) {
        Walkthrough walk;
        walkthrough_open(&walk, vandal.script, seed, 0);
        const Game *game = walk.trial.game;
        Fault fault;
        for (int step = 0; step < 200 && walkthrough_step(&walk); step++) {
            if (step == 15) {
                damage_and_open(&vandal, game_save(game, mod, &fault), false, 10);
                damage_and_open(&vandal, script_record_game(vandal.script, game, &fault), true, 20);
            }
            if (step % 40 == 20 || game_is_asking(game)) {
                damage_and_open(&vandal, game_save_snapshot(game, mod, &fault), false, 15);
            }
        }
        walkthrough_close(&walk);
    }
    VEC_FREE(&vandal.spots);
    print_message("%d refused, %d opened\n", vandal.refused, vandal.opened);
    assert_true(vandal.refused > 100 && vandal.opened > 100);
}

int main(int count, char **arguments)
{
    Script *script = keep_load(arguments[count - 1]);
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(edited_files_are_refused_or_sound, script)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    script_free(script);
    return failures;
}
