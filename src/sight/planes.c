#include "sight/planes.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { BLOCK_WIDTH = 32, BLOCK_HEIGHT = 8 };

bool planes_init(Planes *planes, const Grid *grid)
{
    int pitch = (grid->width + BLOCK_WIDTH - 1) / BLOCK_WIDTH + 2;
    *planes = (Planes){grid, pitch, calloc((size_t)PLANE_COUNT * grid->height * pitch, sizeof(uint32_t)),
                       calloc((size_t)(grid->height / BLOCK_HEIGHT + 1) * pitch, sizeof(Block))};
    return planes->words && planes->blocks;
}

void planes_free(Planes *planes)
{
    free(planes->words);
    free(planes->blocks);
}

#define BIT(plane) (1U << (plane))

/** Among the planes' bits: the walls that a cell owns on the two sides that are its neighbours' in a plane.
 */
enum { NORTH_WALL = PLANE_COUNT, WEST_WALL };

static unsigned cell_alone(const Grid *grid, int x, int y)
{
    static const int WALLS[SIDE_COUNT] = {NORTH_WALL, PLANE_EAST_WALL, PLANE_SOUTH_WALL, WEST_WALL};
    FloorId floor = grid_lowest(grid, x, y);
    if (floor == NO_FLOOR) {
        return 0;
    }
    if (grid_above(grid, floor) != NO_FLOOR) {
        return BIT(PLANE_PRESENT) | BIT(PLANE_ODD);
    }
    const Floor *ground = &grid->floors[floor];
    unsigned bits = BIT(PLANE_PRESENT) | (ground->solid ? BIT(ground->light ? PLANE_ODD : PLANE_SOLID) : 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const WallTraits *wall = &grid->wall_kinds->traits[grid_owned_wall(grid, floor, side)];
        if (wall->light < 100) {
            bool shut = wall->tall && !wall->light && grid_wall_top(grid, floor, side) == GRID_SKY;
            bits |= BIT(shut ? WALLS[side] : PLANE_ODD);
        }
    }
    return bits;
}

/** From what a cell and those to its east, south and south-east are alone. */
static unsigned cell_among(unsigned here, unsigned east, unsigned south, unsigned far)
{
    bool north_arm = (here & BIT(PLANE_EAST_WALL)) || (east & BIT(WEST_WALL));
    bool south_arm = (south & BIT(PLANE_EAST_WALL)) || (far & BIT(WEST_WALL));
    bool west_arm = (here & BIT(PLANE_SOUTH_WALL)) || (south & BIT(NORTH_WALL));
    bool east_arm = (east & BIT(PLANE_SOUTH_WALL)) || (far & BIT(NORTH_WALL));
    unsigned solid = BIT(PLANE_SOLID);
    bool falling = (north_arm || east_arm || (east & solid)) && (west_arm || south_arm || (south & solid));
    bool rising = (north_arm || west_arm || (here & solid)) && (east_arm || south_arm || (far & solid));
    return (here & (BIT(PLANE_COUNT) - 1)) | (north_arm ? BIT(PLANE_EAST_WALL) : 0) |
           (west_arm ? BIT(PLANE_SOUTH_WALL) : 0) | (falling ? BIT(PLANE_FALLING_CORNER) : 0) |
           (rising ? BIT(PLANE_RISING_CORNER) : 0);
}

static const Summary NOTHING = {0, GRID_MAX_Z, -GRID_MAX_Z};

static void summary_add(Summary *sum, Summary more)
{
    *sum = (Summary){sum->planes | more.planes, int_min(sum->lowest, more.lowest),
                     int_max(sum->highest, more.highest)};
}

static void draw_words(const Planes *planes, int column, int y, Summary *summary)
{
    const Grid *grid = planes->grid;
    uint32_t words[PLANE_COUNT] = {0};
    int x = column * BLOCK_WIDTH;
    unsigned here = cell_alone(grid, x, y);
    unsigned south = cell_alone(grid, x, y + 1);
    for (int bit = 0; bit < BLOCK_WIDTH && x < grid->width; bit++, x++) {
        unsigned east = cell_alone(grid, x + 1, y);
        unsigned far = cell_alone(grid, x + 1, y + 1);
        unsigned bits = cell_among(here, east, south, far);
        int z = grid->floors[y * grid->width + x].z;
        summary_add(summary, here ? (Summary){bits, z, z} : (Summary){bits, NOTHING.lowest, NOTHING.highest});
        for (; bits; bits &= bits - 1) {
            words[__builtin_ctz(bits)] |= 1U << bit;
        }
        here = east;
        south = far;
    }
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        planes_row(planes, plane, y)[column + 1] = words[plane];
    }
}

Summary planes_draw(Planes *planes, int x, int y, int reach)
{
    const Grid *grid = planes->grid;
    Summary sum = NOTHING;
    int last_row = int_min(grid->height - 1, y + reach) / BLOCK_HEIGHT;
    int last_column = int_min(grid->width - 1, x + reach) / BLOCK_WIDTH;
    for (int row = int_max(0, y - reach) / BLOCK_HEIGHT; row <= last_row; row++) {
        for (int column = int_max(0, x - reach) / BLOCK_WIDTH; column <= last_column; column++) {
            Block *block = &planes->blocks[row * planes->pitch + column];
            if (!block->drawn || block->revision != grid->revision) {
                *block = (Block){grid->revision, true, NOTHING};
                for (int i = row * BLOCK_HEIGHT; i < int_min(grid->height, (row + 1) * BLOCK_HEIGHT); i++) {
                    draw_words(planes, column, i, &block->summary);
                }
            }
            summary_add(&sum, block->summary);
        }
    }
    return sum;
}
