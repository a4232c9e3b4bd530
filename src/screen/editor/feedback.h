/** What the editor tells of an edit, or of a fault. */
#pragma once

#include "screen/editor/state.h"

/** After a step of an edit: shows the result, or why there is none. */
void editor_step(Editor *editor, bool done, const Fault *fault);

/** The same for the last step, which commits it. One that failed is taken back whole. */
void editor_finish(Editor *editor, bool done, const Fault *fault);

/** A message about the map without the name of its file, which is always the same. */
const char *editor_brief(const Editor *editor, const char *message);

void editor_notify(Editor *editor, const char *text, bool is_bad);

/** Shows a message until it is dismissed. */
void editor_tell(Editor *editor, const char *title, const char *text, const Fault *details);
