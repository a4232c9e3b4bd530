#include "screen/view/menus.h"

#include "screen/words/language.h"

#include <stdio.h>

void menus_forget_thumbnails(Menus *menus)
{
    for (size_t i = 0; i < menus->thumbnails.count; i++) {
        if (menus->thumbnails.items[i].texture) {
            SDL_DestroyTexture(menus->thumbnails.items[i].texture);
        }
        menus->thumbnails.items[i] = (Thumbnail){0};
    }
}

void menus_free(Menus *menus)
{
    menus_forget_thumbnails(menus);
    VEC_FREE(&menus->thumbnails);
    VEC_FREE(&menus->files);
    VEC_FREE(&menus->mods);
    replay_free(menus->replay);
}

void menus_list_files(View *view)
{
    Menus *menus = &view->menus;
    Fault fault;
    menus_forget_thumbnails(menus);
    menus->thumbnails.count = 0;
    bool listed = saves_list(view->session.script, &menus->files, &fault);
    while (menus->thumbnails.count < menus->files.count) {
        if (!VEC_PUSH(&menus->thumbnails, (Thumbnail){0})) {
            menus->files.count = menus->thumbnails.count;
            listed = fault_out_of_memory(&fault);
        }
    }
    if (!listed) {
        view_notify(view, fault.text);
    }
}

/** With no save of the player's own, the autosaves are what they came for. */
static FileKind first_kind_for(const Menus *menus, Menu menu)
{
    if (menu != MENU_LOAD) {
        return menu == MENU_SAVE ? FILE_SAVE : FILE_REPLAY;
    }
    FileKind kind = FILE_SAVE;
    for (size_t i = 0; i < menus->files.count; i++) {
        if (menus->files.items[i].kind == FILE_SAVE) {
            return FILE_SAVE;
        }
        kind = menus->files.items[i].kind == FILE_AUTOSAVE ? FILE_AUTOSAVE : kind;
    }
    return kind;
}

static void push(View *view, Menu menu)
{
    Menus *menus = &view->menus;
    if (view->menu != menu && menus->depth < MOST_OPEN_MENUS) {
        menus->under[menus->depth++] = (OpenMenu){view->menu, view->page};
    }
    view->menu = menu;
    view->page = 0;
    view->hud_stale = true;
}

void menus_open(View *view, Menu menu)
{
    Menus *menus = &view->menus;
    Fault fault;
    push(view, menu);
    if (menu == MENU_SAVE || menu == MENU_LOAD || menu == MENU_REPLAYS) {
        menus_list_files(view);
        menus->shown_kind = first_kind_for(menus, menu);
    } else if ((menu == MENU_MODS && !mod_list_find(&menus->mods, &fault)) ||
               (menu == MENU_SETTINGS && !language_list(view->session.script, &menus->languages, &fault))) {
        view_notify(view, fault.text);
    }
}

void menus_close(View *view)
{
    view->menus.depth = view->page = 0;
    view->menu = view->session.driver == DRIVER_BACKDROP ? MENU_TITLE : MENU_NONE;
    view->hud_stale = true;
}

void menus_back(View *view)
{
    Menus *menus = &view->menus;
    if (menus->depth) {
        OpenMenu under = menus->under[--menus->depth];
        view->menu = under.menu;
        view->page = under.page;
    } else {
        menus_close(view);
    }
}

static void prompt(View *view, Action action, Query query)
{
    view->menus.prompt = (Prompt){.title = words_of("%s", query.title),
                                  .text = words_of("%s", query.text),
                                  .details = query.details ? *query.details : (Fault){""},
                                  .agreement = words_of("%s", query.agreement),
                                  .action = action};
    push(view, MENU_PROMPT);
}

void menus_report(View *view, const char *title, const char *text, const Fault *fault)
{
    fprintf(stderr, "%s\n", fault->text);
    // Nobody would be there to dismiss it.
    if (view->menus.has_title || (view->session.game && view_is_trial(view))) {
        prompt(view, action_of(ACTION_NONE, 0), (Query){title, text, "", fault});
    }
}

bool menus_agreed(View *view, Action action, Query query)
{
    if (!view->menus.agreed) {
        prompt(view, action, query);
    }
    return view->menus.agreed;
}
