/** The battle as projectiles and bodies meet it. */
#pragma once

#include "battle/battle.h"
#include "physics/arc.h"

/** Its map, its resting bodies, and the units that whoever asks may know of. For queries only: stepping it
 * would write past the journal. */
Venue battle_venue(const Battle *battle);

/**
 * Asks for the arc of an arrow between two floors, which rises by at most `loft` steps (ARC_USUAL_LOFT) over
 * the higher. The shooter, who may be NULL, need not stand on `from`, and is never in the way.
 */
ArcQuery battle_arc_query(const Unit *shooter, FloorId from, FloorId to, int loft);
