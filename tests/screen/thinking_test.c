/** A slow AI turn. A frame is due at every pulse here, so nothing depends on a clock. */
#include "screen/session/playback.h"
#include "shelf.h"

/** It would run until the work limit, and the test would then find its error. */
static const char ENDLESS[] = "ai = function() while true do pcall(function() while true do end end) end end";

static const char SLOW[] = "ai = function(game, unit) for _ = 1, 20000 do end\n"
                           "  return unit.y == 0 and { move = { x = math.random(0, 3), y = 1 } } or nil end";

static Player *face(void **state, const char *ai)
{
    Player *player = open_title(state);
    write_mod(player, "arena", ai, "");
    drop(player, "sortie/mods/arena");
    click_button(player, ACTION_NEW_GAME, 0, NULL);
    player->view->thinking.slice = 0;
    return player;
}

static void queue_key(const Player *player, SDL_Keycode key)
{
    send_key(player, key, true);
    send_key(player, key, false);
}

/** Ends the player's turn. The next frame starts the AI before it takes any input. */
static GameHash hand_over(Player *player)
{
    queue_key(player, SDLK_SPACE);
    while (!session_has_next(&player->view->session)) {
        assert_true(SDL_HasEvent(SDL_KEYDOWN));
        run_frame(player, 0);
    }
    return hash_of(player);
}

static void the_camera_and_the_menu_answer(void **state)
{
    Player *player = face(state, ENDLESS);
    View *view = player->view;
    GameHash before = hand_over(player);
    int scale = view->window.scale;
    Rect zoom = find_button(player, ACTION_ZOOM, 1, NULL)->rect;
    SDL_PushEvent(&(SDL_Event){
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = zoom.x + 4, .y = zoom.y + 4}});
    queue_key(player, SDLK_ESCAPE);
    run_frame(player, 0);
    assert_int_equal(view->window.scale, scale + 1);
    assert_int_equal(view->menu, MENU_PAUSE);
    assert_int_equal(view->session.trouble, TROUBLE_NONE);
    assert_string_equal(hash_of(player).text, before.text);
    open_menu(player, MENU_SETTINGS);
}

static void loading_and_undoing_stop_it(void **state)
{
    static const SDL_Keycode KEYS[] = {SDLK_F9, SDLK_z};
    Player *player = face(state, ENDLESS);
    press_key(player, SDLK_F5);
    GameHash start = hash_of(player);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        hand_over(player);
        queue_key(player, KEYS[i]);
        run_frame(player, 0);
        assert_string_equal(hash_of(player).text, start.text);
        settle(player);
    }
}

static void closing_the_window_stops_it_and_saves(void **state)
{
    Player *player = face(state, ENDLESS);
    GameHash before = hand_over(player);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    run_frame(player, 0);
    assert_true(player->view->closing);
    assert_int_equal(player->view->session.trouble, TROUBLE_NONE);
    int place = newest_file(player, FILE_AUTOSAVE);
    assert_string_equal(hash_of_save(player, player->view->menus.files.items[place].path.text).text,
                        before.text);
}

static void an_interrupted_turn_ends_as_it_would_have(void **state)
{
    Player *player = face(state, SLOW);
    press_key(player, SDLK_SPACE);
    assert_int_equal(grid_y(game_of(player)->battle->grid, unit_of(player, "rival")->floor), 1);
    GameHash undisturbed = hash_of(player);
    GameHash before = hand_over(face(state, SLOW));
    queue_key(player, SDLK_ESCAPE);
    run_frame(player, 0);
    assert_string_equal(hash_of(player).text, before.text);
    press_key(player, SDLK_ESCAPE);
    assert_string_equal(hash_of(player).text, undisturbed.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_camera_and_the_menu_answer),
        PLAYER_TEST(loading_and_undoing_stop_it),
        PLAYER_TEST(closing_the_window_stops_it_and_saves),
        PLAYER_TEST(an_interrupted_turn_ends_as_it_would_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
