/** Where things and arrows are on screen, and which of them the pointer is on. */
#pragma once

#include "screen/editor/state.h"

/** Works out what the pointer is on, in the latest picture. */
void editor_aim(Editor *editor);

typedef struct Extent {
    Spot least, most;
} Extent;

Extent editor_extent(const Editor *editor, const Thing *thing);
bool editor_shows(const Editor *editor, const Thing *thing);

/** In logical pixels, as is all below. */
SDL_FPoint editor_point(const Editor *editor, Spot spot);

/** Where what is chosen is: the north-west cell of an area, or the last thing. False if it cannot be moved.
 */
bool editor_anchor(const Editor *editor, Spot *anchor);

typedef struct Arrow {
    SDL_FPoint foot, tip;
    SDL_FPoint step; /**< How far a cell or a step of height leads. */
} Arrow;

/** False while there is none. */
bool editor_arrow(const Editor *editor, int axis, Arrow *arrow);
