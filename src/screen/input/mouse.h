/** The mouse: clicks on controls and on the map, drags, and the wheel. */
#pragma once

#include "screen/view/view.h"

/** Accepts any event. */
bool mouse_take(View *view, const SDL_Event *event, Fault *fault);
