/** Turns what the player picks and clicks into commands. */
#pragma once

#include "screen/view/view.h"

/** A click on the map, where the pointer is. */
void orders_click(View *view);

/** Ignores an action that is no order, or that nobody can be given now. */
void orders_perform(View *view, Action action);
