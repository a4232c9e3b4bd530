/** Each device alone gives every kind of action, and can get to every control on the way. */
#include "hands.h"

#include "screen/actions/perform.h"

#include "screen/actions/workbench.h"

#include <string.h>

static bool performed[ACTION_KIND_COUNT];

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): the
// linker's names.
bool __real_rebinding_perform(View *view, Action action);
bool __wrap_rebinding_perform(View *view, Action action);

/** Every action of a device passes here first. */
bool __wrap_rebinding_perform(View *view, Action action)
{
    performed[action.kind] = true;
    return __real_rebinding_perform(view, action);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void open_level(Player *player, const char *level)
{
    play((void **)&player, level);
    if (player->device == DEVICE_PAD) {
        plug_in_pad(player);
    }
}

static void take(Player *player, ActionKind kind, int number)
{
    assert_all_in_reach(player);
    performed[kind] = false;
    choose(player, kind, number);
    if (!performed[kind]) {
        fail_msg("action %d was not performed", kind);
    }
}

static void take_from_pause(Player *player, ActionKind kind, int number)
{
    if (player->view->menu != MENU_PAUSE) {
        take(player, ACTION_MENU, MENU_PAUSE);
    }
    take(player, kind, number);
    if (player->view->menu == MENU_PROMPT) {
        take(player, ACTION_AGREE, 0);
    }
}

/** Skip is on show only while others act. */
static void skip_a_turn(Player *player)
{
    Session *session = &player->view->session;
    session->instant = false;
    session->paused = true;
    take(player, ACTION_END_TURN, 0);
    take(player, ACTION_SKIP, 0);
    session->instant = true;
    session->paused = false;
    settle(player);
}

static void fight(Player *player)
{
    open_level(player, "yard");
    take(player, ACTION_THREATS, 0);
    take(player, ACTION_FOCUS, unit_of(player, "rival")->index);
    choose_cell(player, 3, 0);
    take(player, ACTION_UNDO, 0);
    take(player, ACTION_REDO, 0);
    take(player, ACTION_ARM, 0);
    choose_cell(player, 4, 0);
    assert_int_equal(unit_of(player, "rival")->hp, 5);
    take_from_pause(player, ACTION_MENU, MENU_REWIND);
    take(player, ACTION_REWIND, ANY_NUMBER);
    take(player, ACTION_FACE, UNSET);
    take(player, ACTION_FACE, SIDE_SOUTH);
    take_from_pause(player, ACTION_RESTART, 0);
    skip_a_turn(player);
    choose_cell(player, 1, 0);
    take(player, ACTION_END_TURN, 0);
    choose_cell(player, 1, 0);
    take(player, ACTION_PROCEED, 0);
    take(player, ACTION_NEXT_UNIT, 0);
    take(player, ACTION_END_PHASE, 0);
    take_from_pause(player, ACTION_WORKBENCH, REPORT_UNIT);
    choose(player, ACTION_WORKBENCH, REPORT_EVENTS);
    choose(player, ACTION_WORKBENCH_SCROLL, ANY_NUMBER);
    choose(player, ACTION_WORKBENCH, DEED_CLOSE);
}

static void talk_and_work(Player *player)
{
    open_level(player, "store");
    take(player, ACTION_REPLY, 1);
    take(player, ACTION_INTERACT, 0);
    open_level(player, "store");
    take(player, ACTION_INVENTORY, 0);
    take(player, ACTION_EQUIP, ANY_NUMBER);
    open_level(player, "porch");
    take(player, ACTION_LOCK, 0);
    open_level(player, "moor");
    take(player, ACTION_USE, 0);
    open_level(player, "gate");
    if (player->device == DEVICE_MOUSE) {
        click_at(player, (Pixel){600, 300});
    } else {
        tap(player, BIND_CONFIRM);
    }
    take(player, ACTION_ANSWER, 1);
    open_level(player, "flawed");
    take(player, ACTION_END_TURN, 0);
    take(player, ACTION_SKIP_TURN, 0);
}

static void pan(Player *player)
{
    Scene *scene = player->view->session.scene;
    Pixel before = scene_floor_pixel(scene, 0);
    if (player->device == DEVICE_MOUSE) {
        click_at(player, rect_middle(player->view->hud.minimap.rect));
    } else {
        Key key = bindings_key(&player->view->ui.bindings, BIND_PAN_DOWN, player->device);
        push_key_down(player, key, FULL_PUSH);
        run_frame(player, 0);
        run_frame(player, 50);
        push_key_down(player, key, 0);
        performed[ACTION_MINIMAP_LOOK] = true;
    }
    settle(player);
    assert_true(scene_floor_pixel(scene, 0).y < before.y);
}

static void look_around(Player *player)
{
    open_level(player, "barn");
    take(player, ACTION_STOREY, ANY_NUMBER);
    take(player, ACTION_ZOOM, 1);
    take(player, ACTION_TURN, 1);
    take_from_pause(player, ACTION_DEBUG, 0);
    open_level(player, "plain");
    pan(player);
    take(player, ACTION_MINIMAP_RANGE, 0);
    take(player, ACTION_MINIMAP, 0);
    take(player, ACTION_PANEL_BUTTON, ANY_NUMBER);
    take(player, ACTION_PANEL_SCROLL, ANY_NUMBER);
    take(player, ACTION_LOG, 0);
    take(player, ACTION_LOG_SCROLL, ANY_NUMBER);
}

static void explore(Player *player)
{
    open_level(player, "lane");
    take(player, ACTION_ARM, 0);
    choose_cell(player, grid_x(game_of(player)->battle->grid, unit_of(player, "carter")->floor), 0);
    assert_int_equal(unit_of(player, "carter")->hp, 13);
    take(player, ACTION_USE, 0);
    assert_string_equal(game_of(player)->battle->level->def.name, "yard");
}

static void use_files(Player *player)
{
    open_level(player, "yard");
    choose_cell(player, 1, 1);
    take(player, ACTION_END_TURN, 0);
    take_from_pause(player, ACTION_RECORD, 0);
    take_from_pause(player, ACTION_SAVE, 0);
    take_from_pause(player, ACTION_LOAD, 0);
    take_from_pause(player, ACTION_MENU, MENU_SAVE);
    take(player, ACTION_SAVE_IN_SLOT, NEW_SLOT);
    take_from_pause(player, ACTION_MENU, MENU_LOAD);
    take(player, ACTION_DELETE_FILE, ANY_NUMBER);
    take(player, ACTION_AGREE, 0);
    take(player, ACTION_FILE_KIND, FILE_REPLAY);
    take(player, ACTION_OPEN_FILE, ANY_NUMBER);
    take(player, ACTION_SEEK, ANY_NUMBER);
    if (!player->view->session.paused) {
        take(player, ACTION_PAUSE, 0);
        take(player, ACTION_SEEK, ANY_NUMBER);
    }
    take(player, ACTION_SPEED, ANY_NUMBER);
    take(player, ACTION_STEP, 0);
    take(player, ACTION_PAUSE, 0);
    take(player, ACTION_TITLE, 0);
    take(player, ACTION_CONTINUE, 0);
    take_from_pause(player, ACTION_TITLE, 0);
    take(player, ACTION_NEW_GAME, 0);
    take_from_pause(player, ACTION_TITLE, 0);
}

static void change_settings(Player *player)
{
    take(player, ACTION_MENU, MENU_SETTINGS);
    for (int tab = 0; find_control(player, ACTION_PAGE, tab); tab++) {
        take(player, ACTION_PAGE, tab);
        for (ActionKind kind = ACTION_LANGUAGE; kind < ACTION_SETTING + SETTING_COUNT; kind++) {
            if (find_control(player, kind, ANY_NUMBER)) {
                take(player, kind, ANY_NUMBER);
            }
        }
    }
    take(player, ACTION_MENU, MENU_BINDINGS);
    take(player, ACTION_RESET_KEYS, 0);
    take(player, ACTION_REBIND, ANY_NUMBER);
    if (player->device != DEVICE_MOUSE) {
        tap(player, BIND_CANCEL);
    }
    while (player->view->menu != MENU_TITLE) {
        take(player, ACTION_CANCEL, 0);
    }
    take(player, ACTION_MENU, MENU_MODS);
    take(player, ACTION_OPEN_MOD, 1);
    take(player, ACTION_QUIT, 0);
}

/** What is dropped on the window can be opened from the menus too. */
static bool is_for_devices(ActionKind kind)
{
    return kind != ACTION_OPEN_DROPPED &&
           (kind < ACTION_SETTING + SETTING_COUNT || kind > ACTION_LAST_SETTING);
}

static void do_everything(void **state, Device device)
{
    Player *player = *state;
    player->device = device;
    memset(performed, 0, sizeof performed);
    fight(player);
    talk_and_work(player);
    look_around(player);
    explore(player);
    use_files(player);
    change_settings(player);
    for (ActionKind kind = ACTION_NONE + 1; kind < ACTION_KIND_COUNT; kind++) {
        if (is_for_devices(kind) && !performed[kind]) {
            fail_msg("action %d was never given: add it to this walk", kind);
        }
    }
}

static void by_mouse(void **state)
{
    do_everything(state, DEVICE_MOUSE);
}

static void by_keyboard(void **state)
{
    do_everything(state, DEVICE_KEYBOARD);
}

static void by_gamepad(void **state)
{
    do_everything(state, DEVICE_PAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {PLAYER_TEST(by_mouse), PLAYER_TEST(by_keyboard),
                                       PLAYER_TEST(by_gamepad)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
