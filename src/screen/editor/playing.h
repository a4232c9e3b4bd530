/** Trying the level out in the editor's window, and coming back. */
#pragma once

#include "screen/editor/state.h"

void editor_play(Editor *editor, bool from_here);
void editor_play_frame(Editor *editor, int milliseconds);
