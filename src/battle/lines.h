/** Lines of sight and of fire in a battle. sight/line.h lists what one crosses. */
#pragma once

#include "battle/battle.h"

static inline Space battle_space(const Battle *battle)
{
    return (Space){battle->grid, battle->smoke.items, battle->smoke.count};
}

/** How far over its floor a unit sees and shoots from, and is seen and shot at. NULL is any unit on foot. */
static inline int unit_eye_lift(const Unit *unit)
{
    return SIGHT_EYE + (unit ? mobility_resting_height(unit->mobility) * SIGHT_STEP : 0);
}

typedef struct Line {
    Eye from, to;
    Share share;
} Line;

/**
 * The line from a unit, were it on `from`, to a unit on `to`. Either may be NULL, for the bare floor. Of a
 * big unit's cells, the one with the clearest line counts. Units are never in the way.
 */
Line battle_line(const Battle *battle, const Unit *unit, FloorId from, const Unit *target, FloorId to,
                 Medium medium);

/** viewer_cast on the battle as it stands. */
const Vista *battle_view(const Battle *battle, Eye from, int radius, int lift);

/** After a change to smoke or light, so that fog is worked out again. */
void battle_note_sight_change(Battle *battle);
