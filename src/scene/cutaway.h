/** Takes away the floors that would hide the unit in view, or those above a storey that the player chose. */
#pragma once

#include "scene/actor.h"

/** A zeroed one hides nothing. */
typedef struct Cut {
    uint32_t building; /**< Its upper floors go, from above `z`. */
    int z;
    int storeys; /**< If not 0, only so many show, all over the map. */
} Cut;

/** Where the unit in view stands, as far as that bears on the cut. */
typedef struct Standpoint {
    int unit;
    int storey;
    uint32_t building; /**< The one over it, or 0. */
} Standpoint;

/** A zeroed one is no choice. */
typedef struct StoreyChoice {
    int storeys;
    Standpoint made_on;
} StoreyChoice;

/** A zeroed one starts with no fade. */
typedef struct Cutaway {
    Cut now, before;
    Time fade_end;
    bool started;
    StoreyChoice chosen;
    StoreyChoice peeked; /**< It comes first, until the unit in view has left `peeked_from`. */
    FloorId peeked_from;
} Cutaway;

/** Brings the cut up to date, before a picture is made. */
void cutaway_follow(Scene *scene);

/** Whether a floor is gone, or going. */
bool cutaway_hides(const Scene *scene, FloorId floor);

/** From 0 to 255, for a floor and all on it. Accepts NO_FLOOR. */
int cutaway_opacity(const Scene *scene, FloorId floor);

/** Likewise for a tall wall, which goes where it stands before a room that is laid open. */
int cutaway_wall_opacity(const Scene *scene, FloorId floor, Side side);
