/** What a team's units see between them, as the battle stands. */
#pragma once

#include "battle/fog.h"

enum { NEXT_TO = 2 }; /**< Squared, so corner to corner too. */

/** The cells beyond the range of sight that still bear on what is seen. */
enum { SOLIDS_AND_THEIR_WALLS = 2 };

typedef struct Lookout {
    Battle *battle;
    const Team *team;
    Knowledge *knowledge;
    const LampList *lamps;
    Glow ambient;
    FloorId glimpse; /**< One that it sees for the moment without a line to it, or NO_FLOOR. */
    Cells area;      /**< Whole pages, outside which nothing that is seen has changed. */
} Lookout;

/** How far from a change, or from eyes, what is seen may differ. */
static inline int lookout_range(int sight)
{
    return int_clamp(sight, NEXT_TO, GRID_MAX_SIDE) + 2 * MAX_UNIT_SIZE + SOLIDS_AND_THEIR_WALLS;
}

/**
 * Takes the battle's stirs, or with `everywhere` the whole map, and returns the area to look over.
 * World.nearby and World.lamps then have the living units and the lamps that bear on it.
 */
Cells lookout_choose_area(Battle *battle, bool everywhere);

/** Whether the unit's eyes serve the team. While the party explores, only its own side's are followed. */
static inline bool lookout_has(const Lookout *lookout, const Unit *unit)
{
    return unit->presence == UNIT_ALIVE && teams_are_friends(lookout->team, unit->team) &&
           (!lookout->battle->exploring || teams_are_friends(lookout->team, lookout->battle->home));
}

/** Brings the team's pages in the area up to date, if anything that they depend on has changed. True if they
 * differ. */
bool lookout_survey(const Lookout *lookout);
