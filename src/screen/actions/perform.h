/** Carries out what the player asks for. */
#pragma once

#include "screen/view/view.h"

void perform_action(View *view, Action action);

/** A click on the map, where the pointer is. */
void perform_click(View *view);
