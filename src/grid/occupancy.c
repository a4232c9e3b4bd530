#include "grid/occupancy.h"

Footprint grid_footprint(const Grid *grid, FloorId north_west, int size)
{
    Footprint footprint = {1, {north_west}};
    for (int i = 1; i < size * size; i++) {
        FloorId floor = grid_floor_near(grid, grid_x(grid, north_west) + i % size,
                                        grid_y(grid, north_west) + i / size, grid->floors[north_west].z);
        if (floor == NO_FLOOR) {
            return (Footprint){0};
        }
        footprint.floors[footprint.count++] = floor;
    }
    return footprint;
}
