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

/** Some moves from a column, less those onto an enemy or round the corner of one. */
Moves crowd_avoid(const Crowd *crowd, Node column, Moves moves);

/** Whether anyone at all stands where a move ends. Most often nobody does. */
static inline bool crowd_is_near(const Crowd *crowd, Node column, Moves moves)
{
    const Occupant *around = &crowd->mover.occupancy[chart_floor(crowd->chart, column)];
    unsigned anyone = crowd->mover.size > 1;
    for (; moves; moves &= moves - 1) {
        anyone |= around[crowd->chart->offsets[first_move(moves)]].unit;
    }
    return anyone;
}

static inline Moves crowd_filter(const Crowd *crowd, Node column, Moves moves)
{
    return crowd->mover.occupancy && crowd_is_near(crowd, column, moves) ? crowd_avoid(crowd, column, moves)
                                                                         : moves;
}

/** Whether the mover has wings, and room to take off or land at a node. */
static inline bool crowd_admits_twin(const Crowd *crowd, Node node)
{
    Node twin = chart_twin(crowd->chart, node);
    return chart_is_winged(crowd->chart) && chart_survey(crowd->chart, twin).firm &&
           !(crowd->mover.occupancy && crowd_blocks(crowd, twin));
}
