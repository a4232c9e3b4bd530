/** From the title to a won battle, a save, the desktop and back, in a real window and on each device alone.
 */
#include "hands.h"
#include "screen/frame/frame.h"

static void open_title(Player *player)
{
    use_mod(player, "mod");
    use_view(player, view_play(player->script, &(PlayOptions){.seed = 1}, &player->fault));
    if (player->device == DEVICE_PAD) {
        plug_in_pad(player);
    }
    assert_false(player->view->window.unseen);
    assert_int_equal(player->view->menu, MENU_TITLE);
}

static void win_the_yard(Player *player)
{
    choose_cell(player, 3, 0);
    assert_at(player, "hero", 3, 0);
    choose_cell(player, 4, 0);
    assert_int_equal(unit_of(player, "rival")->hp, 5);
    choose_cell(player, 4, 0);
    assert_ptr_equal(game_of(player)->battle->winner, unit_of(player, "hero")->team);
}

static void travel(void **state, Device device)
{
    Player *player = *state;
    player->device = device;
    player->uses_xdotool = device != DEVICE_PAD;
    open_title(player);
    assert_null(find_control(player, ACTION_CONTINUE, 0));
    choose(player, ACTION_NEW_GAME, 0);
    win_the_yard(player);
    choose(player, ACTION_PROCEED, 0);
    choose_cell(player, 1, 1);
    GameHash saved = hash_of(player);

    choose(player, ACTION_MENU, MENU_PAUSE);
    choose(player, ACTION_MENU, MENU_SAVE);
    choose(player, ACTION_SAVE_IN_SLOT, NEW_SLOT);
    choose(player, ACTION_MENU, MENU_PAUSE);
    choose(player, ACTION_QUIT, 0);
    assert_true(player->view->closing);

    open_title(player);
    choose(player, ACTION_CONTINUE, 0);
    assert_string_equal(hash_of(player).text, saved.text);
    assert_string_equal(game_of(player)->battle->level->def.name, "ranks");
    assert_at(player, "hero", 1, 1);

    // Continue may have taken the autosave, so the slot is opened too.
    choose(player, ACTION_END_PHASE, 0);
    assert_string_not_equal(hash_of(player).text, saved.text);
    choose(player, ACTION_MENU, MENU_PAUSE);
    choose(player, ACTION_MENU, MENU_LOAD);
    choose(player, ACTION_OPEN_FILE, ANY_NUMBER);
    if (player->view->menu == MENU_PROMPT) {
        choose(player, ACTION_AGREE, 0);
    }
    assert_string_equal(hash_of(player).text, saved.text);
}

static void by_mouse(void **state)
{
    travel(state, DEVICE_MOUSE);
}

static void by_keyboard(void **state)
{
    travel(state, DEVICE_KEYBOARD);
}

static void by_gamepad(void **state)
{
    travel(state, DEVICE_PAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {PLAYER_TEST(by_mouse), PLAYER_TEST(by_keyboard),
                                       PLAYER_TEST(by_gamepad)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
