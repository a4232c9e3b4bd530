/** The keyboard while the console has it. */
#pragma once

#include "screen/view/view.h"

/** Whether the open console has taken a key, typed text or a click. */
bool workbench_take(View *view, const SDL_Event *event);
