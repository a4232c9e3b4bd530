/** SDL's events, turned into actions, clicks on the map and moves of the camera. */
#pragma once

#include "screen/view/view.h"

/** Starts the gamepads and takes the player's keys from the settings. The window must be open. */
void input_open(View *view);

/** Stops after a click or a key, so that the next one meets the panels as they are then. */
bool input_take(View *view, int milliseconds, Fault *fault);

/** After the panels are drawn: finds the focus among them, rings it, and has the pointer follow. */
void input_show(View *view);

/** Whether something held needs another frame soon. */
bool input_is_busy(const View *view);

bool input_is_held(const View *view, Binding binding);

/** Right and down on the screen, each from -FULL_PUSH to FULL_PUSH. Opposite keys cancel. */
Pixel input_walk_direction(const View *view);

/** What a device has asked for. */
void input_perform(View *view, Action action);

/** A click on the map, by any device. */
void input_click(View *view);

/** Moves the view by so many of the world's pixels, unless a menu is up. */
void input_pan(View *view, Pixel by);
