/** The console and the inspector, through the window's keys and buttons. */
#include "bench.h"

#include <string.h>

static const char *field_of(const Player *player)
{
    return player->view->workbench->field.text;
}

static Fault report_of(Player *player, Report tab)
{
    click_button(player, ACTION_WORKBENCH, (int)tab, NULL);
    const Listing *report = &player->view->workbench->report;
    Fault text = {""};
    for (size_t i = report->count > 30 ? report->count - 30 : 0; i < report->count; i++) {
        fault_append(&text, "%s\n", report->items[i].text);
    }
    return text;
}

static void the_field_edits_characters_and_words(void **state)
{
    Player *player = open_yard(state);
    press_key(player, SDLK_BACKQUOTE);
    type_text(player, "año 日本 x");
    press_with(player, SDLK_LEFT, KMOD_CTRL);
    press_with(player, SDLK_LEFT, 0);
    press_with(player, SDLK_BACKSPACE, 0);
    assert_string_equal(field_of(player), "año 日 x");
    press_with(player, SDLK_HOME, 0);
    press_with(player, SDLK_RIGHT, KMOD_CTRL | KMOD_SHIFT);
    press_with(player, SDLK_x, KMOD_CTRL);
    press_with(player, SDLK_DELETE, 0);
    press_with(player, SDLK_END, 0);
    press_with(player, SDLK_v, KMOD_CTRL);
    assert_string_equal(field_of(player), "日 xaño");
    Rect rect = player->view->workbench->field.rect;
    click_at(player, window_to_point(&player->view->window, (Pixel){rect.x + 9, rect.y + 9}));
    type_text(player, "~");
    assert_string_equal(field_of(player), "~日 xaño");

    SDL_SetClipboardText("x = 2 -- two\r\nreturn x * 3");
    press_with(player, SDLK_a, KMOD_CTRL);
    press_with(player, SDLK_v, KMOD_CTRL);
    assert_string_equal(enter(player, ""), "6");
    char too_long[TEXT_FIELD_SIZE + 1] = "";
    SDL_SetClipboardText(memset(too_long, 'x', TEXT_FIELD_SIZE));
    press_with(player, SDLK_v, KMOD_CTRL);
    assert_string_equal(field_of(player), "");
}

static void keys_belong_to_the_console_while_it_is_open(void **state)
{
    Player *player = open_yard(state);
    GameHash hash = hash_of(player);
    press_key(player, SDLK_F12);
    press_key(player, SDLK_SPACE);
    press_with(player, SDLK_BACKQUOTE, KMOD_SHIFT);
    assert_string_equal(hash_of(player).text, hash.text);
    enter(player, "for i = 1, 2 do");
    press_key(player, SDLK_ESCAPE);
    assert_string_equal(enter(player, "1 + 1"), "2");
    press_key(player, SDLK_ESCAPE);
    assert_false(SDL_IsTextInputActive());
    assert_int_equal(player->view->menu, MENU_NONE);
    press_key(player, SDLK_SPACE);
    assert_string_not_equal(hash_of(player).text, hash.text);
}

static void writes_show_at_once_and_can_be_undone(void **state)
{
    Player *player = open_yard(state);
    enter(player, "game:unit('rival'):hurt(3)");
    assert_int_equal(scene_unit(player->view->session.scene, 1)->hp, 17);
    enter(player, "game:unit('hero'):teleport { x = 2, y = 2 } game:unit('rival'):hurt(1) error('stop')");
    assert_at(player, "hero", 2, 2);
    enter(player, "game:undo() game:undo()");
    assert_at(player, "hero", 0, 0);
    assert_holds(enter(player, "while true do end"), "endless loop");
    press_key(player, SDLK_F12);
    press_key(player, SDLK_z);
    assert_int_equal(scene_unit(player->view->session.scene, 1)->hp, 20);
    enter(player, "game.vars.alarm = 5");
    enter(player, ":level");
    assert_string_equal(enter(player, "game.vars.alarm"), "0");
}

static void the_title_is_only_read(void **state)
{
    Player *player = open_title(state);
    GameHash hash = hash_of(player);
    assert_holds(enter(player, "game.vars.x = 1"), "can only read");
    assert_holds(enter(player, "game:autoplay()"), "can only read");
    assert_string_equal(hash_of(player).text, hash.text);
    assert_string_equal(enter(player, "game.vars.x"), "nil");
}

static void expect_completion(Player *player, const char *typed, const char *completed)
{
    press_with(player, SDLK_a, KMOD_CTRL);
    type_text(player, typed);
    press_with(player, SDLK_TAB, 0);
    assert_string_equal(field_of(player), words_of("%s%s", typed, completed).text);
}

static void tab_completes_and_changes_nothing(void **state)
{
    Player *player = open_yard(state);
    enter(player, "game.vars.nest = { eggs = 1 }");
    GameHash hash = hash_of(player);
    expect_completion(player, "x = gam", "e");
    expect_completion(player, "sortie.defin", "ition");
    expect_completion(player, "game:autop", "lay(");
    expect_completion(player, "print(game.vars.nest.e", "ggs");
    expect_completion(player, "game:unit('ri", "val'");
    expect_completion(player, "game:unit \"ra", "t#");
    expect_completion(player, "game:unit('hero').spe", "ed");
    expect_completion(player, "'a'..game:units()[1]:telep", "ort(");
    expect_completion(player, "game:use(game:unit('hero'), 'j", "ab'");
    expect_completion(player, "game:travel('", "yard'");
    expect_completion(player, ":trig", "gers ");
    expect_completion(player, ":unit h", "ero");
    expect_completion(player, "game:spawn({ type = 'rat', team = 'enemy', at = { x = 5, y = 0 } }).h", "");
    expect_completion(player, "game:autoplay().", "");
    expect_completion(player, "game.active.can_", "");
    const Listing *scrollback = &player->view->workbench->scrollback;
    assert_string_equal(scrollback->items[scrollback->count - 1].text, "can_act  can_move");
    assert_string_equal(hash_of(player).text, hash.text);
}

static void history_lasts_between_runs_and_scrollback_scrolls(void **state)
{
    Player *player = open_yard(state);
    enter(player, "'first'");
    enter(player, "'second'");
    open_window(player);
    press_key(player, SDLK_F12);
    type_text(player, "draft");
    for (int i = 0; i < 3; i++) {
        press_with(player, SDLK_UP, 0);
    }
    assert_string_equal(field_of(player), "'first'");
    for (int i = 0; i < 3; i++) {
        press_with(player, SDLK_DOWN, 0);
    }
    assert_string_equal(field_of(player), "draft");
    enter(player, " = 1");
    enter(player, "error(('line\\n'):rep(60))");
    const Slider *rows = &player->view->workbench->scroller.slider;
    assert_true(rows->value > 30 && rows->value == rows->most);
    press_with(player, SDLK_PAGEUP, 0);
    assert_true(rows->value < rows->most);
    enter(player, "1");
    assert_int_equal(rows->value, rows->most);
}

static void the_inspector_follows_play(void **state)
{
    Player *player = open_yard(state);
    press_key(player, SDLK_F8);
    assert_holds(report_of(player, REPORT_EVENTS).text, "level_start \"yard\"");
    enter(player, "game.active:add_status 'haste' game.active.vars.mood = 'grim'");
    assert_holds(report_of(player, REPORT_UNIT).text,
                 "15   base 10\n                       +50% from status \"haste\", ");
    assert_holds(report_of(player, REPORT_UNIT).text, "mod.lua:3\n");
    assert_holds(report_of(player, REPORT_VARS).text, "game:unit(\"hero\").vars = { mood = \"grim\" }");
    assert_holds(report_of(player, REPORT_PROFILE).text, "off");
    click_button(player, ACTION_WORKBENCH, DEED_PROFILE, NULL);
    click_at(player, cell_pixel(player, 0, 2));
    assert_holds(report_of(player, REPORT_PROFILE).text, "mod.lua:12\n");
    assert_holds(report_of(player, REPORT_VARS).text,
                 "game.vars = { alarm = 1 }\ngame.campaign = { gold = 1 }");
    assert_holds(report_of(player, REPORT_EVENTS).text, "enter hero at 0,2 from 0,1");
    assert_holds(strstr(report_of(player, REPORT_TRIGGERS).text, "fired"), "mod.lua:12 ");
    assert_holds(strstr(report_of(player, REPORT_TRIGGERS).text, "when=false"), "mod.lua:13 ");
    point_at(player, unit_pixel(player, "rival"));
    assert_holds(report_of(player, REPORT_UNIT).text, "rival: health 20/20");
    click_button(player, ACTION_WORKBENCH, DEED_NEXT_UNIT, NULL);
    edit(player, "hp = 4", "hp = 6");
    assert_holds(player->view->workbench->report.items[0].text, "rat#3: health 6/6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_field_edits_characters_and_words),
        PLAYER_TEST(keys_belong_to_the_console_while_it_is_open),
        PLAYER_TEST(writes_show_at_once_and_can_be_undone),
        PLAYER_TEST(the_title_is_only_read),
        PLAYER_TEST(tab_completes_and_changes_nothing),
        PLAYER_TEST(history_lasts_between_runs_and_scrollback_scrolls),
        PLAYER_TEST(the_inspector_follows_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
