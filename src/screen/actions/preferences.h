/** The settings in a window: their file, and their effect. */
#pragma once

#include "screen/view/view.h"

/** Reads the player's file and applies it. A fault leaves the usual values for what could not be read. */
bool preferences_load(View *view, Fault *fault);

/** Speaks the chosen language, with the translations of the mod on show. */
void preferences_apply_language(View *view);

/** False for an action that changes no setting. */
bool preferences_perform(View *view, Action action);
