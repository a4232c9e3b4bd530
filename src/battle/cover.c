#include "battle/cover.h"

#include "battle/bodies.h"

#include <stdlib.h>

/** In height steps. */
enum { HALF_RISE = 2, FULL_RISE = 4 };

int cover_on_side(const Battle *battle, FloorId floor, Side side)
{
    const Grid *grid = battle->grid;
    WallKind wall = grid_wall(grid, floor, side);
    const WallTraits *traits = &grid->wall_kinds->traits[wall];
    // What is open to shots, as a window is, shelters no better than a low wall.
    int by_wall = traits->tall ? int_max(COVER_HALF, COVER_FULL - traits->shots) : COVER_HALF;
    FloorId across = grid_facing(grid, floor, side);
    int rise = across == NO_FLOOR ? 0 : grid->floors[across].z - grid->floors[floor].z;
    bool is_ground = across != NO_FLOOR && across < grid->area;
    if ((across != NO_FLOOR && grid->floors[across].solid && rise > -HALF_RISE) ||
        (is_ground && rise >= FULL_RISE)) {
        return COVER_FULL;
    }
    bool by_body = across != NO_FLOOR && bodies_fill(battle, across) && abs(rise) < HALF_RISE;
    return int_max(wall == WALL_NONE ? 0 : by_wall,
                   by_body || (is_ground && rise >= HALF_RISE) ? COVER_HALF : 0);
}

static int cover_of_cell(const Battle *battle, FloorId floor, Place from)
{
    Place place = place_of(battle->grid, floor);
    int dx = from.x - place.x;
    int dy = from.y - place.y;
    int best = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int ahead = dx * side_dx(side) + dy * side_dy(side);
        int aside = abs(dx * side_dy(side) + dy * side_dx(side));
        if (ahead > 0) {
            best = int_max(best, cover_on_side(battle, floor, side) / (aside > 2 * ahead ? 2 : 1));
        }
    }
    return from.z != UNSET && from.z - place.z >= FULL_RISE ? best / 2 : best;
}

int cover_against(const Battle *battle, FloorId floor, int size, Place from)
{
    const Grid *grid = battle->grid;
    // A large unit is as sheltered as its cell that is nearest to the shot.
    Place corner = place_of(grid, floor);
    FloorId nearest = size == 1 ? floor
                                : grid_floor_near(grid, int_clamp(from.x, corner.x, corner.x + size - 1),
                                                  int_clamp(from.y, corner.y, corner.y + size - 1), corner.z);
    return nearest == NO_FLOOR ? 0 : cover_of_cell(battle, nearest, from);
}
