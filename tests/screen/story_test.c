/** Scenes, talk, exits and failing scripts, as the player meets them. */
#include "player.h"

#include <string.h>

static const char *line_of(const Player *player)
{
    const Event *line = scene_held_line(player->view->session.scene);
    return line ? line->text : "";
}

static void a_scene_waits_for_clicks_and_an_answer(void **state)
{
    Player *player = play(state, "gate");
    assert_string_equal(line_of(player), "Halt!");
    press_key(player, SDLK_SPACE);
    click_at(player, cell_pixel(player, 2, 2));
    assert_int_equal(game_of(player)->command_count, 0);
    assert_string_equal(line_of(player), "");
    assert_non_null(scene_unit(player->view->session.scene, 2));

    click_button(player, ACTION_ANSWER, 1, NULL);
    assert_string_equal(line_of(player), "Then fight.");
    press_key(player, SDLK_RETURN);
    assert_ptr_equal(view_actor(player->view), unit_of(player, "hero"));
    assert_at(player, "sentry", 4, 2);
}

static void a_game_saved_at_a_question_shows_the_whole_scene_afterwards(void **state)
{
    Player *player = play(state, "gate");
    press_key(player, SDLK_RETURN);
    press_key(player, SDLK_F5);
    player = play(state, "yard");
    press_key(player, SDLK_F9);
    press_key(player, SDLK_1);
    assert_string_equal(line_of(player), "Pass.");
    press_key(player, SDLK_RETURN);
    assert_at(player, "sentry", 4, 2);
}

static void talk_stays_up_while_the_player_acts(void **state)
{
    Player *player = play(state, "store");
    click_at(player, cell_pixel(player, 2, 2));
    assert_at(player, "hero", 2, 2);
    click_button(player, ACTION_REPLY, 1, NULL);
    assert_null(game_open_talk(game_of(player)));
    assert_null(find_button(player, ACTION_REPLY, 0, NULL));
}

static void an_exit_and_a_victory_lead_to_the_next_level(void **state)
{
    Player *player = play(state, "store");
    click_at(player, cell_pixel(player, 3, 2));
    assert_string_equal(scene_level(player->view->session.scene)->def.name, "yard");
    click_at(player, cell_pixel(player, 3, 0));
    assert_null(find_button(player, ACTION_PROCEED, 0, NULL));
    click_at(player, unit_pixel(player, "rival"));
    click_at(player, unit_pixel(player, "rival"));
    click_button(player, ACTION_PROCEED, 0, NULL);
    assert_string_equal(scene_level(player->view->session.scene)->def.name, "ranks");
}

static void a_failing_handler_is_shown_and_play_goes_on(void **state)
{
    Player *player = play(state, "flawed");
    GameHash before = hash_of(player);
    click_at(player, cell_pixel(player, 2, 0));
    assert_int_equal(player->view->session.trouble, TROUBLE_COMMAND);
    assert_non_null(strstr(player->view->session.error.text, "mod.lua:"));
    assert_string_equal(hash_of(player).text, before.text);
    press_key(player, SDLK_RETURN);
    click_at(player, cell_pixel(player, 0, 2));
    assert_at(player, "hero", 0, 2);
}

static void a_place_is_picked_with_the_mouse_or_the_keys(void **state)
{
    Player *player = play(state, "muster");
    click_at(player, cell_pixel(player, 1, 0));
    assert_true(game_is_asking(game_of(player)));
    click_at(player, cell_pixel(player, 3, 1));
    assert_at(player, "hero", 3, 1);
    press_key(player, SDLK_z);
    press_key(player, SDLK_UP);
    press_key(player, SDLK_RETURN);
    assert_false(game_is_asking(game_of(player)));
    assert_int_equal(battle_place(game_of(player)->battle, unit_of(player, "hero")).y, 1);
}

static void text_names_the_keys_of_the_device_in_use(void **state)
{
    Ui *ui = &play(state, "muster")->view->ui;
    const char *text = "{end_turn}, {undo} {nothing} {";
    assert_string_equal(ui_name_keys(ui, text).text, "[Space], [Z] {nothing} {");
    bindings_take(&ui->bindings, BIND_UNDO, 0, SDL_SCANCODE_U);
    assert_string_equal(ui_name_keys(ui, "{undo}").text, "[U]");
    ui->device = DEVICE_PAD;
    assert_string_equal(ui_name_keys(ui, "{confirm}{undo}").text, "[A][Y ▸ Undo]");
}

static void a_failing_effect_is_reported_on_use_and_not_on_hover(void **state)
{
    Player *player = play(state, "flawed");
    press_key(player, SDLK_2);
    point_at(player, unit_pixel(player, "rival"));
    assert_true(player->view->plan.script_failed);
    assert_int_equal(player->view->session.trouble, TROUBLE_NONE);
    click_at(player, unit_pixel(player, "rival"));
    assert_non_null(strstr(player->view->session.error.text, "no such spell"));
}

static void a_failing_ai_can_be_skipped_or_undone(void **state)
{
    Player *player = play(state, "flawed");
    GameHash before = hash_of(player);
    press_key(player, SDLK_SPACE);
    assert_int_equal(player->view->session.trouble, TROUBLE_AI);
    click_button(player, ACTION_UNDO, 0, NULL);
    assert_string_equal(hash_of(player).text, before.text);
    press_key(player, SDLK_SPACE);
    click_button(player, ACTION_SKIP_TURN, 0, NULL);
    assert_int_equal(game_of(player)->battle->turns, 2);
    assert_ptr_equal(view_actor(player->view), unit_of(player, "hero"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_scene_waits_for_clicks_and_an_answer),
        PLAYER_TEST(a_game_saved_at_a_question_shows_the_whole_scene_afterwards),
        PLAYER_TEST(talk_stays_up_while_the_player_acts),
        PLAYER_TEST(an_exit_and_a_victory_lead_to_the_next_level),
        PLAYER_TEST(a_failing_handler_is_shown_and_play_goes_on),
        PLAYER_TEST(a_place_is_picked_with_the_mouse_or_the_keys),
        PLAYER_TEST(text_names_the_keys_of_the_device_in_use),
        PLAYER_TEST(a_failing_effect_is_reported_on_use_and_not_on_hover),
        PLAYER_TEST(a_failing_ai_can_be_skipped_or_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
