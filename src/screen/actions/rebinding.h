/** The player's changes to the keys, from the page where they are made to the settings. */
#pragma once

#include "screen/view/view.h"

/** Takes the keys from the settings, and warns of what is wrong with them. */
void rebinding_load(View *view);

/** False for an action that is none of the page's, or that others have to perform too. */
bool rebinding_perform(View *view, Action action);

/** A key that is struck while a binding waits for one. */
void rebinding_take(View *view, Key key);
