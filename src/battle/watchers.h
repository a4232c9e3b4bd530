/** A team's eyes by where they are, for finding those near a place. */
#pragma once

#include "battle/lookout.h"

/** A zeroed one fills itself when it is first asked, and holds until somebody moves. */
typedef struct Watchers {
    Arena arena;
    Districts districts; /**< Of World.nearby. */
} Watchers;

/** For pages that are up to date. One that hovers may show above a ridge that hides its floor. */
bool watchers_see(Watchers *watchers, const Lookout *lookout, const Unit *unit);

/** Whether one is within a step of a place on the map. */
bool watchers_stand_by(Watchers *watchers, const Lookout *lookout, Place place);

void watchers_free(Watchers *watchers);
