/** What other units take away from a chart. It changes with every move, so nothing of it is cached. */
#pragma once

#include "path/chart.h"

typedef struct Crowd {
    Chart *chart;
    Mover mover;
    const uint64_t *harmless; /**< A bit for each Occupant.unit that blocks nothing; or NULL. */
} Crowd;

/** Whether an enemy keeps the mover out of a node. The mover must have an occupancy. */
bool crowd_blocks(const Crowd *crowd, Node node);

/** Some moves from a column, less those onto an enemy or round the corner of one. Only `suspects` may be. */
Moves crowd_avoid(const Crowd *crowd, Node column, Moves moves, Moves suspects);

/** The moves that anyone could be in the way of. For the commonest movers it looks, and mostly finds none. */
static inline Moves crowd_suspects(const Crowd *crowd, Node column, Moves moves)
{
    if (crowd->mover.size > 1 || moves >> SIDE_COUNT) {
        return moves;
    }
    const Occupant *here = &crowd->mover.occupancy[chart_floor(crowd->chart, column)];
    Moves held = 0;
#pragma GCC unroll 4
    for (unsigned side = 0; side < SIDE_COUNT; side++) {
        // A side that is closed may be off the map.
        held |= (Moves)(here[crowd->chart->offsets[side] & -(int32_t)(moves >> side & 1)].unit != 0) << side;
    }
    return held & moves;
}

static inline Moves crowd_filter(const Crowd *crowd, Node column, Moves moves)
{
    Moves suspects = crowd->mover.occupancy ? crowd_suspects(crowd, column, moves) : 0;
    return suspects ? crowd_avoid(crowd, column, moves, suspects) : moves;
}

/** Whether the mover has wings, and room to take off or land at a node. */
static inline bool crowd_admits_twin(const Crowd *crowd, Node node)
{
    Node twin = chart_twin(crowd->chart, node);
    return chart_is_winged(crowd->chart) && chart_survey(crowd->chart, twin).firm &&
           !(crowd->mover.occupancy && crowd_blocks(crowd, twin));
}
