/** The cell cursor, the focus, and gamepads. */
#include "hands.h"

#include "screen/frame/frame.h"
#include "screen/input/input.h"
#include "screen/view/cursor.h"

#define STICK(axis, positive) PAD_AXIS_KEY(SDL_CONTROLLER_AXIS_##axis, positive)

static Player *steer(void **state, const char *level, Device device)
{
    Player *player = play(state, level);
    player->device = device;
    if (device == DEVICE_PAD) {
        plug_in_pad(player);
    }
    tap(player, BIND_CONFIRM);
    return player;
}

static void assert_cursor(const Player *player, int x, int y, int storey)
{
    const Grid *grid = game_of(player)->battle->grid;
    assert_true(cursor_points(player->view));
    assert_int_equal(player->view->plan.intent.floor, storey * grid->area + y * grid->width + x);
}

static void the_cursor_starts_on_the_actor_and_stops_at_the_edge(void **state)
{
    Player *player = steer(state, "yard", DEVICE_KEYBOARD);
    assert_cursor(player, 0, 0, 0);
    tap(player, BIND_UP);
    assert_cursor(player, 0, 0, 0);
    tap(player, BIND_RIGHT);
    tap(player, BIND_DOWN);
    assert_cursor(player, 1, 1, 0);
    assert_int_equal(player->view->plan.order.kind, COMMAND_MOVE);
    point_at(player, cell_pixel(player, 3, 2));
    assert_false(cursor_points(player->view));
    assert_int_equal(player->view->plan.intent.floor, grid_lowest(game_of(player)->battle->grid, 3, 2));
}

static void right_is_the_same_way_on_screen_after_a_turn(void **state)
{
    Player *player = steer(state, "plain", DEVICE_KEYBOARD);
    const Scene *scene = player->view->session.scene;
    for (int turn = 0; turn < 4; turn++) {
        FloorId from = player->view->input.cursor.floor;
        tap(player, BIND_RIGHT);
        assert_true(scene_floor_pixel(scene, player->view->input.cursor.floor).x >
                    scene_floor_pixel(scene, from).x);
        tap(player, BIND_TURN_RIGHT);
    }
    assert_cursor(player, 3, 3, 0);
}

static void a_held_key_repeats_after_a_pause_and_the_camera_follows(void **state)
{
    Player *player = steer(state, "plain", DEVICE_KEYBOARD);
    push_key_down(player, SDL_SCANCODE_RIGHT, FULL_PUSH);
    run_frame(player, 0);
    run_frame(player, 200);
    assert_cursor(player, 4, 3, 0);
    assert_int_equal(view_rest(player->view), 0);
    for (int i = 0; i < 30; i++) {
        run_frame(player, 200);
    }
    push_key_down(player, SDL_SCANCODE_RIGHT, 0);
    run_frame(player, 1000);
    run_frame(player, 1000);
    assert_cursor(player, 34, 3, 0);
    const Window *window = &player->view->window;
    assert_true(rect_holds((Rect){0, 0, window->width, window->height}, player->view->ui.pointer));
    assert_false(input_is_busy(player->view));
}

static void the_cursor_changes_floors_and_shows_them(void **state)
{
    Player *player = steer(state, "barn", DEVICE_KEYBOARD);
    tap(player, BIND_OTHER_FLOOR);
    assert_cursor(player, 0, 0, 1);
    assert_int_equal(scene_top_storey(player->view->session.scene), 1);
    tap(player, BIND_DOWN);
    assert_cursor(player, 0, 1, 1);
    tap(player, BIND_STOREY_DOWN);
    assert_cursor(player, 0, 1, 0);
}

static void after_the_mouse_the_first_enter_presses_the_lit_button(void **state)
{
    Player *player = play(state, "yard");
    click_button(player, ACTION_MENU, MENU_PAUSE, NULL);
    press_key(player, SDLK_RETURN);
    assert_int_equal(player->view->menu, MENU_NONE);

    press_key(player, SDLK_F5);
    click_button(player, ACTION_MENU, MENU_PAUSE, NULL);
    click_button(player, ACTION_MENU, MENU_LOAD, NULL);
    press_key(player, SDLK_RETURN);
    assert_string_equal(player->view->notice.text, "Loaded");
}

static void jumps_go_round_the_units_and_then_the_targets(void **state)
{
    Player *player = steer(state, "ranks", DEVICE_PAD);
    static const Pixel STOPS[] = {{0, 2}, {4, 0}, {0, 0}};
    for (int i = 0; i < 3; i++) {
        tap(player, BIND_NEXT_TARGET);
        assert_cursor(player, STOPS[i].x, STOPS[i].y, 0);
    }
    tap(player, BIND_PREVIOUS_TARGET);
    assert_cursor(player, 4, 0, 0);
    choose_cell(player, 3, 0);
    tap(player, BIND_NEXT_ABILITY);
    assert_cursor(player, 4, 0, 0);
    tap(player, BIND_NEXT_TARGET);
    assert_cursor(player, 4, 0, 0);
    tap(player, BIND_CONFIRM);
    assert_int_equal(unit_of(player, "rival")->hp, 5);
}

static void jumps_give_no_hidden_unit_away(void **state)
{
    Player *player = steer(state, "moor_near", DEVICE_KEYBOARD);
    tap(player, BIND_NEXT_TARGET);
    tap(player, BIND_NEXT_ABILITY);
    assert_cursor(player, 0, 1, 0);
}

static void the_focus_shows_tips_and_leaves_the_map_alone(void **state)
{
    Player *player = steer(state, "yard", DEVICE_PAD);
    const Ui *ui = &player->view->ui;
    tap(player, BIND_PANELS);
    assert_string_equal(ui->tip_title.text, "Jab");
    assert_false(rect_is_empty(ui->tip_owner));
    tap(player, BIND_LEFT);
    assert_int_equal(focus_control(&player->view->input.focus, ui)->kind, CONTROL_NOTE);
    assert_true(rect_holds(ui->tip_owner, ui->pointer));
    tap(player, BIND_CANCEL);
    assert_int_equal(player->view->menu, MENU_NONE);
    assert_cursor(player, 0, 0, 0);
}

static void the_focus_comes_back_to_where_it_left_a_menu(void **state)
{
    Player *player = steer(state, "yard", DEVICE_PAD);
    tap(player, BIND_MENU);
    choose(player, ACTION_MENU, MENU_SETTINGS);
    choose(player, ACTION_PAGE, 1);
    int volume = player->view->settings.music_volume;
    choose(player, ACTION_SETTING + SETTING_MUSIC_VOLUME, ANY_NUMBER);
    tap(player, BIND_LEFT);
    assert_int_equal(player->view->settings.music_volume, volume - 20);
    tap(player, BIND_CANCEL);
    assert_int_equal(focus_control(&player->view->input.focus, &player->view->ui)->action.number,
                     MENU_SETTINGS);
}

static void the_focus_stays_on_a_button_that_is_used_up(void **state)
{
    Player *player = steer(state, "yard", DEVICE_KEYBOARD);
    const Setting *speed = &SETTINGS[SETTING_ANIMATION_SPEED];
    tap(player, BIND_CANCEL);
    choose(player, ACTION_MENU, MENU_SETTINGS);
    choose(player, ACTION_SETTING + SETTING_ANIMATION_SPEED, speed->usual + speed->step);
    for (int value = speed->usual; value <= speed->most; value += speed->step) {
        tap(player, BIND_CONFIRM);
    }
    assert_int_equal(player->view->settings.animation_speed, speed->most);
}

static void the_mouse_drags_a_slider_past_its_end(void **state)
{
    Player *player = play(state, "yard");
    choose(player, ACTION_MENU, MENU_PAUSE);
    choose(player, ACTION_MENU, MENU_SETTINGS);
    choose(player, ACTION_PAGE, 1);
    Rect track = find_control(player, ACTION_SETTING + SETTING_MUSIC_VOLUME, ANY_NUMBER)->rect;
    push_button(player, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, rect_middle(track));
    assert_int_equal(player->view->settings.music_volume, 50);
    point_at(player, (Pixel){1200, 10});
    push_button(player, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, (Pixel){1200, 10});
    point_at(player, rect_middle(track));
    assert_int_equal(player->view->settings.music_volume, 100);
}

static void a_stick_has_a_dead_zone_and_leads_where_it_points(void **state)
{
    Player *player = steer(state, "plain", DEVICE_PAD);
    push_key_down(player, STICK(LEFTX, 1), 200);
    push_key_down(player, STICK(RIGHTY, 1), 200);
    settle(player);
    assert_cursor(player, 3, 3, 0);
    assert_false(input_is_busy(player->view));
    tap_key(player, STICK(LEFTX, 1));
    assert_cursor(player, 4, 2, 0);
    push_key_down(player, STICK(LEFTX, 1), 800);
    push_key_down(player, STICK(LEFTY, 1), 500);
    run_frame(player, 0);
    assert_cursor(player, 5, 2, 0);
}

static void triggers_and_the_wheel_zoom(void **state)
{
    Player *player = steer(state, "yard", DEVICE_PAD);
    int scale = player->view->window.scale;
    tap(player, BIND_ZOOM_IN);
    assert_int_equal(player->view->window.scale, scale + 1);
    send_event(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    assert_int_equal(player->view->window.scale, scale);
}

static void a_pad_that_is_pulled_out_lets_go_and_another_takes_over(void **state)
{
    Player *player = steer(state, "plain", DEVICE_PAD);
    assert_string_equal(ui_binding_label(&player->view->ui, BIND_END_TURN).text, "Back");
    push_key_down(player, STICK(RIGHTX, 1), FULL_PUSH);
    settle(player);
    assert_true(input_is_busy(player->view));
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    settle(player);
    assert_false(input_is_busy(player->view));
    plug_in_pad(player);
    tap(player, BIND_RIGHT);
    assert_cursor(player, 4, 3, 0);
    tap_key(player, SDL_SCANCODE_LEFT);
    assert_string_equal(ui_binding_label(&player->view->ui, BIND_END_TURN).text, "Space");
}

static void what_walks_does_not_pan(void **state)
{
    Player *player = play(state, "lane");
    plug_in_pad(player);
    push_key_down(player, SDL_SCANCODE_W, FULL_PUSH);
    run_frame(player, 0);
    assert_false(input_is_busy(player->view));
    push_key_down(player, STICK(RIGHTY, 1), FULL_PUSH);
    run_frame(player, 0);
    assert_true(input_is_busy(player->view));
    push_key_down(player, STICK(RIGHTY, 1), 0);
    tap_key(player, SDL_SCANCODE_F);
    assert_true(input_is_busy(player->view));
    assert_int_equal(input_walk_direction(player->view).y, 0);
}

static void opposite_keys_cancel(void **state)
{
    Player *player = play(state, "yard");
    static const Key KEYS[] = {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W};
    for (int i = 0; i < 3; i++) {
        push_key_down(player, KEYS[i], FULL_PUSH);
    }
    settle(player);
    assert_int_equal(input_walk_direction(player->view).x, 0);
    assert_int_equal(input_walk_direction(player->view).y, -FULL_PUSH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_cursor_starts_on_the_actor_and_stops_at_the_edge),
        PLAYER_TEST(right_is_the_same_way_on_screen_after_a_turn),
        PLAYER_TEST(a_held_key_repeats_after_a_pause_and_the_camera_follows),
        PLAYER_TEST(the_cursor_changes_floors_and_shows_them),
        PLAYER_TEST(after_the_mouse_the_first_enter_presses_the_lit_button),
        PLAYER_TEST(jumps_go_round_the_units_and_then_the_targets),
        PLAYER_TEST(jumps_give_no_hidden_unit_away),
        PLAYER_TEST(the_focus_shows_tips_and_leaves_the_map_alone),
        PLAYER_TEST(the_focus_comes_back_to_where_it_left_a_menu),
        PLAYER_TEST(the_focus_stays_on_a_button_that_is_used_up),
        PLAYER_TEST(the_mouse_drags_a_slider_past_its_end),
        PLAYER_TEST(a_stick_has_a_dead_zone_and_leads_where_it_points),
        PLAYER_TEST(triggers_and_the_wheel_zoom),
        PLAYER_TEST(a_pad_that_is_pulled_out_lets_go_and_another_takes_over),
        PLAYER_TEST(what_walks_does_not_pan),
        PLAYER_TEST(opposite_keys_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
