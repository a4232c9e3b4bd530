/** Exploring in the window. With an argument, keys and clicks come through the X server. */
#include "player.h"

#include "battle/stride.h"
#include "screen/frame/frame.h"
#include "screen/session/playback.h"
#include "screen/session/rewind.h"

#include <string.h>

static bool uses_xdotool;

static Player *explore(void **state)
{
    ((Player *)*state)->uses_xdotool = uses_xdotool;
    Player *player = play(state, "moor");
    point_at(player, (Pixel){640, 200});
    return player;
}

static void pass(Player *player, int frames, int milliseconds)
{
    for (int i = 0; i < frames; i++) {
        run_frame(player, milliseconds);
    }
}

/** No time passes. */
static void set_key(Player *player, SDL_Keycode key, bool down)
{
    send_key(player, key, down);
    pass(player, 2, 0);
}

static void hold(Player *player, SDL_Keycode key, int frames, int milliseconds)
{
    set_key(player, key, true);
    pass(player, frames, milliseconds);
    set_key(player, key, false);
}

static Fix3 hero_point(const Player *player)
{
    return stride_point(game_of(player)->battle, unit_of(player, "hero"));
}

static Fix3 way_for(Player *player, SDL_Keycode key, int frames, int milliseconds)
{
    Fix3 before = hero_point(player);
    hold(player, key, frames, milliseconds);
    return fix3_sub(hero_point(player), before);
}

static void keys_walk_by_the_screen_or_the_grid_at_any_frame_rate(void **state)
{
    Player *player = explore(state);
    Fix3 smooth = way_for(player, SDLK_d, 25, 20);
    Fix3 choppy = way_for(player, SDLK_RIGHT, 4, 125);
    assert_true(fix3_equal(smooth, choppy));
    assert_int_equal(smooth.x, -smooth.y);
    assert_in_range(fix3_length(smooth), FIX_CELL * 199 / 100, FIX_CELL * 2);
    assert_true(smooth.x > 0);

    player->view->settings.grid_keys = true;
    Fix3 straight = way_for(player, SDLK_d, 5, 100);
    assert_int_equal(straight.y, 0);
    assert_in_range(straight.x, FIX_CELL * 199 / 100, FIX_CELL * 2);

    Fix3 before = hero_point(player);
    hold(player, SDLK_a, 0, 0);
    pass(player, 5, 100);
    assert_int_equal(hero_point(player).x - before.x, -4 * FIX_CELL / TICKS_PER_SECOND);

    set_key(player, SDLK_a, true);
    set_key(player, SDLK_d, true);
    pass(player, 1, 100);
    before = hero_point(player);
    pass(player, 5, 100);
    assert_true(fix3_equal(before, hero_point(player)));
}

static Fix3 way_for_stick(Player *player, int right, int down)
{
    Fix3 before = hero_point(player);
    for (int axis = SDL_CONTROLLER_AXIS_LEFTX; axis <= SDL_CONTROLLER_AXIS_LEFTY; axis++) {
        Sint16 value = (Sint16)((axis == SDL_CONTROLLER_AXIS_LEFTX ? right : down) * INT16_MAX / 100);
        SDL_PushEvent(
            &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis, .value = value}});
    }
    pass(player, 3, 0);
    pass(player, 2, 100);
    return fix3_sub(hero_point(player), before);
}

static void a_stick_walks_in_eight_directions_and_not_when_it_drifts(void **state)
{
    Player *player = explore(state);
    Fix3 up = way_for_stick(player, 15, -95);
    assert_true(up.x < 0 && up.x == up.y);
    Fix3 up_and_right = way_for_stick(player, 60, -70);
    assert_true(up_and_right.x == 0 && up_and_right.y < 0);
    way_for_stick(player, 15, 10);
    assert_int_equal(fix3_length(way_for_stick(player, 15, 10)), 0);
}

static void the_camera_keeps_the_leader_in_the_middle(void **state)
{
    Player *player = explore(state);
    const Window *window = &player->view->window;
    pass(player, 10, 100);
    set_key(player, SDLK_w, true);
    for (int i = 0; i < 30; i++) {
        pass(player, 1, 50);
        Rect figure = scene_unit_rect(player->view->session.scene, unit_of(player, "hero")->index);
        assert_in_range(rect_middle(figure).x, window->world_width / 2 - 1, window->world_width / 2 + 1);
        assert_in_range(figure.y + figure.height, window->world_height / 2 - 1, window->world_height / 2 + 1);
    }
    set_key(player, SDLK_w, false);
    assert_true(hero_point(player).x < 27 * FIX_CELL);
}

static void a_click_walks_and_talks_and_a_key_takes_over(void **state)
{
    Player *player = explore(state);
    click_at(player, unit_pixel(player, "crone"));
    pass(player, 20, 100);
    assert_int_equal(game_of(player)->world.talk.count, 1);

    click_at(player, cell_pixel(player, 34, 28));
    assert_true(unit_of(player, "hero")->roamer.errand.open);
    hold(player, SDLK_a, 1, 40);
    assert_false(unit_of(player, "hero")->roamer.errand.open);

    click_at(player, cell_pixel(player, 33, 29));
    pass(player, 20, 100);
    assert_at(player, "hero", 33, 29);
}

static void holding_the_key_at_a_door_goes_through_it_once(void **state)
{
    Player *player = explore(state);
    set_key(player, SDLK_e, true);
    for (int i = 0; i < 20; i++) {
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_E}});
        pass(player, 1, 100);
        assert_string_equal(game_of(player)->battle->level->def.name, "hut");
    }
    set_key(player, SDLK_e, false);
    hold(player, SDLK_e, 1, 0);
    assert_string_equal(game_of(player)->battle->level->def.name, "moor");
}

static void a_kicked_ball_does_not_hold_the_party_up(void **state)
{
    Player *player = explore(state);
    player->view->settings.grid_keys = true;
    assert_in_range(-way_for(player, SDLK_a, 10, 100).x, FIX_CELL * 399 / 100, FIX_CELL * 4);
    assert_true(game_of(player)->battle->bodies.items[0].at.x < 26 * FIX_CELL);
}

static void a_battle_starts_and_ends_in_place_and_is_replayed(void **state)
{
    Player *player = explore(state);
    player->view->settings.grid_keys = true;
    hold(player, SDLK_s, 30, 100);
    settle(player);
    assert_false(game_of(player)->battle->exploring);
    click_at(player, cell_pixel(player, 30, 41));
    click_at(player, unit_pixel(player, "sentry"));
    assert_true(game_of(player)->battle->exploring);
    assert_true(way_for(player, SDLK_d, 5, 100).x > FIX_CELL);

    GameHash played = hash_of(player);
    int64_t ticks = game_of(player)->battle->roaming.tick;
    char *text = script_record_game(player->script, game_of(player), &player->fault);
    Replay *replay = replay_open(text, strlen(text), &player->fault);
    view_close(player->view);
    player->view = view_watch(player->script, replay, &player->fault);
    Session *session = &player->view->session;
    session->instant = false;
    for (int64_t before = 0; session_has_next(session); before = session->game->battle->roaming.tick) {
        pass(player, 1, 100);
        assert_in_range(session->game->battle->roaming.tick - before, 0, 3);
    }
    assert_int_equal(session->game->battle->roaming.tick, ticks);
    assert_string_equal(hash_of(player).text, played.text);
    rewind_seek(session, 0);
    assert_at(player, "hero", 30, 30);
    rewind_seek(session, replay_length(replay));
    assert_string_equal(hash_of(player).text, played.text);
    view_close(player->view);
    player->view = NULL;
    replay_free(replay);
    free(text);
}

int main(int count, char **arguments)
{
    uses_xdotool = count > 1 && strcmp(arguments[1], "--xdotool") == 0;
    const struct CMUnitTest through_x[] = {
        PLAYER_TEST(a_click_walks_and_talks_and_a_key_takes_over),
        PLAYER_TEST(holding_the_key_at_a_door_goes_through_it_once),
    };
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(keys_walk_by_the_screen_or_the_grid_at_any_frame_rate),
        PLAYER_TEST(a_stick_walks_in_eight_directions_and_not_when_it_drifts),
        PLAYER_TEST(the_camera_keeps_the_leader_in_the_middle),
        PLAYER_TEST(a_click_walks_and_talks_and_a_key_takes_over),
        PLAYER_TEST(holding_the_key_at_a_door_goes_through_it_once),
        PLAYER_TEST(a_kicked_ball_does_not_hold_the_party_up),
        PLAYER_TEST(a_battle_starts_and_ends_in_place_and_is_replayed),
    };
    return uses_xdotool ? cmocka_run_group_tests(through_x, NULL, NULL)
                        : cmocka_run_group_tests(tests, NULL, NULL);
}
