/** Saving, exporting and leaving, and the questions on the way. */
#pragma once

#include "screen/editor/state.h"

void editor_save(Editor *editor, bool overwrites);
void editor_leave(Editor *editor, Leaving leaving);
void editor_export(Editor *editor);

/** When the window has the keyboard again: another program may have changed the files. */
void editor_look_at_files(Editor *editor);
