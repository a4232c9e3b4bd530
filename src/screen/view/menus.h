/** Going from menu to menu, and what the player is told or asked on the way. */
#pragma once

#include "screen/view/view.h"

/** Opens a menu over the present one, to which menus_back returns. */
void menus_open(View *view, Menu menu);
void menus_back(View *view);

/** Back to the game, or to the title if no game is being played. */
void menus_close(View *view);

/** Shows what went wrong until the player dismisses it, and prints it too. */
void menus_report(View *view, const char *title, const char *text, const Fault *fault);

typedef struct Query {
    const char *title, *text, *agreement;
    const Fault *details; /**< May be NULL. */
} Query;

/** True if the player has just agreed. Otherwise it asks, and on a yes the action is performed again. */
bool menus_agreed(View *view, Action action, Query query);

/** Reads the list of the mod's files again. */
void menus_list_files(View *view);

/** They are read again when they are next drawn. */
void menus_forget_thumbnails(Menus *menus);

void menus_free(Menus *menus);
