/** Giving orders with the mouse and the keys. */
#include "player.h"
#include "screen/frame/frame.h"

static void a_move_takes_the_path_that_was_previewed(void **state)
{
    Player *player = play(state, "yard");
    point_at(player, cell_pixel(player, 2, 2));
    assert_int_equal(player->view->plan.kind, PLAN_ORDER);
    assert_int_equal(player->view->plan.cost, 4 * COST_STEP);
    click_at(player, cell_pixel(player, 2, 2));
    assert_at(player, "hero", 2, 2);
    int steps = 0;
    for (size_t i = 0; i < game_of(player)->world.events.count; i++) {
        steps += game_of(player)->world.events.items[i].kind == EVENT_ENTER;
    }
    assert_int_equal(steps, 4);
}

static void clicks_that_the_rules_refuse_do_nothing(void **state)
{
    Player *player = play(state, "yard");
    click_at(player, cell_pixel(player, 5, 2));
    assert_int_equal(player->view->plan.refusal, REFUSAL_OUT_OF_REACH);
    click_at(player, unit_pixel(player, "rival"));
    assert_int_equal(player->view->plan.refusal, REFUSAL_TOO_FAR);
    click_at(player, (Pixel){640, 4});
    assert_int_equal(game_of(player)->command_count, 0);
    assert_int_equal(player->view->session.trouble, TROUBLE_NONE);
}

static void an_attack_needs_its_forecast_seen_first(void **state)
{
    Player *player = play(state, "yard");
    click_at(player, cell_pixel(player, 3, 0));
    point_at(player, (Pixel){640, 4});
    Pixel rival = unit_pixel(player, "rival");
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = rival.x, .y = rival.y}});
    push_button(player, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, rival);
    assert_int_equal(unit_of(player, "rival")->hp, 10);
    assert_int_equal(player->view->plan.forecast.count, 1);
    assert_int_equal(player->view->plan.forecast.items[0].damage.most, 5);
    click_at(player, rival);
    assert_int_equal(unit_of(player, "rival")->hp, 5);
}

static void pointing_at_an_enemy_passes_over_what_would_heal_it(void **state)
{
    Player *player = play(state, "flawed");
    point_at(player, unit_pixel(player, "rival"));
    assert_string_equal(plan_ability(&player->view->plan)->def.name, "hex");
}

static void a_drag_moves_the_camera_and_no_unit(void **state)
{
    Player *player = play(state, "yard");
    Pixel before = cell_pixel(player, 2, 2);
    Pixel after = {before.x + 40, before.y + 20};
    push_button(player, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, before);
    point_at(player, after);
    push_button(player, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, after);
    assert_int_equal(cell_pixel(player, 2, 2).x, after.x);
    assert_int_equal(cell_pixel(player, 2, 2).y, after.y);
    assert_at(player, "hero", 0, 0);
}

static void escape_and_a_right_click_cancel_or_else_pause(void **state)
{
    Player *player = play(state, "yard");
    press_key(player, SDLK_1);
    assert_non_null(player->view->selection.ability);
    Pixel cell = cell_pixel(player, 2, 2);
    push_button(player, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, cell);
    push_button(player, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, cell);
    assert_null(player->view->selection.ability);
    assert_int_equal(player->view->menu, MENU_NONE);

    press_key(player, SDLK_ESCAPE);
    press_key(player, SDLK_SPACE);
    // On the map, between the menu's columns of buttons.
    click_at(player, (Pixel){player->view->window.width / 2, cell.y});
    assert_int_equal(game_of(player)->command_count, 0);
    assert_true(view_rest(player->view) > 1000);
    click_button(player, ACTION_QUIT, 0, NULL);
    assert_true(player->view->closing);
}

static void items_are_equipped_and_used(void **state)
{
    Player *player = play(state, "store");
    const Unit *hero = unit_of(player, "hero");
    int move = battle_stat(game_of(player)->battle, hero, STAT_MOVE);
    press_key(player, SDLK_i);
    click_button(player, ACTION_EQUIP, 0, "boots");
    assert_int_equal(battle_stat(game_of(player)->battle, hero, STAT_MOVE), move - 2);
    click_button(player, ACTION_EQUIP, 1, "boots");
    assert_int_equal(battle_stat(game_of(player)->battle, hero, STAT_MOVE), move);

    press_key(player, SDLK_2);
    assert_int_equal(player->view->plan.forecast.items[0].healing.most, 6);
    press_key(player, SDLK_2);
    assert_int_equal(hero->hp, 18);
    assert_false(find_button(player, ACTION_ARM, 0, "jab")->enabled);
}

static void interacting_works_by_click_and_by_key(void **state)
{
    Player *player = play(state, "store");
    click_at(player, cell_pixel(player, 1, 0));
    assert_int_equal(unit_of(player, "hero")->hp, 13);
    press_key(player, SDLK_e);
    assert_int_equal(unit_of(player, "hero")->hp, 14);
}

static void in_a_phase_the_player_chooses_who_acts(void **state)
{
    Player *player = play(state, "ranks");
    click_at(player, unit_pixel(player, "second"));
    assert_int_equal(scene_active_unit(player->view->session.scene), unit_of(player, "second")->index);
    click_at(player, cell_pixel(player, 2, 2));
    assert_at(player, "second", 2, 2);
    press_key(player, SDLK_TAB);
    click_at(player, cell_pixel(player, 2, 0));
    assert_at(player, "hero", 2, 0);
    click_button(player, ACTION_END_PHASE, 0, NULL);
    assert_int_equal(game_of(player)->battle->round, 2);
    assert_true(unit_can_move(unit_of(player, "second")));
}

static void clicks_land_right_in_a_resized_window(void **state)
{
    Player *player = play(state, "yard");
    SDL_SetWindowSize(player->view->window.handle, 1001, 641);
    settle(player);
    Rect end = find_button(player, ACTION_END_TURN, 0, NULL)->rect;
    assert_true(end.y + end.height < 641);
    click_at(player, cell_pixel(player, 2, 2));
    assert_at(player, "hero", 2, 2);
}

static void enter_skips_to_the_players_next_turn(void **state)
{
    Player *player = play(state, "yard");
    View *view = player->view;
    view->session.instant = false;
    static const SDL_Keycode KEYS[] = {SDLK_SPACE, SDLK_RETURN};
    for (int frame = 0; frame < 12; frame++) {
        if (frame < 2) {
            SDL_PushEvent(&(SDL_Event){
                .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_GetScancodeFromKey(KEYS[frame])}}});
        }
        // No time passes, so only skipping can bring the animation to its end.
        assert_true(view_frame(view, 0, &player->fault));
    }
    assert_at(player, "rival", 1, 0);
    assert_ptr_equal(view_actor(view), unit_of(player, "hero"));
    assert_false(view->session.skipping);
}

static void a_throw_ends_where_its_preview_did(void **state)
{
    Player *player = play(state, "depot");
    press_key(player, SDLK_1);
    point_at(player, cell_pixel(player, 4, 0));
    const Tumble *flight = &player->view->plan.cast.flight;
    Fix3 foreseen = flight->bodies.items[flight->bodies.count - 1].at;
    assert_true(player->view->plan.forecast.count > 0);
    click_at(player, cell_pixel(player, 4, 0));
    const World *world = &game_of(player)->world;
    int bursts = 0;
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        bursts += event->kind == EVENT_BODY_REMOVED && fix3_equal(event->body->at, foreseen);
    }
    assert_int_equal(bursts, 1);
    assert_true(unit_of(player, "rival")->hp < 20);
}

static void a_door_is_opened_closed_and_locked(void **state)
{
    Player *player = play(state, "porch");
    const DoorState *doors = game_of(player)->battle->doors;
    click_at(player, unit_pixel(player, "hero"));
    assert_int_equal(doors[0], DOOR_OPEN);
    press_key(player, SDLK_e);
    assert_int_equal(doors[0], DOOR_CLOSED);
    press_key(player, SDLK_l);
    assert_int_equal(doors[0], DOOR_LOCKED);
    assert_null(find_button(player, ACTION_LOCK, 0, NULL));
}

static void a_door_that_will_not_open_says_why(void **state)
{
    Player *player = play(state, "porch");
    click_at(player, cell_pixel(player, 0, 2));
    press_key(player, SDLK_e);
    assert_string_equal(player->view->notice.text, "Vault: it is locked");
    assert_int_equal(game_of(player)->command_count, 1);
    assert_int_equal(player->view->session.trouble, TROUBLE_NONE);
}

static void a_lift_is_ridden_by_key(void **state)
{
    Player *player = play(state, "porch");
    click_at(player, cell_pixel(player, 3, 2));
    press_key(player, SDLK_e);
    assert_int_equal(battle_place(game_of(player)->battle, unit_of(player, "hero")).z, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_move_takes_the_path_that_was_previewed),
        PLAYER_TEST(clicks_that_the_rules_refuse_do_nothing),
        PLAYER_TEST(an_attack_needs_its_forecast_seen_first),
        PLAYER_TEST(pointing_at_an_enemy_passes_over_what_would_heal_it),
        PLAYER_TEST(a_throw_ends_where_its_preview_did),
        PLAYER_TEST(a_drag_moves_the_camera_and_no_unit),
        PLAYER_TEST(escape_and_a_right_click_cancel_or_else_pause),
        PLAYER_TEST(items_are_equipped_and_used),
        PLAYER_TEST(interacting_works_by_click_and_by_key),
        PLAYER_TEST(a_door_is_opened_closed_and_locked),
        PLAYER_TEST(a_door_that_will_not_open_says_why),
        PLAYER_TEST(a_lift_is_ridden_by_key),
        PLAYER_TEST(in_a_phase_the_player_chooses_who_acts),
        PLAYER_TEST(clicks_land_right_in_a_resized_window),
        PLAYER_TEST(enter_skips_to_the_players_next_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
