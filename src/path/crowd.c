#include "path/crowd.h"

static inline bool blocks_cell(const Crowd *crowd, FloorId floor, bool airborne)
{
    Occupant occupant = crowd->mover.occupancy[floor];
    return occupant_blocks(occupant, &crowd->mover, airborne) &&
           !(crowd->harmless && crowd->harmless[occupant.unit / 64] >> occupant.unit % 64 & 1);
}

static bool blocks_footprint(const Crowd *crowd, FloorId floor, bool airborne)
{
    Footprint under = grid_footprint(crowd->chart->body.grid, floor, crowd->mover.size);
    for (int i = 0; i < under.count; i++) {
        if (blocks_cell(crowd, under.floors[i], airborne)) {
            return true;
        }
    }
    return false;
}

static inline bool blocks(const Crowd *crowd, FloorId floor, bool airborne)
{
    return crowd->mover.size == 1 ? blocks_cell(crowd, floor, airborne)
                                  : blocks_footprint(crowd, floor, airborne);
}

bool crowd_blocks(const Crowd *crowd, Node node)
{
    return blocks(crowd, chart_floor(crowd->chart, node), chart_is_airborne(crowd->chart, node));
}

Moves crowd_avoid(const Crowd *crowd, Node column, Moves moves, Moves suspects)
{
    Chart *chart = crowd->chart;
    FloorId lowest = chart_floor(chart, column);
    bool airborne = chart_is_airborne(chart, column);
    Moves blocked = 0;
    for (Moves left = suspects; left; left &= left - 1) {
        unsigned move = first_move(left);
        blocked |= (Moves)blocks(crowd, lowest + chart->offsets[move], airborne) << move;
    }
    moves &= ~blocked;
    if (!(blocked & STRAIGHT_MOVES) || !(moves & ~STRAIGHT_MOVES)) {
        return moves;
    }
    Moves onward[SIDE_COUNT] = {0};
    for (Moves left = moves & STRAIGHT_MOVES; left; left &= left - 1) {
        unsigned move = first_move(left);
        onward[move % SIDE_COUNT] |= chart_survey(chart, column + chart->offsets[move]).moves;
    }
    return moves & (STRAIGHT_MOVES | moves_round_corners(onward));
}
