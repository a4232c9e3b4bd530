/** The verbs that change the map. */
#pragma once

#include "screen/editor/state.h"

/** The caller finishes the edit. */
bool editor_edit(Editor *editor, Verb verb, int number, Fault *fault);

/** The pointer's cell or, while that is over a panel, the chosen one or the one in the middle. */
Site editor_here(const Editor *editor);
