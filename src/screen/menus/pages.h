/** The menus, each of which draws itself over all else. */
#pragma once

#include "screen/view/view.h"

/** Draws the menu that is open, and gives false if there is none. */
bool menus_draw(View *view);

void menu_title(View *view);
void menu_pause(View *view);
void menu_rewind(View *view);
void menu_mods(View *view);
void menu_settings(View *view);
void menu_bindings(View *view);
void menu_prompt(View *view);

/** Saves to load or to overwrite, and replays. */
void menu_files(View *view);

/** Its name, level and date. */
Words describe_file(const SavedFile *file);
