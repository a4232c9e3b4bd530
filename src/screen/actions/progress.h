/** Saving and loading the game on show, by the player's wish and by itself. */
#pragma once

#include "screen/view/view.h"

/** Starts a playthrough with the game on show. Unless `is_wanted`, it is autosaved only once it has changed.
 */
void progress_begin(View *view, bool is_wanted);

/** Takes up the game on show as the one that was read from a file. */
void progress_resume(View *view, const char *path);

/** After a frame: autosaves if a level or a turn of the player's has begun. */
void progress_watch(View *view);

/** Autosaves before an action that leaves the game. If that fails the player is asked, and it gives false. */
bool progress_may_leave(View *view, Action action);

/** False, with a message on show, if the save does not open. */
bool progress_load(View *view, const char *path);

/** False for an action that has nothing to do with the mod's files. */
bool progress_perform(View *view, Action action);
