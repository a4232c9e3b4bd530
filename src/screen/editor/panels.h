/** The editor's panels, from the back. */
#pragma once

#include "screen/editor/state.h"

enum {
    BAR_HEIGHT = 42,
    STATUS_HEIGHT = 26,
    TOOLS_WIDTH = 252,
    ROWS_WIDTH = 264,
    EDITOR_PAD = 8,
    EDITOR_GAP = 4,
    LINE_PITCH = 30
};

void draw_outlines(Editor *editor);
void draw_tools(Editor *editor);
void draw_thing_list(Editor *editor, Rect room);
void draw_inspector(Editor *editor);
void draw_bars(Editor *editor);
void draw_choices(Editor *editor);
void draw_question(Editor *editor);

Color thing_ink(const Thing *thing);
Words thing_title(const Thing *thing);

/** A panel along an edge of the window. */
void draw_dock(Ui *ui, Rect rect);

/** Lets the wheel scroll rows in a rectangle, and shows how far. Gives the first row, brought into range. */
int draw_scroller(Ui *ui, Rect rect, Verb verb, int first, int shown, int count);
