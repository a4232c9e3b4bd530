/** The window while the party explores, when held keys become steps. */
#pragma once

#include "screen/view/view.h"

/** Lets ticks pass. A player's go by `real` milliseconds, and a replay's by `paced` ones. */
void walking_pass_time(View *view, int real, int paced);

/** Milliseconds until another frame is needed for that, at most `rest`. */
int walking_rest(const View *view, int rest);
