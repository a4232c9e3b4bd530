/** What a press, a drag and a release on the map do with each tool. */
#pragma once

#include "screen/editor/state.h"

void gesture_begin(Editor *editor);
void gesture_follow(Editor *editor);
void gesture_end(Editor *editor);
void gesture_cancel(Editor *editor);
