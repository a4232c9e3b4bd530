/** The card, the turn order, threats, the log, the minimap, a mod's theme and panels, and the window's scale.
 */
#include "player.h"

#include "screen/frame/frame.h"
#include "screen/hud/hud.h"

#include <fontconfig/fontconfig.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static FloorId floor_at(const Player *player, int x, int y)
{
    return grid_lowest(game_of(player)->battle->grid, x, y);
}

static bool is_marked(const Player *player, Mark mark, int x, int y)
{
    return scene_has_mark(player->view->session.scene, mark, floor_at(player, x, y));
}

/** In logical pixels, wherever the window's scale puts it. */
static void click_logical(Player *player, Pixel pixel)
{
    click_at(player, window_to_point(&player->view->window, pixel));
}

static void the_card_waits_for_playback_and_names_a_cause(void **state)
{
    Player *player = play(state, "lists");
    View *view = player->view;
    int rival = unit_of(player, "rival")->index;
    Command curse = command_new(COMMAND_USE, unit_of(player, "hero")->index);
    curse.def = catalogue_find(&script_rules(player->script)->catalogue, DEF_ABILITY, "curse");
    curse.other = rival;
    view->session.instant = false;
    assert_true(session_run(&view->session, &curse) && view_frame(view, 16, &player->fault));
    assert_int_equal(unit_of(player, "rival")->statuses.count, 1);
    assert_int_equal(hud_unit(view, rival)->statuses.count, 0);
    settle(player);
    assert_int_equal(hud_unit(view, rival)->statuses.count, 1);

    click_button(player, ACTION_FOCUS, rival, NULL);
    point_at(player, (Pixel){view->hud.card.x + 20, view->hud.card.y + 130});
    assert_string_equal(view->ui.tip_title.text, "Hexed, 3 turns");
    assert_string_equal(view->ui.tip_text.text, "Move -1\nCaused by hero");
}

static void the_turn_order_previews_what_an_order_costs(void **state)
{
    Player *player = play(state, "lists");
    const Plan *plan = &player->view->plan;
    assert_int_equal(plan->next_turn, 2);
    point_at(player, cell_pixel(player, 1, 1));
    assert_int_equal(plan->time, TIME_MOVE);
    press_key(player, SDLK_1);
    assert_int_equal(plan->time, 200);
    assert_int_equal(plan->next_turn, 4);

    // The rival only waits, so its turns are shorter than the whole ones that are foreseen.
    int64_t foreseen = game_of(player)->battle->clock +
                       timeline_delay(TIME_TURN + plan->time, unit_of(player, "hero")->pace);
    click_at(player, unit_pixel(player, "rival"));
    press_key(player, SDLK_SPACE);
    assert_int_equal(game_of(player)->battle->clock, foreseen);
}

static void a_turn_ends_with_the_facing_that_is_chosen(void **state)
{
    Player *player = play(state, "lists");
    click_button(player, ACTION_FACE, UNSET, NULL);
    click_button(player, ACTION_FACE, SIDE_NORTH, NULL);
    assert_int_equal(unit_of(player, "hero")->facing, SIDE_NORTH);
    assert_int_equal(unit_of(player, "hero")->turns_taken, 1);
    press_key(player, SDLK_g);
    press_key(player, SDLK_ESCAPE);
    assert_int_equal(player->view->menu, MENU_NONE);
    press_key(player, SDLK_g);
    click_at(player, cell_pixel(player, 0, 2));
    assert_int_equal(unit_of(player, "hero")->facing, SIDE_SOUTH);
    assert_at(player, "hero", 0, 0);
}

/** By the rulebook, from every stop: whether an enemy's first ability would touch a floor. */
static bool can_strike(const Battle *battle, const Unit *enemy, FloorId floor)
{
    const Ability *ability = enemy->type->traits.abilities.items[0];
    Reach reach;
    FloorList aims = {0};
    FloorList struck = {0};
    assert_int_equal(battle_reach(battle, enemy, &reach), SEARCH_FOUND);
    for (int stop = 0; stop < reach.count; stop++) {
        FloorId from = reach.stops[stop].floor;
        aims.count = 0;
        assert_true(floors_in_range(battle, enemy, ability, from, &aims));
        for (size_t i = 0; i < aims.count; i++) {
            Aim aim = aim_at_floor(battle, enemy, ability, from, aims.items[i]);
            assert_true(floors_in_area(battle, &aim, &struck));
        }
    }
    bool strikes = false;
    for (size_t i = 0; i < struck.count; i++) {
        strikes |= struck.items[i] == floor;
    }
    VEC_FREE(&aims);
    VEC_FREE(&struck);
    return strikes;
}

static void threats_are_where_enemies_can_move_and_hit(void **state)
{
    Player *player = play(state, "crossfire");
    const Battle *battle = game_of(player)->battle;
    assert_false(is_marked(player, MARK_DANGER, 8, 3));
    click_button(player, ACTION_THREATS, 0, NULL);
    for (FloorId floor = 0; floor < battle->grid->area; floor++) {
        assert_int_equal(scene_has_mark(player->view->session.scene, MARK_DANGER, floor),
                         can_strike(battle, unit_of(player, "rival"), floor) ||
                             can_strike(battle, unit_of(player, "mortar"), floor));
    }
    assert_true(is_marked(player, MARK_DANGER, 11, 3) && is_marked(player, MARK_DANGER, 13, 6));
    assert_false(is_marked(player, MARK_DANGER, 12, 3) || is_marked(player, MARK_DANGER, 1, 3));
    press_key(player, SDLK_t);
    assert_false(is_marked(player, MARK_DANGER, 11, 3));
    point_at(player, unit_pixel(player, "rival"));
    assert_true(is_marked(player, MARK_THREAT, 8, 3) && is_marked(player, MARK_DANGER, 11, 3));
    assert_false(is_marked(player, MARK_DANGER, 13, 6));
}

static void the_log_scrolls_and_follows_undo(void **state)
{
    Player *player = play(state, "lists");
    const Hud *hud = &player->view->hud;
    const Log *log = &player->view->session.log;
    for (int turn = 0; turn < 30; turn++) {
        press_key(player, SDLK_SPACE);
    }
    int count = log->count;
    press_key(player, SDLK_1);
    click_at(player, unit_pixel(player, "rival"));
    assert_string_equal(log->lines[count].text, "hero uses Curse");
    assert_string_equal(log->lines[count + 1].text, "rival gains Hexed");
    press_key(player, SDLK_z);
    assert_int_equal(log->count, count);
    press_key(player, SDLK_y);
    assert_true(log->count >= count + 2);
    press_key(player, SDLK_z);
    click_at(player, cell_pixel(player, 1, 1));
    press_key(player, SDLK_z);
    press_key(player, SDLK_y);
    assert_int_equal(log->count, count);

    press_key(player, SDLK_h);
    point_at(player, (Pixel){640, 360});
    send_event(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_in_range(hud->log_first, 1, count - 1);
    click_button(player, ACTION_LOG_SCROLL, 0, NULL);
    assert_int_equal(hud->log_first, 0);
    assert_string_equal(log->lines[0].text, "Round 1");
    press_key(player, SDLK_ESCAPE);
    assert_false(hud->log_open);
    assert_int_equal(player->view->menu, MENU_NONE);
}

static bool same_color(Color a, Color b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/** Whether the minimap has something over the ground at a cell. */
static bool minimap_marks(const Player *player, float x, float y)
{
    const Overview *overview = &player->view->hud.minimap.overview;
    Pixel at = overview_pixel(overview, (Spot){x, y, 0});
    assert_true(rect_holds((Rect){0, 0, overview->picture.width, overview->picture.height}, at));
    int index = at.y * overview->picture.width + at.x;
    return !same_color(overview->picture.pixels[index], overview->ground.pixels[index]);
}

static void the_minimap_shows_units_and_the_path_from_the_cameras_side(void **state)
{
    Player *player = play(state, "lists");
    const Overview *overview = &player->view->hud.minimap.overview;
    for (int turn = 0; turn < 4; turn++) {
        point_at(player, (Pixel){20, 20});
        assert_true(minimap_marks(player, 0, 0) && minimap_marks(player, 4, 0));
        assert_false(minimap_marks(player, 0, 1));
        point_at(player, cell_pixel(player, 0, 2));
        assert_true(minimap_marks(player, 0, 1));
        Pixel hero = overview_pixel(overview, (Spot){0, 0, 0});
        Pixel rival = overview_pixel(overview, (Spot){4, 0, 0});
        assert_int_equal(hero.x < rival.x, cell_pixel(player, 0, 0).x < cell_pixel(player, 4, 0).x);
        assert_int_equal(hero.y < rival.y, cell_pixel(player, 0, 0).y < cell_pixel(player, 4, 0).y);
        click_button(player, ACTION_TURN, 1, NULL);
        assert_true(view_frame(player->view, 3000, &player->fault));
    }
}

static void a_click_on_the_minimap_moves_the_camera(void **state)
{
    Player *player = play(state, "steppe");
    View *view = player->view;
    const Minimap *minimap = &view->hud.minimap;
    assert_true(minimap_marks(player, 20, 20));
    float near = minimap->overview.scale;
    click_button(player, ACTION_MINIMAP_RANGE, 0, NULL);
    assert_true(minimap->overview.scale > 4 * near && minimap_marks(player, 180, 30));
    Pixel at = overview_pixel(&minimap->overview, (Spot){150, 60, 0});
    click_logical(player, (Pixel){minimap->rect.x + at.x, minimap->rect.y + at.y});
    assert_true(view_frame(view, 5000, &player->fault));
    Spot eye =
        scene_spot_at(view->session.scene, view->window.world_width / 2, view->window.world_height / 2);
    assert_true(hypotf(eye.x - 150, eye.y - 60) < 3);
    assert_at(player, "hero", 20, 20);
    click_button(player, ACTION_MINIMAP_RANGE, 0, NULL);
    assert_true(hypotf(minimap->overview.middle.x - 150, minimap->overview.middle.y - 60) < 3);
}

static void a_unit_shows_and_is_pointed_at_through_the_minimap(void **state)
{
    Player *player = play(state, "steppe");
    View *view = player->view;
    const Minimap *minimap = &view->hud.minimap;
    assert_false(minimap->is_faint);
    Pixel under = window_to_world(&view->window, rect_middle(minimap->rect));
    Pixel hero = rect_middle(scene_unit_rect(view->session.scene, unit_of(player, "hero")->index));
    scene_scroll(view->session.scene, hero.x - under.x, hero.y - under.y);
    point_at(player, rect_middle(minimap->rect));
    assert_true(minimap->is_faint);
    assert_int_equal(view->pointed, unit_of(player, "hero")->index);
    point_at(player, (Pixel){minimap->rect.x + 2, minimap->rect.y + 2});
    assert_false(minimap->is_faint);
}

static void a_panels_button_is_a_command(void **state)
{
    Player *player = play(state, "market");
    const PanelRows *purse = &player->view->hud.recap.panels.items[0].rows;
    GameHash before = hash_of(player);
    click_button(player, ACTION_PANEL_BUTTON, 2, "purse");
    assert_string_equal(purse->list.items[0].value, "15");
    press_key(player, SDLK_z);
    assert_string_equal(purse->list.items[0].value, "25");
    assert_string_equal(hash_of(player).text, before.text);
    for (int i = 0; i < 3; i++) {
        click_button(player, ACTION_PANEL_BUTTON, 2, "purse");
    }
    assert_string_equal(purse->list.items[0].value, "5");
    assert_int_equal(unit_of(player, "hero")->items.items[0].count, 2);
}

/** The colour of the world at a point of a cell, measured east from its centre. */
static uint32_t color_on_cell(Player *player, int x, int y, float east)
{
    View *view = player->view;
    Pixel centre = scene_floor_pixel(view->session.scene, floor_at(player, x, y));
    Pixel off = project(scene_projection(view->session.scene), (Spot){east, 0.2F, 0});
    const Image *picture = &view->window.picture;
    Color color = picture->pixels[(centre.y + off.y) * picture->width + centre.x + off.x];
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

static void a_panels_marks_follow_the_game_and_the_camera(void **state)
{
    Player *player = play(state, "market");
    click_button(player, ACTION_PANEL_BUTTON, 2, "purse");
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        // Only the arrow's head is wide enough to reach the point.
        assert_int_equal(color_on_cell(player, 4, 1, 0.1F), 0x00FFFF);
        assert_int_not_equal(color_on_cell(player, 4, 1, -0.1F), 0x00FFFF);
        press_key(player, SDLK_RIGHTBRACKET);
        run_frame(player, 100);
    }
    press_key(player, SDLK_z);
    assert_int_not_equal(color_on_cell(player, 4, 1, 0.1F), 0x00FFFF);
}

static void the_minimap_and_panels_go_on_while_the_party_explores(void **state)
{
    Player *player = play(state, "fair");
    assert_true(game_of(player)->battle->exploring);
    click_button(player, ACTION_PANEL_BUTTON, 2, "purse");
    assert_string_equal(player->view->hud.recap.panels.items[0].rows.list.items[0].value, "15");
    assert_false(minimap_marks(player, 4, 0));
    click_at(player, cell_pixel(player, 5, 0));
    point_at(player, (Pixel){20, 20});
    assert_true(minimap_marks(player, 4, 0));
    for (int frame = 0; frame < 30; frame++) {
        assert_true(view_frame(player->view, 100, &player->fault));
    }
    assert_true(minimap_marks(player, 5, 0));
    assert_false(minimap_marks(player, 0, 0) || minimap_marks(player, 3, 0));
}

static const Control *find_pager(const Player *player)
{
    const Ui *ui = &player->view->ui;
    for (const Control *control = ui->controls.items; control < ui->controls.items + ui->controls.count;
         control++) {
        if (control->action.kind == ACTION_PANEL_SCROLL) {
            return control;
        }
    }
    return NULL;
}

static void a_long_panel_has_pages(void **state)
{
    Player *player = play(state, "market");
    for (int page = 0; !find_button(player, ACTION_PANEL_BUTTON, 19, "stock"); page++) {
        assert_true(page < 20);
        click_button(player, ACTION_PANEL_SCROLL, find_pager(player)->action.number, "stock");
    }
    assert_null(find_button(player, ACTION_PANEL_BUTTON, 0, "stock"));
    click_button(player, ACTION_PANEL_BUTTON, 19, "stock");
    assert_string_equal(player->view->hud.recap.panels.items[0].rows.list.items[0].value, "5");
}

static void assert_buttons_are_clear(const Player *player)
{
    const Ui *ui = &player->view->ui;
    Rect all = {0, 0, ui->window->width, ui->window->height};
    for (const Control *control = ui->controls.items; control < ui->controls.items + ui->controls.count;
         control++) {
        Rect rect = control->rect;
        if (control->kind == CONTROL_BUTTON && control->action.kind && !rect_is_empty(rect)) {
            assert_true(rect_holds(all, (Pixel){rect.x, rect.y}));
            assert_true(rect_holds(all, (Pixel){rect.x + rect.width - 1, rect.y + rect.height - 1}));
            assert_ptr_equal(ui_control_at(ui, (Pixel){rect.x + rect.width / 2, rect.y + rect.height / 2}),
                             control);
        }
    }
}

static void every_button_can_be_reached_at_each_size_of_text(void **state)
{
    static const char *const LEVELS[] = {"lists", "cellar", "store", "gate", "ranks", "barn", "market"};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        Player *player = play(state, LEVELS[i]);
        for (int percent = 100; percent <= 200; percent += 25) {
            player->view->settings.text_scale = percent;
            settle(player);
            assert_int_equal(player->view->window.height, lroundf(72000.0F / (float)percent));
            assert_buttons_are_clear(player);
        }
    }
}

static void clicks_land_in_a_large_window_with_large_text(void **state)
{
    Player *player = play(state, "lists");
    const Window *window = &player->view->window;
    int usual = ui_measure(&player->view->ui, ui_style(FONT_BODY, INK), "Sortie").width;
    SDL_SetWindowSize(window->handle, 2560, 1440);
    player->view->settings.text_scale = 150;
    settle(player);
    settle(player);
    assert_int_equal(window->scale, 2 * WORLD_SCALE);
    assert_int_equal(window->height, 480);
    Stamp stamp;
    assert_true(
        stamp_text(player->view->ui.stamps, ui_style(FONT_BODY, INK), "Sortie", &stamp, &player->fault));
    assert_in_range(stamp.pixel_width, 3 * usual - 6, 3 * usual + 6);
    click_logical(player, window_from_world(window, scene_floor_pixel(player->view->session.scene,
                                                                      floor_at(player, 2, 1))));
    assert_at(player, "hero", 2, 1);
    Rect undo = find_button(player, ACTION_UNDO, 0, NULL)->rect;
    click_logical(player, (Pixel){undo.x, undo.y});
    assert_at(player, "hero", 0, 0);
}

static void a_key_goes_full_screen_and_back(void **state)
{
    Player *player = play(state, "lists");
    const Window *window = &player->view->window;
    SDL_DisplayMode desktop;
    assert_int_equal(SDL_GetDesktopDisplayMode(0, &desktop), 0);
    press_key(player, SDLK_F11);
    assert_true(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN);
    assert_int_equal(window->pixel_height, desktop.h);
    press_key(player, SDLK_F11);
    assert_false(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN);
}

static void write_file(const Player *player, const char *name, const char *bytes, size_t size)
{
    Fault fault;
    assert_true(
        file_write_atomically(words_of("%s/%s", player->data_folder, name).text, bytes, size, &fault));
}

static void keep_report(void *context, const char *message, bool is_warning)
{
    (void)is_warning;
    fault_set(context, "%s", message);
}

/** Plays a mod with these lines in place of the usual one. False, with the fault, if it does not load. */
static bool play_mod(Player *player, const char *lines)
{
    Words source = words_of(
        "sortie.mod { name = 'own', version = '1.0.0', start = 'a' }\n%s\nsortie.unit 'u' { hp = 1 }\n"
        "sortie.level 'a' { map = { rows = { '..' } }, units = { { type = 'u', team = 'player', at = { x = "
        "0, y = 0 } } } }",
        lines);
    write_file(player, "mod.lua", source.text, strlen(source.text));
    view_close(player->view);
    player->view = NULL;
    script_free(player->script);
    player->script = script_load(player->data_folder, (Reporter){&player->fault, keep_report});
    return player->script && play((void **)&player, "a");
}

static void copy_monospaced_font(Player *player)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)"DejaVu Sans Mono");
    FcResult result;
    FcPattern *found = FcFontMatch(NULL, wanted, &result);
    FcChar8 *path = NULL;
    assert_int_equal(FcPatternGetString(found, FC_FILE, 0, &path), FcResultMatch);
    size_t size = 0;
    char *bytes = SDL_LoadFile((const char *)path, &size);
    write_file(player, "own.ttf", bytes, size);
    write_file(player, "cut.ttf", bytes, 40);
    SDL_free(bytes);
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
}

static bool is_monospaced(Player *player)
{
    Style style = ui_style(FONT_TITLE, INK);
    return ui_measure(&player->view->ui, style, "WWWW").width -
               ui_measure(&player->view->ui, style, "iiii").width <
           4;
}

static void a_theme_gives_colours_corners_and_a_font(void **state)
{
    Player *player = play(state, "lists");
    assert_false(is_monospaced(player));
    copy_monospaced_font(player);
    assert_true(play_mod(
        player, "sortie.theme 't' { edge = '#123456', radius = 0, opacity = 100, font = 'own.ttf' }"));
    uint32_t corner = 0;
    assert_int_equal(SDL_RenderReadPixels(player->view->window.renderer,
                                          &(SDL_Rect){UI_MARGIN, UI_MARGIN, 1, 1}, SDL_PIXELFORMAT_RGB888,
                                          &corner, sizeof corner),
                     0);
    assert_int_equal(corner & 0xFFFFFF, 0x123456);
    assert_true(is_monospaced(player));

    assert_true(play_mod(player, "sortie.theme 't' { font = 'cut.ttf' }"));
    assert_non_null(strstr(player->view->notice.text, "mod.lua:2: the font of theme \"t\" is damaged"));
    assert_false(is_monospaced(player));
    assert_false(play_mod(player, "sortie.theme 't' { font = 'mod.lua' }"));
    assert_non_null(strstr(player->fault.text, "is not a TrueType or OpenType font"));
}

static void a_panel_that_fails_says_why_and_play_goes_on(void **state)
{
    Player *player = *state;
    assert_true(play_mod(player, "sortie.panel 'p' { rows = function(game) game.vars.n = 1 end }"));
    const ShownPanel *shown = &player->view->hud.recap.panels.items[0];
    assert_true(shown->failed);
    assert_non_null(strstr(shown->fault.text, "mod.lua:2: a panel only reads the game"));
    press_key(player, SDLK_SPACE);
    assert_int_equal(game_of(player)->command_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_card_waits_for_playback_and_names_a_cause),
        PLAYER_TEST(the_turn_order_previews_what_an_order_costs),
        PLAYER_TEST(a_turn_ends_with_the_facing_that_is_chosen),
        PLAYER_TEST(threats_are_where_enemies_can_move_and_hit),
        PLAYER_TEST(the_log_scrolls_and_follows_undo),
        PLAYER_TEST(the_minimap_shows_units_and_the_path_from_the_cameras_side),
        PLAYER_TEST(a_click_on_the_minimap_moves_the_camera),
        PLAYER_TEST(a_unit_shows_and_is_pointed_at_through_the_minimap),
        PLAYER_TEST(a_panels_button_is_a_command),
        PLAYER_TEST(a_panels_marks_follow_the_game_and_the_camera),
        PLAYER_TEST(the_minimap_and_panels_go_on_while_the_party_explores),
        PLAYER_TEST(a_long_panel_has_pages),
        PLAYER_TEST(every_button_can_be_reached_at_each_size_of_text),
        PLAYER_TEST(clicks_land_in_a_large_window_with_large_text),
        PLAYER_TEST(a_key_goes_full_screen_and_back),
        PLAYER_TEST(a_theme_gives_colours_corners_and_a_font),
        PLAYER_TEST(a_panel_that_fails_says_why_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
