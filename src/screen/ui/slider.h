/** A track with a knob, which sets a number. */
#pragma once

#include "screen/ui/ui.h"

/** The action is given with the new value as its number. */
void ui_slider(Ui *ui, Rect track, Slider slider, Action action);
