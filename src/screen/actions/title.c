#include "screen/actions/title.h"

#include "base/dice.h"
#include "screen/actions/progress.h"
#include "screen/actions/stage.h"
#include "screen/view/menus.h"

#include <string.h>

enum { BACKDROP_SEED = 1, LARGEST_SEED = 999999999 };

Game *title_backdrop(Script *script, Fault *fault)
{
    const Level *start = script_level(script, NULL, fault);
    const Level *battle = start ? script_first_battle(script, fault) : NULL;
    Game *game = battle ? script_start_game(script, battle, BACKDROP_SEED, fault) : NULL;
    // A battle may count on a party that only the earlier levels bring.
    return game || battle == start ? game : script_start_game(script, start, BACKDROP_SEED, fault);
}

/** Takes over the script, unless it is the one on show. */
static bool show_title(View *view, Script *script, Fault *fault)
{
    Game *game = title_backdrop(script, fault);
    if (!game && script != view->session.script) {
        view_free_script(view, script);
    }
    return game && stage_show(view, (Staging){script, game, DRIVER_BACKDROP, false, NULL}, fault);
}

static bool open_mod(View *view, const char *path, Fault *fault)
{
    Script *script = mod_list_load(path, fault);
    bool opened = script && show_title(view, script, fault);
    if (!opened) {
        menus_report(view, tr("That mod does not open"), "", fault);
    }
    return opened;
}

static void choose_mod(View *view, ModEntry *entry)
{
    Fault fault;
    // It may have been mended or broken since it was listed.
    entry->examined = open_mod(view, entry->path.text, &fault);
}

static void start_game(View *view)
{
    Menus *menus = &view->menus;
    Script *script = view->session.script;
    Fault fault;
    const Level *level = script_level(script, NULL, &fault);
    Game *game = level ? script_start_game(script, level, menus->seed, &fault) : NULL;
    if (!game || !stage_show(view, (Staging){script, game, DRIVER_PLAYER, true, NULL}, &fault)) {
        menus_report(view, tr("A script failed"), "", &fault);
        return;
    }
    progress_begin(view, true);
    Dice dice = dice_seeded((uint64_t)menus->seed, 0);
    menus->seed = menus->seed_is_fixed ? menus->seed : dice_between(&dice, 0, LARGEST_SEED);
}

void title_watch(View *view, const char *path)
{
    Fault fault;
    Replay *replay = saves_read_replay(path, &fault);
    Staging staging = replay ? stage_replay(view->session.script, replay, &fault) : (Staging){0};
    if (staging.game && stage_show(view, staging, &fault)) {
        replay_free(view->menus.replay);
        view->menus.replay = replay;
    } else {
        replay_free(replay);
        menus_report(view, tr("That replay does not open"), tr("The file has been left as it is."), &fault);
    }
}

static void open_dropped(View *view)
{
    FilePath path = view->menus.dropped;
    Fault fault;
    if (file_path_ends_in(path.text, ".save")) {
        progress_load(view, path.text);
    } else if (file_path_ends_in(path.text, ".replay")) {
        title_watch(view, path.text);
    } else if (path.text[0]) {
        if (file_path_ends_in(path.text, "/mod.lua")) {
            *strrchr(path.text, '/') = '\0';
        }
        open_mod(view, path.text, &fault);
    }
}

bool title_recover(View *view, const Fault *fault)
{
    Fault later;
    if (view->session.script == view->lent_script || view_is_trial(view)) {
        return false;
    }
    view->ui.failed = false;
    if (!show_title(view, view->lent_script, &later)) {
        return false;
    }
    menus_open(view, MENU_MODS);
    menus_report(view, tr("That mod cannot be shown"), "", fault);
    return true;
}

bool title_perform(View *view, Action action)
{
    Fault fault;
    switch (action.kind) {
    case ACTION_NEW_GAME:
        start_game(view);
        return true;
    case ACTION_OPEN_MOD:
        choose_mod(view, &view->menus.mods.items[action.number]);
        return true;
    case ACTION_OPEN_DROPPED:
        // An autosave made now could take the place of the very save that was dropped.
        if (file_path_ends_in(view->menus.dropped.text, ".save") || progress_may_leave(view, action)) {
            open_dropped(view);
        }
        return true;
    case ACTION_TITLE:
        if (progress_may_leave(view, action) && !show_title(view, view->session.script, &fault)) {
            menus_report(view, tr("A script failed"), "", &fault);
        }
        return true;
    case ACTION_QUIT:
        view->closing = progress_may_leave(view, action);
        return true;
    default:
        return false;
    }
}
