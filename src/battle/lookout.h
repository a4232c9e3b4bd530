/** What a team's units see between them, as the battle stands. */
#pragma once

#include "battle/fog.h"

typedef struct Lookout {
    Battle *battle;
    const Team *team;
    Knowledge *knowledge;
    const LampList *lamps;
    Glow ambient;
    FloorId glimpse; /**< One that it sees for the moment without a line to it, or NO_FLOOR. */
} Lookout;

/** Whether the unit's eyes serve the team. While the party explores, only its own side's are followed. */
static inline bool lookout_has(const Lookout *lookout, const Unit *unit)
{
    return unit->presence == UNIT_ALIVE && teams_are_friends(lookout->team, unit->team) &&
           (!lookout->battle->exploring || teams_are_friends(lookout->team, lookout->battle->home));
}

/** Brings the team's pages up to date, if anything that they depend on has changed. True if they differ. */
bool lookout_survey(const Lookout *lookout);
