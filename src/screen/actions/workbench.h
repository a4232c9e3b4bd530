/** The modder's tools in the window: the console, the inspector and live reload. */
#pragma once

#include "screen/view/view.h"
#include "screen/view/workbench_state.h"

/** It is made before the first game, so that it hears that begin. NULL on a fault. */
Workbench *workbench_new(Script *script, Fault *fault);

/** Before the script on show. Accepts NULL. */
void workbench_free(Workbench *workbench);

/** After another game has been put on show, while the old script is still open. */
void workbench_follow(View *view);

/** The same where the window is left with no game. */
void workbench_put_away(View *view);

/** False for an action that is not its own. */
bool workbench_perform(View *view, Action action);

/** Renews the inspector's text, if it is on show. */
void workbench_catch_up(View *view);
