/** Carries out what the player asks for. */
#pragma once

#include "screen/view/view.h"

void perform_action(View *view, Action action);
