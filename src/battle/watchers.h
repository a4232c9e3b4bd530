/** A team's eyes by where they are, for finding those near a unit that hovers. */
#pragma once

#include "battle/lookout.h"

/** A zeroed one fills itself when it is first asked, and holds until somebody moves. */
typedef struct Watchers {
    int *links; /**< Indexes plus one: each unit's next in its square, and then each square's first. */
    int furthest_sight;
} Watchers;

/** For pages that are up to date. One that hovers may show above a ridge that hides its floor. */
bool watchers_see(Watchers *watchers, const Lookout *lookout, const Unit *unit);

void watchers_free(Watchers *watchers);
