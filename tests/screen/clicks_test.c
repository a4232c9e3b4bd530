/** A whole battle in a real window, with animation, played by clicks that come through the X server. */
#include "player.h"

static void clicks_move_attack_win_and_restart(void **state)
{
    ((Player *)*state)->uses_xdotool = true;
    Player *player = play(state, "yard");
    assert_false(player->view->session.instant);
    GameHash start = hash_of(player);

    click_at(player, cell_pixel(player, 3, 0));
    assert_at(player, "hero", 3, 0);
    click_at(player, unit_pixel(player, "rival"));
    assert_int_equal(unit_of(player, "rival")->hp, 5);
    assert_int_equal(unit_of(player, "hero")->hp, 10);
    click_at(player, unit_pixel(player, "rival"));
    assert_ptr_equal(game_of(player)->battle->winner, unit_of(player, "hero")->team);

    click_button(player, ACTION_RESTART, 0, NULL);
    click_button(player, ACTION_AGREE, 0, NULL);
    assert_string_equal(hash_of(player).text, start.text);
    assert_at(player, "hero", 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {PLAYER_TEST(clicks_move_attack_win_and_restart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
