/** Random games are carried over to rules that say the same. tests/screen/reload_test.c changes them. */
#include "game/keep.h"

#include "game/autoplay.h"
#include "script/mods/reload.h"
#include "soak/difference.h"

#include <string.h>

static char **mods;

static void expect_same_after_carrying(Game *game, Script *other)
{
    Fault fault;
    Game *carried = script_carry_game(other, game, &fault);
    if (!carried) {
        fail_msg("%s", fault.text);
        return;
    }
    GameHash before;
    GameHash after;
    assert_true(game_hash(game, &before, &fault) && game_hash(carried, &after, &fault));
    if (strcmp(before.text, after.text) != 0) {
        fault.text[0] = '\0';
        games_explain_difference(game, carried, &fault);
        fail_msg("in %s: %s", game->battle->level->def.name, fault.text);
    }
    assert_int_equal(carried->history.done, 0);
    script_close_game(other, carried);
}

static void carry_along(const char *mod, int games, int plays)
{
    Script *script = keep_load(mod);
    Script *other = keep_load(mod);
    const Rules *rules = script_rules(script);
    // As a new comment would.
    ((Rules *)script_rules(other))->content_hash++;
    for (int seed = 0; seed < keep_scaled(games); seed++) {
        Fault fault;
        Game *game = script_start_game(
            script, rules_def(rules, DEF_LEVEL, seed % rules_count(rules, DEF_LEVEL)), seed, &fault);
        assert_non_null(game);
        for (int i = 0; i < plays && game_autoplay_continues(game, game->battle); i++) {
            assert_true(game_run_unattended(game, &fault));
            if (i % 10 == 0) {
                expect_same_after_carrying(game, other);
            }
        }
        expect_same_after_carrying(game, other);
        script_close_game(script, game);
    }
    script_free(other);
    script_free(script);
}

static void each_level_of_the_campaign_is_kept_whole(void **state)
{
    (void)state;
    carry_along(NULL, 8, 50);
}

static void exploring_is_kept_whole(void **state)
{
    (void)state;
    carry_along(mods[1], 4, 30);
}

static void random_play_is_kept_whole(void **state)
{
    (void)state;
    Script *script = keep_load(mods[0]);
    Script *other = keep_load(mods[0]);
    ((Rules *)script_rules(other))->content_hash++;
    for (int seed = 0; seed < keep_scaled(2 * KEEP_LEVEL_COUNT); seed++) {
        Walkthrough walk;
        walkthrough_open(&walk, script, seed, 0);
        for (int i = 0; i < 80 && walkthrough_step(&walk); i++) {
            if (i % 4 == 0) {
                expect_same_after_carrying(walk.trial.game, other);
            }
        }
        walkthrough_close(&walk);
    }
    script_free(other);
    script_free(script);
}

int main(int count, char **arguments)
{
    mods = arguments + 1;
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_play_is_kept_whole),
                                       cmocka_unit_test(exploring_is_kept_whole),
                                       cmocka_unit_test(each_level_of_the_campaign_is_kept_whole)};
    return count == 3 ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_FAILURE;
}
