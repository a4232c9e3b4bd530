/** What is asked for in the menus, or by dropping a file on the window or closing it. */
#pragma once

#include "screen/view/view.h"

/** False for an action that has nothing to do with menus or files. */
bool menus_perform(View *view, Action action);

/** Opens a mod, a save or a replay that was dropped on the window. */
void menus_drop(View *view, const char *path);

/** The window has been asked to close. */
void menus_quit(View *view);
