/** SDL's events, turned into actions, clicks on the map and moves of the camera. */
#pragma once

#include "screen/view.h"

/** Stops after a click or a key, so that the next one meets the panels as they are then. */
bool input_take(View *view, int milliseconds, Fault *fault);

bool input_is_scrolling(const View *view);

bool input_is_held(const View *view, Binding binding);

/** Right and down on the screen, each from -FULL_PUSH to FULL_PUSH. Opposite keys cancel. */
Pixel input_walk_direction(const View *view);
