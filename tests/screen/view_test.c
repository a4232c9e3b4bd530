/** Storeys, the projection and the debug overlay in the window. */
#include "player.h"

static int height_under_pointer(Player *player, Pixel pixel)
{
    point_at(player, pixel);
    return game_of(player)->battle->grid->floors[player->view->plan.intent.floor].z;
}

static void keys_and_buttons_step_through_the_storeys(void **state)
{
    Player *player = play(state, "barn");
    Pixel pixel = cell_pixel(player, 2, 1);
    assert_int_equal(height_under_pointer(player, pixel), 0);
    assert_false(find_button(player, ACTION_STOREY, -1, NULL)->enabled);
    press_key(player, SDLK_PAGEUP);
    assert_int_equal(height_under_pointer(player, pixel), 6);
    click_button(player, ACTION_STOREY, -1, NULL);
    click_at(player, pixel);
    assert_at(player, "hero", 2, 1);
}

static void a_map_of_one_storey_has_no_such_buttons(void **state)
{
    assert_null(find_button(play(state, "yard"), ACTION_STOREY, 1, NULL));
}

static void the_projection_of_a_level_comes_before_that_of_its_map(void **state)
{
    Player *player = play(state, "barn");
    assert_int_equal(cell_pixel(player, 5, 0).y, cell_pixel(player, 3, 0).y);
    assert_int_equal(cell_pixel(player, 5, 1).y - cell_pixel(player, 5, 0).y, 37 * WORLD_SCALE);
}

static void a_key_turns_the_overlay_on_and_off(void **state)
{
    Player *player = play(state, "yard");
    for (int presses = 1; presses <= 2; presses++) {
        press_key(player, SDLK_F10);
        assert_int_equal(scene_is_debugging(player->view->session.scene), presses % 2);
    }
}

static void the_wheel_zooms_in_whole_steps_about_the_pointer(void **state)
{
    Player *player = play(state, "depot");
    const Window *window = &player->view->window;
    point_at(player, cell_pixel(player, 3, 2));
    static const int TURNS[] = {1, 1, -1, -1, -1, -1};
    static const int SCALES[] = {3, 4, 3, 2, 1, 1};
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        send_event(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = TURNS[i]}});
        assert_int_equal(window->scale, SCALES[i]);
        assert_int_equal(player->view->plan.intent.floor, grid_lowest(game_of(player)->battle->grid, 3, 2));
    }
    assert_false(find_button(player, ACTION_ZOOM, -1, NULL)->enabled);
}

static void a_click_finds_its_cell_at_each_turn_and_zoom(void **state)
{
    Player *player = play(state, "yard");
    const Scene *scene = player->view->session.scene;
    for (int turn = 1; turn <= SIDE_COUNT; turn++) {
        click_button(player, ACTION_TURN, 1, NULL);
        click_button(player, ACTION_ZOOM, turn % 2 ? 1 : -1, NULL);
        assert_int_equal(scene_projection(scene)->turn, turn % SIDE_COUNT);
        Pixel cell = scene_floor_pixel(scene, grid_lowest(scene_grid(scene), 2, 1));
        click_at(player, window_from_world(&player->view->window, cell));
        assert_at(player, "hero", 2, 1);
        click_button(player, ACTION_UNDO, 0, NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(keys_and_buttons_step_through_the_storeys),
        PLAYER_TEST(a_map_of_one_storey_has_no_such_buttons),
        PLAYER_TEST(the_projection_of_a_level_comes_before_that_of_its_map),
        PLAYER_TEST(the_wheel_zooms_in_whole_steps_about_the_pointer),
        PLAYER_TEST(a_click_finds_its_cell_at_each_turn_and_zoom),
        PLAYER_TEST(a_key_turns_the_overlay_on_and_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
