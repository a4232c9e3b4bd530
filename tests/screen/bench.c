#include "bench.h"

#include "screen/frame/frame.h"

#include <string.h>

static const char MOD[] = "sortie.mod { name = 'farm', vars = { gold = 1 } }\n"
                          "sortie.ability 'jab' { target = 'enemy', damage = 2 }\n"
                          "sortie.status 'haste' { modifiers = { { stat = 'speed', percent = 50 } } }\n"
                          "sortie.item 'charm' {}\n"
                          "sortie.ai 'idle' (function() end)\n"
                          "sortie.unit 'squire' { hp = 20, move = 3, abilities = { 'jab' }, ai = 'idle' }\n"
                          "sortie.unit 'rat' { hp = 4, ai = 'idle' }\n"
                          "sortie.level 'yard' {\n"
                          "  map = { rows = { '......', '......', '......' } },\n"
                          "  vars = { alarm = 0 },\n"
                          "  triggers = {\n"
                          "    { on = 'enter', at = { x = 0, y = 2 }, once = true, run = function(game) "
                          "game.vars.alarm = game.vars.alarm + 1 end },\n"
                          "    { on = 'enter', when = function() return false end, run = function() end },\n"
                          "  },\n"
                          "  units = {\n"
                          "    { name = 'hero', type = 'squire', team = 'player', at = { x = 0, y = 0 } },\n"
                          "    { name = 'rival', type = 'squire', team = 'enemy', at = { x = 3, y = 0 } },\n"
                          "    { type = 'rat', team = 'enemy', at = { x = 3, y = 1 } },\n"
                          "    { type = 'rat', team = 'enemy', at = { x = 3, y = 2 } },\n"
                          "  },\n"
                          "}\n";

FilePath mod_path(const Player *player, const char *name)
{
    Scratch shelf = shelf_of(player);
    return scratch_path(&shelf, words_of("farm/%s", name).text);
}

void save_file(const Player *player, const char *name, const char *text)
{
    Scratch shelf = shelf_of(player);
    write_text(&shelf, words_of("farm/%s", name).text, "%s", text);
}

void open_window(Player *player)
{
    view_close(player->view);
    player->view = NULL;
    script_free(player->script);
    player->script = mod_list_load(mod_path(player, "").text, &player->fault);
    if (!player->script) {
        fail_msg("%s", player->fault.text);
    }
    PlayOptions options = {
        .level = script_level(player->script, "yard", &player->fault), .seed = 1, .reloads = true};
    use_view(player, view_play(player->script, &options, &player->fault));
}

Player *open_yard(void **state)
{
    save_file(*state, "mod.lua", MOD);
    open_window(*state);
    return *state;
}

void change_file(const Player *player, const char *name, const char *from, const char *to)
{
    char *text = text_of_file(mod_path(player, name).text);
    for (char *quote = strchr(text, '"'); quote; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    const char *found = strstr(text, from);
    assert_non_null(found);
    Fault changed;
    fault_set(&changed, "%.*s%s%s", (int)(found - text), text, to, found + strlen(from));
    save_file(player, name, changed.text);
    free(text);
}

void wait_a_second(Player *player)
{
    for (int passed = 0; passed < 1000; passed += 250) {
        run_frame(player, 250);
    }
}

void edit(Player *player, const char *from, const char *to)
{
    const Reloading *reloading = &player->view->workbench->reloading;
    int attempts = reloading->attempts;
    change_file(player, "mod.lua", from, to);
    wait_a_second(player);
    assert_string_equal(reloading->fault.text, "");
    assert_int_equal(reloading->attempts, attempts + 1);
}

void press_with(Player *player, SDL_Keycode key, Uint16 modifiers)
{
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = modifiers};
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}}), 1);
    send_event(player, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

void type_text(Player *player, const char *text)
{
    assert_true(SDL_IsTextInputActive());
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        assert_int_equal(SDL_PushEvent(&event), 1);
    }
    run_frame(player, 0);
}

const char *enter(Player *player, const char *line)
{
    const Workbench *workbench = player->view->workbench;
    if (!workbench->is_open || workbench->tab != TAB_CONSOLE) {
        press_key(player, SDLK_F12);
    }
    type_text(player, line);
    press_with(player, SDLK_RETURN, 0);
    return workbench->scrollback.items[workbench->scrollback.count - 1].text;
}
