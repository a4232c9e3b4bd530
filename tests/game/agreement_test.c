/** Undo, saves and replays agree with random play, here and in another process. */
#include "game/keep.h"

#include "base/numbers.h"
#include "game/history.h"

#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ARGUMENT_MOD = 1, ARGUMENT_SORTIE, ARGUMENT_VERIFIER };

typedef struct Setting {
    char **arguments;
    Script *script;
} Setting;

static void write_step(Script *script, const Game *game, FILE *file)
{
    Fault fault;
    GameHash hash;
    assert_true(game_hash(game, &hash, &fault));
    fprintf(file, "%s\n", hash.text);
    char *texts[] = {game_save(game, script_mod(script), &fault),
                     game_save_snapshot(game, script_mod(script), &fault),
                     script_record_game(script, game, &fault)};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_non_null(texts[i]);
        fprintf(file, "%s\n", texts[i]);
        free(texts[i]);
    }
}

static void verify_elsewhere(char **arguments, FILE *steps, int count)
{
    char number[16];
    snprintf(number, sizeof number, "%d", count);
    char *words[] = {arguments[ARGUMENT_SORTIE],   "run",  "--mod", arguments[ARGUMENT_MOD],
                     arguments[ARGUMENT_VERIFIER], number, NULL};
    rewind(steps);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(steps), STDIN_FILENO);
    pid_t child = 0;
    int status = -1;
    assert_int_equal(posix_spawn(&child, words[0], &actions, NULL, words, (char *[]){NULL}), 0);
    posix_spawn_file_actions_destroy(&actions);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void every_step_agrees_in_two_processes(void **state)
{
    const Setting *setting = *state;
    for (int seed = 0; seed < keep_scaled(KEEP_LEVEL_COUNT); seed++) {
        FILE *steps = tmpfile();
        assert_non_null(steps);
        Walkthrough walk;
        walkthrough_open(&walk, setting->script, seed, ALL_CHECKS);
        int count = 0;
        do {
            write_step(setting->script, walk.trial.game, steps);
        } while (++count < 40 && walkthrough_step(&walk));
        walkthrough_close(&walk);
        verify_elsewhere(setting->arguments, steps, count);
        fclose(steps);
    }
}

/** Whatever the levels' rules on undo, since a restart and a failed command go back the same way. */
static void expect_way_back(Game *game, const GameHash *hashes)
{
    Fault fault;
    for (size_t done = game->history.done; done-- > 0;) {
        GameHash hash;
        game_go_back(game, done);
        assert_true(game_hash(game, &hash, &fault));
        if (hashes[done].text[0]) {
            assert_string_equal(hash.text, hashes[done].text);
        }
    }
}

static void long_games_agree_and_go_back_to_their_start(void **state)
{
    enum { COMMANDS = 200, SLACK = 200 };
    const Setting *setting = *state;
    for (int seed = 100; seed < 100 + keep_scaled(2 * KEEP_LEVEL_COUNT); seed++) {
        Walkthrough walk;
        walkthrough_open(&walk, setting->script, seed, ALL_CHECKS);
        walk.checks &= ~(CHECK_BIT(CHECK_SAVE) | CHECK_BIT(CHECK_REPLAY));
        Game *game = walk.trial.game;
        GameHash hashes[COMMANDS + SLACK] = {0};
        Fault fault;
        do {
            assert_true(game_hash(game, &hashes[game->history.done], &fault));
        } while (game->history.done < COMMANDS && walkthrough_step(&walk));
        FILE *last = tmpfile();
        assert_non_null(last);
        write_step(setting->script, game, last);
        verify_elsewhere(setting->arguments, last, 1);
        fclose(last);
        expect_way_back(game, hashes);
        walkthrough_close(&walk);
    }
}

enum { MOST_OF_A_KIND = 128 };

typedef struct Coverage {
    bool events[EVENT_KIND_COUNT];
    bool commands[COMMAND_KIND_COUNT];
    bool defs[DEF_KIND_COUNT][MOST_OF_A_KIND];
} Coverage;

static void note(Coverage *coverage, const Game *game)
{
    for (size_t i = 0; i < game->world.events.count; i++) {
        const Event *event = &game->world.events.items[i];
        coverage->events[event->kind] = true;
        if (event->def) {
            assert_in_range(event->def->index, 0, MOST_OF_A_KIND - 1);
            coverage->defs[event->def->kind][event->def->index] = true;
        }
    }
    if (game->history.done) {
        coverage->commands[game->history.moments.items[game->history.done - 1].command.kind] = true;
    }
}

/** The name of something that has played no part yet, or NULL. */
static const char *first_gap(const Coverage *coverage, const Rules *rules)
{
    static const DefKind KINDS[] = {DEF_ABILITY, DEF_STATUS, DEF_ITEM, DEF_PICKUP, DEF_UNIT, DEF_LEVEL};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        // Nothing is explored here; tests/mods/wilds is soaked for that.
        if (!coverage->events[kind] && kind != EVENT_BATTLE_START) {
            return ((const Def *)rules_def(rules, DEF_EVENT, kind))->name;
        }
    }
    for (CommandKind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        bool is_played = command_is_order(kind) || (kind >= COMMAND_ANSWER && kind <= COMMAND_PROCEED);
        if (is_played && !coverage->commands[kind]) {
            return COMMAND_NAMES[kind];
        }
    }
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        for (int j = 0; j < rules_count(rules, KINDS[i]); j++) {
            if (!coverage->defs[KINDS[i]][j]) {
                return ((const Def *)rules_def(rules, KINDS[i], j))->name;
            }
        }
    }
    return NULL;
}

/** Without this the tests above could pass on games in which little happens. */
static void random_play_reaches_all_that_the_mod_has(void **state)
{
    enum { MOST_GAMES = 200 };
    const Setting *setting = *state;
    const Rules *rules = script_rules(setting->script);
    Coverage coverage = {0};
    for (int seed = 0; first_gap(&coverage, rules); seed++) {
        if (seed == MOST_GAMES) {
            fail_msg("\"%s\" played no part; tests/mods/keep or soak/choose.c lacks it",
                     first_gap(&coverage, rules));
        }
        Walkthrough walk;
        walkthrough_open(&walk, setting->script, seed, CHECK_BIT(CHECK_INVARIANTS));
        do {
            note(&coverage, walk.trial.game);
        } while (walk.trial.game->command_count < 200 && walkthrough_step(&walk));
        walkthrough_close(&walk);
    }
}

int main(int count, char **arguments)
{
    if (count <= ARGUMENT_VERIFIER) {
        return EXIT_FAILURE;
    }
    Setting setting = {arguments, keep_load(arguments[ARGUMENT_MOD])};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_step_agrees_in_two_processes, &setting),
        cmocka_unit_test_prestate(long_games_agree_and_go_back_to_their_start, &setting),
        cmocka_unit_test_prestate(random_play_reaches_all_that_the_mod_has, &setting),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    script_free(setting.script);
    return failures;
}
