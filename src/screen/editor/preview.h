/** Keeps the editor's scene and rows in step with its workshop. */
#pragma once

#include "screen/editor/state.h"

/** For the workshop's present script. A fault breaks the session. */
void editor_make_scene(Editor *editor);
void editor_free_scene(Editor *editor);

/** The scene points into the workshop, so this follows each change of that. */
void editor_catch_up(Editor *editor);

void editor_reload(Editor *editor);

/** The view's session borrows the editor's scene, so that the camera works as it does in the game. */
void editor_lend_scene(Editor *editor);

void editor_take_scene_back(const Editor *editor);
