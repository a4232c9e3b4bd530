#include "screen/menus/pages.h"

bool menus_draw(View *view)
{
    static void (*const PAGES[])(View *) = {
        [MENU_PAUSE] = menu_pause,   [MENU_REWIND] = menu_rewind,     [MENU_TITLE] = menu_title,
        [MENU_MODS] = menu_mods,     [MENU_SAVE] = menu_files,        [MENU_LOAD] = menu_files,
        [MENU_REPLAYS] = menu_files, [MENU_SETTINGS] = menu_settings, [MENU_BINDINGS] = menu_bindings,
        [MENU_PROMPT] = menu_prompt,
    };
    if (view->menu != MENU_NONE) {
        PAGES[view->menu](view);
    }
    return view->menu != MENU_NONE;
}
