#include "screen/actions/menu_actions.h"

#include "screen/actions/perform.h"
#include "screen/actions/preferences.h"
#include "screen/actions/progress.h"
#include "screen/actions/title.h"
#include "screen/view/menus.h"

static void agree(View *view)
{
    menus_back(view);
    view->menus.agreed = true;
    perform_action(view, view->menus.prompt.action);
    view->menus.agreed = false;
}

void menus_drop(View *view, const char *path)
{
    if (view->menus.has_title) {
        SDL_strlcpy(view->menus.dropped.text, path, MAX_PATH_SIZE);
        perform_action(view, action_of(ACTION_OPEN_DROPPED, 0));
    }
}

void menus_quit(View *view)
{
    // Closing the window a second time answers the question that the first time raised.
    bool was_asked = view->menu == MENU_PROMPT && view->menus.prompt.action.kind == ACTION_QUIT;
    perform_action(view, action_of(was_asked ? ACTION_AGREE : ACTION_QUIT, 0));
}

bool menus_perform(View *view, Action action)
{
    switch (action.kind) {
    case ACTION_MENU:
        menus_open(view, (Menu)action.number);
        return true;
    case ACTION_PAGE:
        view->page = action.number;
        return true;
    case ACTION_FILE_KIND:
        view->menus.shown_kind = (FileKind)action.number;
        view->page = 0;
        return true;
    case ACTION_AGREE:
        agree(view);
        return true;
    default:
        return title_perform(view, action) || progress_perform(view, action) ||
               preferences_perform(view, action);
    }
}
