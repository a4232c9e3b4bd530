/** The window of `sortie edit`: a workshop under the game's own drawing. Tests drive it frame by frame. */
#pragma once

#include "screen/editor/state.h"

/** NULL on a fault. The names must outlive it. */
Editor *editor_open(const char *mod, const char *level, Fault *fault);

/** Accepts NULL. */
void editor_close(Editor *editor);

/** As view_frame and view_rest. After a fault, unsaved work has been written to a file that it names. */
bool editor_frame(Editor *editor, int milliseconds, Fault *fault);
int editor_rest(const Editor *editor);
