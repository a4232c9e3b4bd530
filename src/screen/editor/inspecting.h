/** Typing and choosing in the inspector. */
#pragma once

#include "screen/editor/state.h"

/** An edit may add or remove a property, so rows are found again by their names. */
int rows_find(const Editor *editor, const Row *row);

void rows_begin_typing(Editor *editor, int row);

/** False if what was typed is refused. */
bool rows_end_typing(Editor *editor, bool keeps);

/** Whether the field has taken the event. */
bool rows_take_event(Editor *editor, const SDL_Event *event);
void rows_flip(Editor *editor, int row);
void rows_choose(Editor *editor, int choice);
bool row_has_choice(const Row *row, const char *choice);
