/** What exploring costs in memory, on tests/mods/wilds. */
#include "game/keep.h"

#include "game/exploring.h"

typedef struct Holdings {
    ArenaMark heap, text;
    size_t old_values, moments;
} Holdings;

static Holdings after_minutes(Game *game, int minutes)
{
    Fault fault;
    Command tick = game_advance_command((Offset){-1, -1}, 1);
    for (int i = 0; i < minutes * 60 * TICKS_PER_SECOND; i++) {
        assert_true(game_run(game, &tick, &fault));
    }
    const Journal *journal = &game->world.journal;
    return (Holdings){arena_mark(&journal->heap), arena_mark(&game->history.text), journal->entries.count,
                      game->history.moments.count};
}

static void assert_memory_is_steady(Script *script, const char *level)
{
    Fault fault;
    Game *game = script_start_game(script, script_level(script, level, &fault), 1, &fault);
    assert_non_null(game);
    Holdings early = after_minutes(game, 2);
    Holdings late = after_minutes(game, 10);
    assert_memory_equal(&early, &late, sizeof early);
    assert_int_equal(late.old_values, 0);
    assert_int_equal(late.moments, 1);
    script_close_game(script, game);
}

static void memory_does_not_grow_with_time(void **state)
{
    assert_memory_is_steady(*state, "wilds");
    assert_memory_is_steady(*state, "mists");
}

int main(int count, char **arguments)
{
    Script *script = keep_load(arguments[count - 1]);
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(memory_does_not_grow_with_time, script)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    script_free(script);
    return failed;
}
