#include "path/aim.h"

/** Fewer guide a sounding worse than the distance does. */
enum { FEWEST_LANDMARKS = 4 };

void aim_take(Aim *aim, const Chart *chart, const FloorId *goals, int goal_count)
{
    const Grid *grid = chart->body.grid;
    const Landmarks *landmarks = &chart->landmarks;
    *aim = (Aim){
        .guide = goal_count > 0 ? GUIDE_DISTANCE : GUIDE_NONE, .west = GRID_MAX_SIDE, .north = GRID_MAX_SIDE};
    for (int i = 0; i < goal_count; i++) {
        aim->west = int_min(aim->west, grid_x(grid, goals[i]));
        aim->east = int_max(aim->east, grid_x(grid, goals[i]));
        aim->north = int_min(aim->north, grid_y(grid, goals[i]));
        aim->south = int_max(aim->south, grid_y(grid, goals[i]));
    }
    int in_reach = 0;
    for (int mark = 0; mark < landmarks->placed; mark++) {
        int nearest = 0;
        for (int i = 0; i < goal_count; i++) {
            nearest = int_max(nearest, landmarks->nearness[mark][chart_cell(chart, goals[i])]);
        }
        aim->bearings[mark] = lanes_all(nearest);
        in_reach += nearest > 0;
    }
    aim->guide = in_reach >= FEWEST_LANDMARKS ? GUIDE_LANDMARKS : aim->guide;
}
