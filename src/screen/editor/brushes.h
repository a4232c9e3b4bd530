/** Applies the chosen swatch to cells and to their sides. */
#pragma once

#include "screen/editor/state.h"

bool editor_uses_brush(const Editor *editor);

/** The cells that a click or the present drag is about. */
TiledArea editor_span(const Editor *editor);

/** The corners of cells that the walls of the present drag run between, as an area that may have no width. */
TiledArea editor_wall_span(const Editor *editor);

/** False when memory has run out. */
bool brush_begin(Editor *editor);
void brush_apply(Editor *editor, TiledArea area);
bool brush_fill(Editor *editor);
bool brush_build_walls(Editor *editor, Fault *fault);
