/** Keys and pad buttons at work: on the controls that they are bound to, the focus and the cell cursor. */
#pragma once

#include "screen/view/view.h"

void steering_strike(View *view, Key key);

/** Repeats the direction that is held. */
void steering_hold(View *view, int milliseconds);

/** Whether directions move the focus. */
bool steering_has_focus(const View *view);
