/** The window's own files of format 1 open as they were left. tests/stored checks their games. */
#include "shelf.h"

#include <string.h>

static Player *open_among_stored_files(void **state)
{
    static const char *const NAMES[] = {"settings.json", "campaign.mid-battle.save",
                                        "campaign.mid-scene.save", "campaign.exploring.save"};
    Scratch shelf = shelf_of(*state);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *text = text_of_file(words_of(STORED_FOLDER "/%s", NAMES[i]).text);
        write_bytes(&shelf, words_of("sortie/%s", NAMES[i]).text, text, strlen(text));
        free(text);
    }
    use_mod(*state, "../../data/campaign");
    return open_title(state);
}

static void settings_and_keys_are_kept(void **state)
{
    const View *view = open_among_stored_files(state)->view;
    assert_int_equal(view->menu, MENU_TITLE);
    assert_true(view->settings.animation_speed == 150 && !view->settings.shake);
    assert_int_equal(view->ui.bindings.keys[BIND_RIGHT][0], SDL_SCANCODE_K);
}

static void saves_are_listed_and_go_on(void **state)
{
    Player *player = open_among_stored_files(state);
    assert_int_equal(count_files(player, FILE_SAVE), 3);
    Card newest = player->view->menus.files.items[0].card;
    assert_string_equal(newest.level, "The Ford");
    assert_int_equal(newest.round, 2);
    click_button(player, ACTION_CONTINUE, 0, NULL);
    const Log *log = &player->view->session.log;
    assert_string_equal(log->lines[log->count - 1].text, "Osric takes 9 damage");
    assert_string_equal(view_actor(player->view)->name, "Tam");

    drop(player, "sortie/campaign.mid-scene.save");
    assert_string_equal(game_of(player)->story.question.choices.items[0], "Set out");
    drop(player, "sortie/campaign.exploring.save");
    assert_true(game_of(player)->battle->exploring && !game_is_asking(game_of(player)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(settings_and_keys_are_kept),
        PLAYER_TEST(saves_are_listed_and_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
