/** What a sounding knows of its goals, and its estimates of the way to them. */
#pragma once

#include "path/chart.h"

typedef enum Guide { GUIDE_NONE, GUIDE_DISTANCE, GUIDE_LANDMARKS } Guide;

typedef struct Aim {
    Guide guide;
    int west, east, north, south; /**< The box around the goals. */
    Lanes bearings[LANDMARKS];    /**< In every lane, the nearest that a goal is to the landmark. */
} Aim;

/** With no goals, every estimate is 0. */
void aim_take(Aim *aim, const Chart *chart, const FloorId *goals, int goal_count);

static inline Lanes lanes_outside(Lanes places, int least, int most)
{
    return lanes_max(lanes_max(lanes_all(least) - places, places - lanes_all(most)), lanes_all(0));
}

static inline Lanes aim_by_distance(const Aim *aim, const Panes *panes, int pane, Side side)
{
    const Lanes along = {0, 1, 2, 3, 4, 5, 6, 7};
    Lanes xs = side_dx(side) ? lanes_all(side == SIDE_EAST ? PANE_STRIDE : 0) : along;
    Lanes ys = side_dy(side) ? lanes_all(side == SIDE_SOUTH ? PANE_STRIDE : 0) : along;
    Lanes across = lanes_outside(xs + lanes_all(pane_x(panes, pane)), aim->west, aim->east);
    Lanes down = lanes_outside(ys + lanes_all(pane_y(panes, pane)), aim->north, aim->south);
    Lanes shorter = lanes_min(across, down);
    return (lanes_max(across, down) - shorter) * panes->cheapest[0] + shorter * panes->cheapest[1];
}

static inline Lanes aim_by_landmarks(const Aim *aim, const Chart *chart, int pane, Side side)
{
    int owner = pane + (side == SIDE_EAST) + (side == SIDE_SOUTH) * chart->panes.pitch;
    const Seams *seams = &chart->landmarks.seams[owner];
    const Lanes *nearness = side_dx(side) ? seams->west : seams->north;
    Lanes most = {0};
#pragma GCC unroll 8
    for (int mark = 0; mark < LANDMARKS; mark++) {
        most = lanes_max(most, nearness[mark] - aim->bearings[mark]);
    }
    return most;
}

/** The fewest units from each cell along a side of a pane to a goal. */
static inline Lanes aim_estimate(const Aim *aim, const Chart *chart, int pane, Side side)
{
    if (aim->guide == GUIDE_LANDMARKS) {
        return aim_by_landmarks(aim, chart, pane, side);
    }
    return aim->guide == GUIDE_DISTANCE ? aim_by_distance(aim, &chart->panes, pane, side) : lanes_all(0);
}
