/** Rebinding through its page, what is kept of it, and other keyboard layouts. */
#include "hands.h"

#include "screen/devices/bindings_json.h"

#include <string.h>

#define PAD(button) PAD_BUTTON_KEY(SDL_CONTROLLER_BUTTON_##button)

static void assert_no_conflict(const Bindings *bindings)
{
    assert_int_equal(bindings_stranded(bindings), BIND_NONE);
    for (Binding binding = 1; binding < BINDING_COUNT; binding++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            Bindings copy = *bindings;
            Binding rival = bindings_take(&copy, binding, slot, bindings->keys[binding][slot]);
            if (rival) {
                fail_msg("%s and %s share a key", BINDING_TABLE[binding].name, BINDING_TABLE[rival].name);
            }
        }
    }
}

static Player *open_page(void **state, Device device)
{
    Player *player = play(state, "yard");
    player->device = device;
    if (device == DEVICE_PAD) {
        plug_in_pad(player);
    }
    choose(player, ACTION_MENU, MENU_PAUSE);
    choose(player, ACTION_MENU, MENU_SETTINGS);
    choose(player, ACTION_PAGE, 2);
    choose(player, ACTION_MENU, MENU_BINDINGS);
    return player;
}

static void rebind(Player *player, Binding binding, int slot, Key key)
{
    int number = (int)binding * SLOT_COUNT + slot;
    for (int presses = 0; !find_control(player, ACTION_REBIND, number); presses++) {
        assert_true(presses < BINDING_COUNT);
        tap(player, BIND_DOWN);
    }
    choose(player, ACTION_REBIND, number);
    tap_key(player, key);
    assert_no_conflict(&player->view->ui.bindings);
}

static void a_new_key_works_shows_and_lasts_until_a_reset(void **state)
{
    Player *player = open_page(state, DEVICE_KEYBOARD);
    rebind(player, BIND_END_PHASE, 0, SDL_SCANCODE_K);
    play(state, "ranks");
    assert_string_equal(ui_binding_label(&player->view->ui, BIND_END_PHASE).text, "K");
    tap_key(player, SDL_SCANCODE_P);
    assert_int_equal(game_of(player)->battle->round, 1);
    tap_key(player, SDL_SCANCODE_K);
    assert_int_equal(game_of(player)->battle->round, 2);

    open_page(state, DEVICE_KEYBOARD);
    choose(player, ACTION_RESET_KEYS, 0);
    assert_string_equal(ui_binding_label(&player->view->ui, BIND_END_PHASE).text, "K");
    choose(player, ACTION_RESET_KEYS, 0);
    play(state, "ranks");
    assert_string_equal(ui_binding_label(&player->view->ui, BIND_END_PHASE).text, "P");
}

static void a_key_that_is_taken_is_swapped(void **state)
{
    Player *player = open_page(state, DEVICE_PAD);
    rebind(player, BIND_CANCEL, DEVICE_SLOTS, PAD(A));
    const Bindings *bindings = &player->view->ui.bindings;
    assert_int_equal(bindings_key(bindings, BIND_CONFIRM, DEVICE_PAD), PAD(B));
    assert_int_equal(bindings_key(bindings, BIND_USE, DEVICE_PAD), PAD(B));
    assert_non_null(strstr(player->view->input.rebinding.outcome.text, "skip” is now on B. “Interact while"));
    assert_int_equal(player->view->menu, MENU_BINDINGS);
    tap_key(player, PAD(A));
    assert_int_equal(player->view->menu, MENU_SETTINGS);
}

static void the_player_cannot_be_locked_out(void **state)
{
    Player *player = open_page(state, DEVICE_KEYBOARD);
    Bindings before = player->view->ui.bindings;
    rebind(player, BIND_UP, 0, SDL_SCANCODE_UP);
    rebind(player, BIND_MENU, 0, SDL_SCANCODE_DOWN);
    assert_non_null(strstr(player->view->input.rebinding.outcome.text, "Cursor down"));
    rebind(player, BIND_MENU, DEVICE_SLOTS, SDL_SCANCODE_ESCAPE);
    assert_memory_equal(&before, &player->view->ui.bindings, sizeof before);
    assert_int_equal(player->view->menu, MENU_BINDINGS);
}

static void any_changes_leave_no_conflict_and_are_read_back(void **state)
{
    Bindings bindings = play(state, "yard")->view->ui.bindings;
    assert_no_conflict(&bindings);
    Dice dice = dice_seeded(1, 0);
    for (int i = 0; i < 200; i++) {
        int slot = (int)dice_between(&dice, 0, SLOT_COUNT - 1);
        Key key =
            (Key)(slot_device(slot) == DEVICE_PAD ? dice_between(&dice, FIRST_PAD_BUTTON, KEY_COUNT - 1)
                                                  : dice_between(&dice, SDL_SCANCODE_A, SDL_SCANCODE_UP));
        bindings_assign(&bindings, (Binding)dice_between(&dice, 1, BINDING_COUNT - 1), slot, key);
        assert_no_conflict(&bindings);
    }
    json_t *changes = bindings_to_json(&bindings);
    Bindings read;
    Fault fault;
    assert_true(bindings_from_json(&read, changes, &fault));
    assert_memory_equal(&read, &bindings, sizeof read);
    json_decref(changes);
}

static void faults_in_the_settings_are_named_and_the_rest_is_kept(void **state)
{
    static const char *const CASES[][2] = {
        {"{\"undoo\": {}, \"Redo\": {\"keys\": [\"k\"]}}", "did you mean \"undo\""},
        {"{\"undo\": {\"pad\": [\"Z\"]}, \"redo\": {\"keys\": [\"K\"]}}", "\"undo\" has \"Z\" in its `pad`"},
        {"{\"undo\": 1, \"redo\": {\"keys\": [\"K\"]}}", "must be an object"},
        {"{\"redo\": {\"keys\": [\"Escape\"]}}", "\"cancel\" is left with no key"},
    };
    play(state, "yard");
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        json_t *changes = json_loads(CASES[i][0], 0, NULL);
        Bindings bindings;
        Fault fault;
        assert_false(bindings_from_json(&bindings, changes, &fault));
        assert_non_null(strstr(fault.text, CASES[i][1]));
        assert_int_equal(bindings.keys[BIND_REDO][0], i < 3 ? SDL_SCANCODE_K : SDL_SCANCODE_Y);
        assert_no_conflict(&bindings);
        json_decref(changes);
    }
}

static void keys_follow_the_layout(void **state)
{
    static const char *const LAYOUTS[][2] = {{"de", "W A Z Y I 1"},
                                             {"fr", "Z Q W Y I 1"},
                                             {"us dvorak", ", A Z Y I 1"},
                                             {"ru", "ц ф я н ш 1"},
                                             {"us -variant ''", "W A Z Y I 1"}};
    static const Binding SHOWN[] = {BIND_PAN_UP, BIND_PAN_LEFT, BIND_UNDO,
                                    BIND_REDO,   BIND_ITEMS,    BIND_NUMBER};
    for (size_t i = 0; i < SDL_arraysize(LAYOUTS); i++) {
        // NOLINTNEXTLINE(cert-env33-c): the arguments are the test's own.
        assert_int_equal(system(words_of("setxkbmap %s", LAYOUTS[i][0]).text), 0);
        const Ui *ui = &play(state, "yard")->view->ui;
        Words labels = {0};
        for (size_t j = 0; j < SDL_arraysize(SHOWN); j++) {
            words_add(&labels, " ", "%s", ui_binding_label(ui, SHOWN[j]).text);
        }
        assert_string_equal(labels.text, LAYOUTS[i][1]);
        assert_no_conflict(&ui->bindings);
    }
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_new_key_works_shows_and_lasts_until_a_reset),
        PLAYER_TEST(a_key_that_is_taken_is_swapped),
        PLAYER_TEST(the_player_cannot_be_locked_out),
        PLAYER_TEST(any_changes_leave_no_conflict_and_are_read_back),
        PLAYER_TEST(faults_in_the_settings_are_named_and_the_rest_is_kept),
    };
    // This changes the layout of the display that it is given, so it runs only when asked for.
    const struct CMUnitTest layouts[] = {PLAYER_TEST(keys_follow_the_layout)};
    return count > 1 && strcmp(arguments[1], "layouts") == 0 ? cmocka_run_group_tests(layouts, NULL, NULL)
                                                             : cmocka_run_group_tests(tests, NULL, NULL);
}
