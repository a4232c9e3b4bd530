/** Fog of war, light, smoke and what the HUD says of guns, as the window shows them. */
#include "player.h"

#include "battle/fog.h"
#include "screen/frame/frame.h"
#include "screen/session/playback.h"
#include "screen/words/describe.h"

#include <string.h>
#include <xxhash.h>

enum { TICK = 40 };

static void tick(Player *player)
{
    assert_true(view_frame(player->view, TICK, &player->fault));
}

/** The whole window, HUD and all, hashed onto what has been seen so far. */
static uint64_t look(Player *player, uint64_t so_far)
{
    const Window *window = &player->view->window;
    size_t size = sizeof(uint32_t) * window->width * window->height;
    void *pixels = malloc(size);
    assert_int_equal(
        SDL_RenderReadPixels(window->renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, window->width * 4), 0);
    so_far = XXH3_64bits_withSeed(pixels, size, so_far);
    free(pixels);
    return so_far;
}

static void push_key(SDL_Keycode key)
{
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key};
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}}), 1);
}

/** Every frame counts, and so does their number. */
static uint64_t watch_turn_pass(Player *player, uint64_t seen)
{
    player->view->session.instant = false;
    push_key(SDLK_SPACE);
    do {
        tick(player);
        seen = look(player, seen);
    } while (session_is_running(&player->view->session));
    return seen;
}

/** Points around (5, 1) with threats on show and nothing armed, a gun and an area, then ends the turn. */
static uint64_t probe(Player *player)
{
    static const SDL_Keycode KEYS[] = {SDLK_t, SDLK_1, SDLK_3};
    assert_non_null(find_button(player, ACTION_MINIMAP_LOOK, 0, NULL));
    uint64_t seen = look(player, 0);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        press_key(player, KEYS[i]);
        for (int x = 4; x <= 6; x++) {
            point_at(player, cell_pixel(player, x, 1));
            assert_int_equal(player->view->plan.intent.floor,
                             grid_lowest(game_of(player)->battle->grid, x, 1));
            seen = look(player, seen);
        }
    }
    return watch_turn_pass(player, seen);
}

static int lurker_column(const Player *player)
{
    return battle_place(game_of(player)->battle, unit_of(player, "lurker")).x;
}

static void where_a_hidden_enemy_is_makes_no_difference(void **state)
{
    uint64_t near = probe(play(state, "moor_near"));
    assert_int_equal(lurker_column(*state), 5);
    uint64_t far = probe(play(state, "moor_far"));
    assert_int_equal(lurker_column(*state), 12);
    assert_int_equal(near, far);
}

/** So the comparison above would notice an enemy in any of these. */
static void a_spotted_enemy_joins_the_threats_the_minimap_and_a_mods_panel(void **state)
{
    Player *player = play(state, "moor_near");
    const View *view = player->view;
    const Overview *overview = &view->hud.minimap.overview;
    const PanelRows *census = &view->hud.recap.panels.items[2].rows;
    Pixel at = overview_pixel(overview, (Spot){5, 1, 0});
    int index = at.y * overview->picture.width + at.x;
    press_key(player, SDLK_t);
    assert_int_equal(view->plan.dangers.count, 0);
    assert_int_equal(census->list.count, 1);
    assert_memory_equal(&overview->picture.pixels[index], &overview->ground.pixels[index], sizeof(Color));
    click_at(player, cell_pixel(player, 6, 1));
    assert_true(view->plan.dangers.count > 0);
    assert_int_equal(census->list.count, 2);
    assert_memory_not_equal(&overview->picture.pixels[index], &overview->ground.pixels[index], sizeof(Color));
}

static Color minimap_ground(const Player *player, float x, float y)
{
    const Overview *overview = &player->view->hud.minimap.overview;
    Pixel at = overview_pixel(overview, (Spot){x, y, 0});
    return overview->ground.pixels[at.y * overview->ground.width + at.x];
}

static void the_minimap_shows_the_ground_as_it_was_last_seen(void **state)
{
    Player *player = play(state, "moor_far");
    click_at(player, cell_pixel(player, 6, 1));
    Command flood = command_new(COMMAND_SET_TERRAIN, NO_UNIT);
    flood.place = (Place){1, 0, 0};
    flood.text = "water";
    flood.amount = 0;
    assert_true(session_run(&player->view->session, &flood));
    press_key(player, SDLK_SPACE);
    assert_true(minimap_ground(player, 1, 0).g > minimap_ground(player, 1, 0).b);
    click_at(player, cell_pixel(player, 2, 1));
    assert_true(minimap_ground(player, 1, 0).g < minimap_ground(player, 1, 0).b);
}

static void unseen_rocks_make_no_difference(void **state)
{
    uint64_t bare = look(play(state, "moor_near"), 0);
    assert_int_equal(bare, look(play(state, "moor_rocky"), 0));
}

static void an_enemy_shows_only_for_the_steps_that_are_seen(void **state)
{
    Player *player = play(state, "moor_crossed");
    const Scene *scene = player->view->session.scene;
    int lurker = unit_of(player, "lurker")->index;
    unsigned columns = 0;
    player->view->session.instant = false;
    push_key(SDLK_SPACE);
    do {
        tick(player);
        const ShownUnit *shown = scene_unit(scene, lurker);
        columns |= shown ? 1U << place_of(scene_grid(scene), shown->floor).x : 0;
    } while (session_is_running(&player->view->session));
    assert_int_equal(lurker_column(player), 0);
    assert_int_equal(columns, 0x1F << 6);
    assert_null(scene_unit(scene, lurker));
}

static void spotting_is_shown_and_undone(void **state)
{
    Player *player = play(state, "moor_near");
    const Session *session = &player->view->session;
    int lurker = unit_of(player, "lurker")->index;
    assert_null(scene_unit(session->scene, lurker));
    assert_false(scene_shows_place(session->scene, (Place){5, 1, 0}));
    click_at(player, cell_pixel(player, 6, 1));
    assert_at(player, "hero", 2, 1);
    assert_true(scene_shows_place(session->scene, (Place){5, 1, 0}));
    assert_non_null(find_button(player, ACTION_FOCUS, lurker, NULL));
    assert_string_equal(session->log.lines[session->log.count - 1].text, "lurker is spotted");
    press_key(player, SDLK_z);
    assert_null(scene_unit(session->scene, lurker));
    assert_null(find_button(player, ACTION_FOCUS, lurker, NULL));
}

static void assert_fog_is_the_battles(const Player *player)
{
    const Battle *battle = game_of(player)->battle;
    const Scene *scene = player->view->session.scene;
    for (FloorId floor = 0; floor < battle->grid->area; floor++) {
        assert_int_equal(scene_shows_place(scene, place_of(battle->grid, floor)),
                         fog_at(battle, battle->home, floor) == SEEN_NOW);
    }
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        const ShownUnit *shown = scene_unit(scene, i);
        assert_int_equal(shown != NULL, fog_shows(battle, battle->home, unit));
        assert_true(!shown || (shown->floor == unit->floor && shown->hp == unit->hp));
    }
}

static void playback_ends_with_the_battles_own_fog(void **state)
{
    Player *player = play(state, "raid");
    for (int turn = 0; turn < 16 && view_actor(player->view); turn++) {
        assert_fog_is_the_battles(player);
        click_at(player, cell_pixel(player, turn * 3 % 7, turn % 4));
        assert_fog_is_the_battles(player);
        press_key(player, SDLK_SPACE);
    }
    assert_true(game_of(player)->battle->round > 8);
}

static void people_who_share_a_window_each_see_their_own(void **state)
{
    Player *player = play(state, "blind_duel");
    const Scene *scene = player->view->session.scene;
    assert_null(scene_unit(scene, unit_of(player, "guest")->index));
    press_key(player, SDLK_SPACE);
    assert_null(scene_unit(scene, unit_of(player, "hero")->index));
    assert_at(player, "guest", 9, 0);
}

/** What the floor's own picture is multiplied by. */
static Color tint_at(Player *player, int x, int y)
{
    Scene *scene = player->view->session.scene;
    Pixel at = scene_floor_pixel(scene, grid_lowest(scene_grid(scene), x, y));
    const DrawList *list = scene_draw(scene, &player->fault);
    Color tint = {0};
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        bool is_centred = abs(item->to.x + item->to.width / 2 - at.x) <= 1 && item->to.y > at.y - 20;
        if (item->image && is_centred && draw_item_sample(item, at.x, at.y).a == 255 &&
            draw_item_sample(item, at.x + 20, at.y).a == 255) {
            tint = item->tint;
        }
    }
    return tint;
}

static void floors_are_unseen_then_visible_then_remembered(void **state)
{
    Player *player = play(state, "moor_far");
    assert_int_equal(tint_at(player, 0, 0).g, 255);
    assert_int_equal(tint_at(player, 8, 1).a, 0);
    click_at(player, cell_pixel(player, 6, 1));
    assert_int_equal(tint_at(player, 8, 1).g, 255);
    assert_in_range(tint_at(player, 0, 0).g, 1, 160);
}

static void a_level_that_is_come_back_to_is_still_remembered(void **state)
{
    Player *player = play(state, "tunnel");
    click_at(player, cell_pixel(player, 6, 0));
    assert_fog_is_the_battles(player);
    click_at(player, cell_pixel(player, 2, 0));
    assert_at(player, "hero", 7, 0);
    assert_fog_is_the_battles(player);
    assert_in_range(tint_at(player, 2, 0).g, 1, 160);
}

static void light_is_coloured_shut_out_and_carried(void **state)
{
    Player *player = play(state, "cellar");
    Color dark = tint_at(player, 6, 2);
    Color lit = tint_at(player, 3, 1);
    assert_true(lit.r > 200 && lit.g == dark.g && dark.g < 128);
    assert_int_equal(tint_at(player, 0, 1).r, dark.r);
    click_at(player, cell_pixel(player, 0, 2));
    assert_true(tint_at(player, 0, 1).g > dark.g);
    press_key(player, SDLK_z);
    assert_int_equal(tint_at(player, 0, 1).g, dark.g);
}

/** Playback and a fresh look at the battle must agree. */
static void smoke_is_drawn_as_the_battle_has_it(void **state)
{
    Player *player = play(state, "cellar");
    Session *session = &player->view->session;
    press_key(player, SDLK_5);
    click_at(player, cell_pixel(player, 4, 1));
    size_t played = scene_work(session->scene).boxes;
    session_sync(session);
    settle(player);
    assert_int_equal(scene_work(session->scene).boxes, played);
    press_key(player, SDLK_z);
    assert_true(scene_work(session->scene).boxes < played);
}

static void a_forecast_has_causes_and_a_counter(void **state)
{
    Player *player = play(state, "cellar");
    const Plan *plan = &player->view->plan;
    point_at(player, cell_pixel(player, 2, 0));
    Words cover = {0};
    describe_cover(plan->cover, &cover);
    assert_string_equal(cover.text, "Half cover: south");
    click_at(player, cell_pixel(player, 5, 0));
    point_at(player, unit_pixel(player, "guard"));
    Words causes = describe_causes(&plan->cast, unit_of(player, "guard")->index, CAUSE_CHANCE);
    assert_non_null(strstr(causes.text, "Accuracy\u00a080"));
    causes = describe_causes(&plan->counter, unit_of(player, "hero")->index, CAUSE_CHANCE);
    assert_non_null(strstr(causes.text, "Accuracy\u00a070"));
}

static void overwatch_and_reloading_are_ordered(void **state)
{
    Player *player = play(state, "moor_near");
    click_button(player, ACTION_ARM, 0, "keep_watch");
    click_button(player, ACTION_ARM, 0, "keep_watch");
    assert_non_null(unit_of(player, "hero")->watch);
    press_key(player, SDLK_z);
    click_at(player, cell_pixel(player, 2, 1));
    click_at(player, unit_pixel(player, "lurker"));
    assert_int_equal(unit_of(player, "hero")->magazines.count, 1);
    click_button(player, ACTION_ARM, 0, "reload_weapon");
    click_button(player, ACTION_ARM, 0, "reload_weapon");
    assert_int_equal(unit_of(player, "hero")->magazines.count, 0);
}

static void the_debug_overlay_keeps_the_ais_reasons(void **state)
{
    Player *player = play(state, "cellar");
    const Reasons *reasons = &player->view->session.reasons;
    press_key(player, SDLK_F10);
    press_key(player, SDLK_SPACE);
    assert_int_equal(reasons->unit, unit_of(player, "guard")->index);
    assert_true(reasons->choice_count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(where_a_hidden_enemy_is_makes_no_difference),
        PLAYER_TEST(unseen_rocks_make_no_difference),
        PLAYER_TEST(a_spotted_enemy_joins_the_threats_the_minimap_and_a_mods_panel),
        PLAYER_TEST(the_minimap_shows_the_ground_as_it_was_last_seen),
        PLAYER_TEST(an_enemy_shows_only_for_the_steps_that_are_seen),
        PLAYER_TEST(spotting_is_shown_and_undone),
        PLAYER_TEST(playback_ends_with_the_battles_own_fog),
        PLAYER_TEST(people_who_share_a_window_each_see_their_own),
        PLAYER_TEST(floors_are_unseen_then_visible_then_remembered),
        PLAYER_TEST(a_level_that_is_come_back_to_is_still_remembered),
        PLAYER_TEST(light_is_coloured_shut_out_and_carried),
        PLAYER_TEST(smoke_is_drawn_as_the_battle_has_it),
        PLAYER_TEST(a_forecast_has_causes_and_a_counter),
        PLAYER_TEST(overwatch_and_reloading_are_ordered),
        PLAYER_TEST(the_debug_overlay_keeps_the_ais_reasons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
