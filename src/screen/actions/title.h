/** What the title leads to, and the ways back to it. */
#pragma once

#include "screen/view/view.h"

/** A game to stand behind a mod's title: its first battle, or else its first level. NULL on a fault. */
Game *title_backdrop(Script *script, Fault *fault);

/** Shows a replay of the mod, or says why not. */
void title_watch(View *view, const char *path);

/** After a frame has failed: goes back to the list of mods, if the mod was opened from there. */
bool title_recover(View *view, const Fault *fault);

/** False for an action that neither starts nor leaves a game. */
bool title_perform(View *view, Action action);
