/** Smoke, which thins as each round ends. */
#pragma once

#include "battle/battle.h"

enum { MAX_SMOKE_DENSITY = 10000, MAX_SMOKE_RADIUS = 32, USUAL_SMOKE_FADE = 25 };

/** The numbers in the `value` of a COMMAND_ADD_SMOKE. */
enum { SMOKE_RADIUS, SMOKE_LIGHT, SMOKE_SHOTS, SMOKE_FADE, SMOKE_NUMBERS };

/** NULL where the air over a floor is clear. */
const Smoke *smoke_on(const Battle *battle, FloorId floor);

/** Fills the floors in its radius that a shot from the middle could reach. A density of 0 clears them. */
void smoke_spread(Battle *battle, FloorId middle, const Command *change);

void smoke_thin(Battle *battle);
