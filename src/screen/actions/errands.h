/** The orders of a party that explores. */
#pragma once

#include "screen/view/view.h"

/** Gives the plan's COMMAND_GO. */
void errands_click(View *view);

/** Carries out ACTION_USE, and ACTION_NEXT_UNIT, which passes the lead on. False for any other. */
bool errands_perform(View *view, const Unit *leader, Action action);
