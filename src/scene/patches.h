/** Keeps the bounds of a stage and of its patches around all that is drawn. */
#pragma once

#include "scene/stage.h"

/** How far a wall's posts stick out of its floor. */
static inline int stage_wall_margin(const Stage *stage)
{
    enum { POSTS = 6 };
    return POSTS + (int)stage->projection.rise / 2;
}

/** Grows the patch nearest to a cell. */
Patch *patch_cover(Stage *stage, int x, int y, Rect bounds);

/** The same around the floors of a cell, which may be off the map. */
void patch_cover_floors(Stage *stage, int x, int y);

/** Covers every floor of a new stage. */
void patches_measure(Stage *stage);

/** Starts again, without props, for a new Projection.turn. Only the floors at the outline are measured. */
void patches_turn(Stage *stage);
