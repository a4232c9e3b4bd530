/** The window while the party explores, when keys and clicks become steps. */
#pragma once

#include "screen/view/view.h"

/** Lets ticks pass. A player's go by `real` milliseconds, and a replay's by `paced` ones. */
void walking_pass_time(View *view, int real, int paced);

/** Milliseconds until another frame is needed for that, at most `rest`. */
int walking_rest(const View *view, int rest);

/** Gives the plan's COMMAND_GO. */
void walking_click(View *view);

/** Carries out ACTION_USE, and ACTION_NEXT_UNIT, which passes the lead on. False for any other. */
bool walking_perform(View *view, const Unit *leader, Action action);
