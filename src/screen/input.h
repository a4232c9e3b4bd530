/** SDL's events, turned into actions, clicks on the map and moves of the camera. */
#pragma once

#include "screen/view.h"

/** Stops after a click or a key, so that the next one meets the panels as they are then. */
bool input_take(View *view, int milliseconds, Fault *fault);

bool input_is_scrolling(void);
