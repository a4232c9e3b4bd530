/** One straight step by the rules of a search, for what moves without one. */
#pragma once

#include "path/path.h"

/**
 * The floor across a side that the mover can step to on an empty map, on foot or in the air; of several, the
 * nearest to `z`. NO_FLOOR where there is none.
 */
FloorId path_step(const Grid *grid, const Mover *mover, FloorId from, Side side, bool airborne, int z);
