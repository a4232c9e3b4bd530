/** What shelters a floor, in percent: 0 in the open, 50 for half cover and 100 for full. Scripts say what it
 * is worth. */
#pragma once

#include "battle/battle.h"

enum { COVER_HALF = 50, COVER_FULL = 100 };

/** From the wall on that side, or from the prop, crate, block or rise across it. */
int cover_on_side(const Battle *battle, FloorId floor, Side side);

/** Of a square of cells, against a shot from a place: its best side, halved if the shot grazes it or plunges.
 */
int cover_against(const Battle *battle, FloorId floor, int size, Place from);
