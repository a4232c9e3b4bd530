/** What other units take away from a chart. It changes with every move, so nothing of it is cached. */
#pragma once

#include "path/chart.h"

typedef struct Crowd {
    Chart *chart;
    const Mover *mover;
    const uint64_t *harmless; /**< A bit for each Occupant.unit that blocks nothing; or NULL. */
} Crowd;

/** Whether an enemy keeps the mover out of a node. */
bool crowd_blocks(const Crowd *crowd, Node node);

/** Those of the chart's moves from a place that no enemy forbids. */
Moves crowd_moves(const Crowd *crowd, Place place, Moves moves);

/** Those of the chart's arrivals at a place that no enemy forbids. */
Moves crowd_arrivals(const Crowd *crowd, Place place, Moves arrivals);

/** Whether a winged mover can take off or land at a node. */
static inline bool crowd_admits_twin(const Crowd *crowd, Node node)
{
    Node twin = chart_twin(crowd->chart, node);
    return chart_is_firm(crowd->chart, twin) && !(crowd->mover->occupancy && crowd_blocks(crowd, twin));
}
