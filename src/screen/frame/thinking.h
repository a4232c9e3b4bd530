/**
 * Frames while an AI thinks. They run from inside its Lua, so they touch neither the game nor the script: the
 * camera moves under the panels as they last were. Anything else stops the AI, which has changed nothing and
 * later starts again to the same end.
 */
#pragma once

#include "screen/view/view.h"

/** What a session needs to call these frames. */
Patience thinking_patience(View *view);

/** Draws what stands in for the HUD. */
void thinking_draw(View *view);

/** After time has passed: performs the action for which the AI was stopped. False if there was none. */
bool thinking_finish(View *view);
