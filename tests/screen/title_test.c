/** The title, the list of mods, the ending and the replay viewer. */
#include "screen/actions/title.h"
#include "screen/session/playback.h"
#include "shelf.h"

#include <string.h>

static const char *mod_on_show(const Player *player)
{
    return script_mod(player->view->session.script).name;
}

/** Turns the pages until the mod's card is on show and has been filled in. */
static int find_mod(Player *player, const char *ending)
{
    const ModList *mods = &player->view->menus.mods;
    int place = 0;
    while (!file_path_ends_in(mods->items[place].path.text, ending)) {
        assert_true((size_t)++place < mods->count);
    }
    while (!find_button(player, ACTION_OPEN_MOD, place, NULL)) {
        click_button(player, ACTION_PAGE, player->view->page + 1, NULL);
    }
    for (size_t frame = 0; frame < mods->count; frame++) {
        settle(player);
    }
    return place;
}

static void the_title_stands_still_and_starts_a_game(void **state)
{
    Player *player = open_title(state);
    assert_null(find_button(player, ACTION_CONTINUE, 0, NULL));
    press_key(player, SDLK_ESCAPE);
    press_key(player, SDLK_F5);
    assert_int_equal(player->view->menu, MENU_TITLE);
    assert_int_equal(game_of(player)->command_count, 0);
    assert_int_equal(count_files(player, FILE_SAVE) + count_files(player, FILE_AUTOSAVE), 0);
    click_button(player, ACTION_NEW_GAME, 0, NULL);
    assert_ptr_equal(view_actor(player->view), unit_of(player, "hero"));
    assert_int_equal(game_of(player)->seed, 1);
    open_menu(player, MENU_PAUSE);
    click_button(player, ACTION_TITLE, 0, NULL);
    assert_non_null(find_button(player, ACTION_CONTINUE, 0, NULL));
    click_button(player, ACTION_NEW_GAME, 0, NULL);
    assert_int_not_equal(game_of(player)->seed, 1);
}

static void escape_goes_back_one_menu_at_a_time(void **state)
{
    Player *player = play(state, "yard");
    open_menu(player, MENU_SETTINGS);
    click_button(player, ACTION_PAGE, 2, NULL);
    open_menu(player, MENU_BINDINGS);
    press_key(player, SDLK_ESCAPE);
    assert_non_null(find_button(player, ACTION_MENU, MENU_BINDINGS, NULL));
    press_key(player, SDLK_ESCAPE);
    assert_int_equal(player->view->menu, MENU_PAUSE);
    press_key(player, SDLK_ESCAPE);
    assert_int_equal(player->view->menu, MENU_NONE);
}

static void the_list_has_shipped_mods_folders_and_zips(void **state)
{
    Player *player = open_title(state);
    Scratch shelf = shelf_of(player);
    write_mod(player, "arena", "", "");
    write_text(&shelf, "mod.lua",
               "sortie.mod { name = 'packed' } sortie.level 'a' { map = { rows = { '.' } } }");
    shelf.folder = folder_open(shelf.path, &shelf.fault);
    write_zip(&shelf, "sortie/mods/packed.ZIP", "packed", (const char *[]){"mod.lua", NULL});
    folder_close(shelf.folder);
    open_menu(player, MENU_MODS);
    const ModList *mods = &player->view->menus.mods;
    assert_int_equal(mods->items[0].source, MOD_CAMPAIGN);
    const ModEntry *arena = &mods->items[find_mod(player, "/arena")];
    assert_string_equal(arena->title.text, "The arena");
    assert_string_equal(arena->description.text, "All about it.");
    click_button(player, ACTION_OPEN_MOD, find_mod(player, "/packed.zip"), NULL);
    assert_string_equal(mod_on_show(player), "packed");
    open_menu(player, MENU_MODS);
    click_button(player, ACTION_OPEN_MOD, find_mod(player, "/duel"), NULL);
    click_button(player, ACTION_NEW_GAME, 0, NULL);
    assert_string_equal(mod_on_show(player), "duel");
    assert_non_null(view_actor(player->view));
}

static void a_broken_mod_shows_its_fault_and_the_list_goes_on(void **state)
{
    Player *player = open_title(state);
    write_mod(player, "arena", "", "sortie.unti 'x' {}");
    open_menu(player, MENU_MODS);
    int place = find_mod(player, "/arena");
    assert_true(player->view->menus.mods.items[place].broken);
    click_button(player, ACTION_OPEN_MOD, place, NULL);
    assert_told(player, "arena/mod.lua:4: ");
    assert_string_equal(mod_on_show(player), "../Screen tests");
    press_key(player, SDLK_ESCAPE);
    write_mod(player, "arena", "", "");
    click_button(player, ACTION_OPEN_MOD, place, NULL);
    assert_string_equal(mod_on_show(player), "arena");
}

static void a_mod_that_cannot_be_drawn_leaves_the_window_open(void **state)
{
    Player *player = open_title(state);
    Scratch shelf = shelf_of(player);
    write_mod(player, "arena", "",
              "sortie.unit 'odd' { sprite = 'odd' }\n"
              "sortie.level 'camp' { map = { rows = { '.' } },\n"
              "  units = { { type = 'odd', team = 'player', at = { x = 0, y = 0 } } } }");
    write_text(&shelf, "sortie/mods/arena/models/odd.json", "{ cut");
    drop(player, "sortie/mods/arena");
    click_button(player, ACTION_NEW_GAME, 0, NULL);
    assert_told(player, "odd.json");
    press_key(player, SDLK_ESCAPE);
    assert_int_equal(player->view->menu, MENU_MODS);
}

static void a_dropped_mod_opens_after_the_game_is_saved(void **state)
{
    Player *player = play(state, "yard");
    click_at(player, cell_pixel(player, 2, 2));
    GameHash left = hash_of(player);
    write_mod(player, "arena", "", "");
    drop(player, "sortie/mods/none");
    assert_told(player, "mods/none");
    drop(player, "sortie/mods/arena/mod.lua");
    assert_string_equal(mod_on_show(player), "arena");
    assert_int_equal(player->view->menu, MENU_TITLE);
    assert_null(find_button(player, ACTION_CONTINUE, 0, NULL));
    click_button(open_title(state), ACTION_CONTINUE, 0, NULL);
    assert_string_equal(hash_of(player).text, left.text);
}

static void the_ending_returns_to_the_title(void **state)
{
    Player *player = open_title(state);
    write_mod(player, "arena", "", "");
    drop(player, "sortie/mods/arena");
    click_button(player, ACTION_NEW_GAME, 0, NULL);
    click_at(player, unit_pixel(player, "rival"));
    assert_true(game_of(player)->battle->over);
    assert_true(find_button(player, ACTION_TITLE, 0, NULL)->preferred);
    click_button(player, ACTION_TITLE, 0, NULL);
    assert_int_equal(player->view->menu, MENU_TITLE);
    assert_false(game_of(player)->battle->over);
}

/** Opens, from the title, the replay of a move and the turn after it. */
static Player *watch_a_round(void **state, GameHash *moved, GameHash *end)
{
    Player *player = play(state, "yard");
    click_at(player, cell_pixel(player, 2, 2));
    *moved = hash_of(player);
    press_key(player, SDLK_SPACE);
    *end = hash_of(player);
    open_menu(player, MENU_PAUSE);
    click_button(player, ACTION_RECORD, 0, NULL);
    open_menu(open_title(state), MENU_REPLAYS);
    click_button(player, ACTION_OPEN_FILE, newest_file(player, FILE_REPLAY), NULL);
    return player;
}

static void a_replay_is_browsed_sought_and_left(void **state)
{
    GameHash moved;
    GameHash end;
    Player *player = watch_a_round(state, &moved, &end);
    const Session *session = &player->view->session;
    assert_string_equal(hash_of(player).text, end.text);
    while (session->replayed > 1) {
        press_key(player, SDLK_z);
    }
    assert_string_equal(hash_of(player).text, moved.text);
    assert_at(player, "rival", 4, 0);
    Rect track = find_button(player, ACTION_SEEK, 1, NULL)->rect;
    click_at(player, (Pixel){track.x + track.width - 1, track.y + 1});
    assert_string_equal(hash_of(player).text, end.text);
    press_key(player, SDLK_q);
    assert_int_equal(player->view->menu, MENU_TITLE);
    assert_false(player->view->closing);
}

static void leaving_a_replay_during_a_line_leads_to_the_title(void **state)
{
    Player *player = play(state, "gate");
    View *view = player->view;
    press_key(player, SDLK_ESCAPE);
    click_button(player, ACTION_RECORD, 0, NULL);
    int replay = newest_file(player, FILE_REPLAY);
    title_watch(view, view->menus.files.items[replay].path.text);
    view->session.instant = false;
    for (int frame = 0; !scene_held_line(view->session.scene); frame++) {
        assert_true(frame < 100);
        run_frame(player, 100);
    }
    press_key(player, SDLK_q);
    assert_int_equal(view->menu, MENU_TITLE);
    assert_false(view->closing);
}

static int frames_to_play_again(Player *player)
{
    Session *session = &player->view->session;
    while (session->replayed > 0) {
        press_key(player, SDLK_z);
    }
    session->instant = session->paused = false;
    int frames = 0;
    for (; session_is_running(session); frames++) {
        run_frame(player, 40);
    }
    return frames;
}

static void a_replay_and_the_settings_both_speed_animation_up(void **state)
{
    GameHash moved;
    GameHash end;
    Player *player = watch_a_round(state, &moved, &end);
    int usual = frames_to_play_again(player);
    press_key(player, SDLK_PERIOD);
    int doubled = frames_to_play_again(player);
    assert_in_range(doubled, usual / 2, usual * 2 / 3);
    press_key(player, SDLK_COMMA);
    player->view->settings.animation_speed = 200;
    assert_int_equal(frames_to_play_again(player), doubled);
    assert_string_equal(hash_of(player).text, end.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_title_stands_still_and_starts_a_game),
        PLAYER_TEST(escape_goes_back_one_menu_at_a_time),
        PLAYER_TEST(the_list_has_shipped_mods_folders_and_zips),
        PLAYER_TEST(a_broken_mod_shows_its_fault_and_the_list_goes_on),
        PLAYER_TEST(a_mod_that_cannot_be_drawn_leaves_the_window_open),
        PLAYER_TEST(a_dropped_mod_opens_after_the_game_is_saved),
        PLAYER_TEST(the_ending_returns_to_the_title),
        PLAYER_TEST(a_replay_is_browsed_sought_and_left),
        PLAYER_TEST(leaving_a_replay_during_a_line_leads_to_the_title),
        PLAYER_TEST(a_replay_and_the_settings_both_speed_animation_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
