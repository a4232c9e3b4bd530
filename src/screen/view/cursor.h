/** The cell cursor, which points for keys and pads as the mouse does. */
#pragma once

#include "screen/view/view.h"

/** Whether it is what points now. */
bool cursor_points(const View *view);

/** Takes it to whoever has come to act, or to a target for what has been picked. */
void cursor_follow(View *view);

Pick cursor_pick(const View *view);

/** Shows the floor too, if it is out of view or under a roof. */
void cursor_put(View *view, FloorId floor);

/** By one cell, over any hole in the map. Keys follow the map's axes; a stick leads where it points. */
void cursor_step(View *view, Pixel on_screen, bool by_stick);

/** To the next or previous target, or with nothing picked to the next unit. The nearest come first. */
void cursor_jump(View *view, int way);

/** To the floor above in its cell, and from the highest to the lowest. */
void cursor_change_floor(View *view);

/** To the highest floor in its cell that the player has chosen to see. */
void cursor_match_storey(View *view);
