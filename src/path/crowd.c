#include "path/crowd.h"

static inline bool cell_blocks(const Crowd *crowd, FloorId floor, bool airborne)
{
    Occupant occupant = crowd->mover->occupancy[floor];
    return occupant_blocks(occupant, crowd->mover, airborne) &&
           !(crowd->harmless && crowd->harmless[occupant.unit / 64] >> occupant.unit % 64 & 1);
}

bool crowd_blocks(const Crowd *crowd, Node node)
{
    const Chart *chart = crowd->chart;
    Footprint under = grid_footprint(chart->body.grid, chart_floor(chart, node), chart->body.size);
    for (int i = 0; i < under.count; i++) {
        if (cell_blocks(crowd, under.floors[i], chart_is_airborne(chart, node))) {
            return true;
        }
    }
    return false;
}

static Moves blocked_targets(const Crowd *crowd, Place place, Moves moves)
{
    Moves blocked = 0;
    for (; moves; moves &= moves - 1) {
        int move = first_move(moves);
        blocked |= (Moves)crowd_blocks(crowd, place.column + crowd->chart->offsets[move]) << move;
    }
    return blocked;
}

Moves crowd_moves(const Crowd *crowd, Place place, Moves moves)
{
    Moves blocked = blocked_targets(crowd, place, moves);
    moves &= ~blocked;
    if (blocked & STRAIGHT_MOVES) {
        moves &= STRAIGHT_MOVES | chart_diagonals(crowd->chart, place, moves & STRAIGHT_MOVES);
    }
    return moves;
}

Moves crowd_arrivals(const Crowd *crowd, Place place, Moves arrivals)
{
    Chart *chart = crowd->chart;
    arrivals &= ~blocked_targets(crowd, place, arrivals);
    for (Moves left = arrivals & ~STRAIGHT_MOVES; left; left &= left - 1) {
        int move = first_move(left);
        Place source = chart_place(chart, place.column + chart->offsets[move]);
        Moves theirs = crowd_moves(crowd, source, chart_moves(chart, source.node));
        arrivals &= ~((~theirs >> chart_move_back(chart, place, move) & 1) << move);
    }
    return arrivals;
}
