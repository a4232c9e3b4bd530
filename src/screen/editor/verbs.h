/** What the editor's buttons and keys do. */
#pragma once

#include "screen/editor/state.h"

void editor_perform(Editor *editor, Action action);
bool editor_allows(const Editor *editor, Verb verb, int number);
