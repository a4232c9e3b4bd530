/** Undo, rewind, saves and replays from the window. */
#include "player.h"

#include "screen/files/saves.h"
#include "screen/frame/frame.h"
#include "screen/screen.h"

#include <string.h>

static FileData read_file(Player *player, const char *path)
{
    Folder *files = folder_open_anywhere(&player->fault);
    FileData file;
    assert_true(folder_read(files, path, &file, &player->fault));
    folder_close(files);
    return file;
}

static void undo_and_redo_go_by_the_players_own_commands(void **state)
{
    Player *player = play(state, "yard");
    GameHash start = hash_of(player);
    press_key(player, SDLK_SPACE);
    assert_at(player, "rival", 1, 0);
    press_key(player, SDLK_SPACE);
    GameHash end = hash_of(player);
    press_key(player, SDLK_z);
    press_key(player, SDLK_z);
    assert_string_equal(hash_of(player).text, start.text);
    assert_at(player, "rival", 4, 0);
    assert_false(find_button(player, ACTION_UNDO, 0, NULL)->enabled);
    press_key(player, SDLK_y);
    click_button(player, ACTION_REDO, 0, NULL);
    assert_string_equal(hash_of(player).text, end.text);
}

static void a_level_can_forbid_undo(void **state)
{
    Player *player = play(state, "ranks");
    click_at(player, cell_pixel(player, 2, 0));
    press_key(player, SDLK_z);
    assert_at(player, "hero", 2, 0);
    assert_string_equal(player->view->notice.text, "This level allows no undo");
    press_key(player, SDLK_ESCAPE);
    click_button(player, ACTION_MENU, MENU_REWIND, NULL);
    assert_false(find_button(player, ACTION_REWIND, 1, NULL)->enabled);
}

static void the_menu_rewinds_to_an_earlier_turn(void **state)
{
    Player *player = play(state, "yard");
    press_key(player, SDLK_SPACE);
    GameHash third_turn = hash_of(player);
    click_at(player, cell_pixel(player, 0, 2));
    press_key(player, SDLK_SPACE);
    press_key(player, SDLK_SPACE);
    press_key(player, SDLK_ESCAPE);
    click_button(player, ACTION_MENU, MENU_REWIND, NULL);
    assert_non_null(find_button(player, ACTION_REWIND, 1, NULL));
    assert_null(find_button(player, ACTION_REWIND, 2, NULL));
    assert_non_null(find_button(player, ACTION_REWIND, 5, NULL));
    click_button(player, ACTION_REWIND, 3, NULL);
    assert_string_equal(hash_of(player).text, third_turn.text);
    assert_at(player, "hero", 0, 0);
}

static void a_quick_save_opens_in_another_window(void **state)
{
    Player *player = play(state, "yard");
    click_at(player, cell_pixel(player, 2, 2));
    GameHash saved = hash_of(player);
    press_key(player, SDLK_F5);
    player = play(state, "store");
    press_key(player, SDLK_F9);
    assert_string_equal(hash_of(player).text, saved.text);
    assert_at(player, "hero", 2, 2);

    FilePath path;
    assert_true(saves_quick_path(player->script, &path, &player->fault));
    Words folder = words_of("%s/sortie/", player->data_folder);
    assert_memory_equal(path.text, folder.text, strlen(folder.text));
    assert_null(strchr(path.text + strlen(folder.text), '/'));
}

static void a_failed_load_changes_neither_game_nor_file(void **state)
{
    Player *player = play(state, "yard");
    GameHash before = hash_of(player);
    press_key(player, SDLK_F9);
    assert_string_equal(player->view->notice.text, "There is no quick save yet");

    FilePath path;
    assert_true(saves_quick_path(player->script, &path, &player->fault));
    assert_true(file_write_atomically(path.text, "{ cut", 5, &player->fault));
    press_key(player, SDLK_F9);
    assert_non_null(strstr(player->view->menus.prompt.details.text, path.text));
    assert_string_equal(hash_of(player).text, before.text);
    FileData file = read_file(player, path.text);
    assert_string_equal(file.bytes, "{ cut");
    file_data_free(&file);
}

/** Plays a round, saves its replay from the menu, and closes the window. */
static FileData record_a_round(void **state, GameHash *end)
{
    Player *player = play(state, "yard");
    click_at(player, cell_pixel(player, 2, 2));
    press_key(player, SDLK_SPACE);
    *end = hash_of(player);
    press_key(player, SDLK_ESCAPE);
    click_button(player, ACTION_RECORD, 0, NULL);
    FileData file = read_file(player, strchr(player->view->notice.text, '/'));
    view_close(player->view);
    player->view = NULL;
    return file;
}

static Replay *open_replay(Player *player, FileData file)
{
    Replay *replay = replay_open(file.bytes, file.size, &player->fault);
    assert_non_null(replay);
    file_data_free(&file);
    return replay;
}

static void a_replay_pauses_steps_and_plays_to_the_same_end(void **state)
{
    Player *player = *state;
    GameHash end;
    Replay *replay = open_replay(player, record_a_round(state, &end));
    View *view = view_watch(player->script, replay, &player->fault);
    assert_non_null(view);
    view->session.paused = true;
    use_view(player, view);
    assert_at(player, "hero", 0, 0);
    press_key(player, SDLK_n);
    assert_at(player, "hero", 2, 2);
    assert_int_equal(view->session.replayed, 1);
    press_key(player, SDLK_z);
    press_key(player, SDLK_SPACE);
    assert_string_equal(hash_of(player).text, end.text);
    press_key(player, SDLK_q);
    assert_true(view->closing);
    replay_free(replay);
}

static void watching_a_replay_that_differs_is_a_fault(void **state)
{
    Player *player = *state;
    GameHash end;
    FileData file = record_a_round(state, &end);
    char *hash = strstr(file.bytes, end.text);
    assert_non_null(hash);
    hash[0] = hash[0] == '0' ? '1' : '0';
    Replay *replay = open_replay(player, file);
    assert_false(screen_watch_replay(player->script, replay, &player->fault));
    assert_non_null(strstr(player->fault.text, "differs"));
    replay_free(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(undo_and_redo_go_by_the_players_own_commands),
        PLAYER_TEST(a_level_can_forbid_undo),
        PLAYER_TEST(the_menu_rewinds_to_an_earlier_turn),
        PLAYER_TEST(a_quick_save_opens_in_another_window),
        PLAYER_TEST(a_failed_load_changes_neither_game_nor_file),
        PLAYER_TEST(a_replay_pauses_steps_and_plays_to_the_same_end),
        PLAYER_TEST(watching_a_replay_that_differs_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
