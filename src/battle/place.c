#include "battle/place.h"

#include <stdlib.h>

FloorId place_floor(const Grid *grid, Place place, int hover)
{
    if (place.z == UNSET) {
        return grid_lowest(grid, place.x, place.y);
    }
    FloorId floor = grid_floor_at(grid, place.x, place.y, place.z - hover);
    return floor != NO_FLOOR ? floor : grid_floor_at(grid, place.x, place.y, place.z);
}

bool place_fault(const Grid *grid, Place place, Fault *fault)
{
    if (!grid_contains(grid, place.x, place.y)) {
        return fault_set(fault, "(%d, %d) is outside the map, which is %d x %d cells counted from 0", place.x,
                         place.y, grid->width, grid->height);
    }
    FloorId floor = grid_lowest(grid, place.x, place.y);
    if (floor == NO_FLOOR) {
        return fault_set(fault, "(%d, %d) is a hole in the map", place.x, place.y);
    }
    fault_set(fault, "(%d, %d) has no floor at z = %d, only at %d", place.x, place.y, place.z,
              grid->floors[floor].z);
    while ((floor = grid_above(grid, floor)) != NO_FLOOR) {
        fault_append(fault, " and %d", grid->floors[floor].z);
    }
    return false;
}

bool region_touches(const Region *region, Place place, int size)
{
    Place corner = region->corner;
    if (!place_is_set(place) || (corner.z != UNSET && corner.z != place.z)) {
        return false;
    }
    for (int y = int_max(place.y, corner.y); y < int_min(place.y + size, corner.y + region->height); y++) {
        for (int x = int_max(place.x, corner.x); x < int_min(place.x + size, corner.x + region->width); x++) {
            if (!region->rows || region->rows[y - corner.y][x - corner.x] == REGION_CELL) {
                return true;
            }
        }
    }
    return false;
}

Side place_side_towards(Place from, Place to, Side otherwise)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    if (dx == 0 && dy == 0) {
        return otherwise;
    }
    if (abs(dx) >= abs(dy)) {
        return dx > 0 ? SIDE_EAST : SIDE_WEST;
    }
    return dy > 0 ? SIDE_SOUTH : SIDE_NORTH;
}

FloorScan floor_scan(const Grid *grid, Place centre, int before, int after)
{
    FloorScan scan = {.grid = grid, .floor = NO_FLOOR};
    scan.left = int_max(0, centre.x - before);
    scan.right = int_min(grid->width - 1, centre.x + after);
    scan.bottom = int_min(grid->height - 1, centre.y + after);
    scan.place = (Place){scan.left - 1, int_max(0, centre.y - before), 0};
    return scan;
}

FloorId place_nearest_floor(const Grid *grid, Place place)
{
    int z = place.z == UNSET ? -GRID_MAX_Z : place.z;
    FloorId nearest = grid_floor_near(grid, place.x, place.y, z);
    int least = nearest == NO_FLOOR ? INT_MAX : 0;
    for (int cell = 0; least > 0 && cell < grid->area; cell++) {
        int x = cell % grid->width;
        int y = cell / grid->width;
        int distance = abs(x - place.x) + abs(y - place.y);
        if (distance < least && grid_lowest(grid, x, y) != NO_FLOOR) {
            nearest = grid_floor_near(grid, x, y, z);
            least = distance;
        }
    }
    return nearest;
}
