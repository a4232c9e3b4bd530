/** The mouse and the keyboard in the editor. */
#pragma once

#include "screen/editor/state.h"

bool editor_take_events(Editor *editor, int milliseconds, Fault *fault);
