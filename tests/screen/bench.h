/** A modder at work: a mod in a temporary folder, on show in a window that reloads it. */
#pragma once

#include "screen/actions/workbench.h"
#include "shelf.h"

/** Writes a mod whose level `yard` has `hero` and `rival`, and opens that. */
Player *open_yard(void **state);

/** Opens the level `yard` of the mod as it is on the disk. */
void open_window(Player *player);

/** The files' names are from the top of the mod. */
FilePath mod_path(const Player *player, const char *name);
void save_file(const Player *player, const char *name, const char *text);

/** Replaces the first such text in a file, where ' stands for ". No frame is run. */
void change_file(const Player *player, const char *name, const char *from, const char *to);

/** Runs a second of frames. */
void wait_a_second(Player *player);

/** Changes mod.lua, waits, and fails unless it was reloaded. */
void edit(Player *player, const char *from, const char *to);

void press_with(Player *player, SDL_Keycode key, Uint16 modifiers);
void type_text(Player *player, const char *text);

/** Types a line into the console, which it opens if need be, and gives the last line of the scrollback. */
const char *enter(Player *player, const char *line);
