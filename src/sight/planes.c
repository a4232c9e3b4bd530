#include "sight/planes.h"

#include "base/numbers.h"
#include "grid/scan.h"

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

/** Past the planes' bits: a cell's walls on the two sides that the planes give to its neighbours. */
enum { NORTH_WALL = PLANE_COUNT, WEST_WALL };

/** For each of those, a bit for each cell of a block's row and for the one to its east. */
typedef struct Row {
    uint64_t has[WEST_WALL + 1];
} Row;

static unsigned floor_alone(const Grid *grid, FloorId floor)
{
    static const int WALLS[SIDE_COUNT] = {NORTH_WALL, PLANE_EAST_WALL, PLANE_SOUTH_WALL, WEST_WALL};
    if (grid_above(grid, floor) != NO_FLOOR) {
        return BIT(PLANE_ODD);
    }
    const Floor *ground = &grid->floors[floor];
    unsigned bits = ground->solid ? BIT(ground->light ? PLANE_ODD : PLANE_SOLID) : 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const WallTraits *wall = &grid->wall_kinds->traits[grid_owned_wall(grid, floor, side)];
        if (wall->light < 100) {
            bool shut = wall->tall && !wall->light && grid_wall_top(grid, floor, side) == GRID_SKY;
            bits |= BIT(shut ? WALLS[side] : PLANE_ODD);
        }
    }
    return bits;
}

static const Summary NOTHING = {0, GRID_MAX_Z, -GRID_MAX_Z};

static void summary_add(Summary *sum, Summary more)
{
    *sum = (Summary){sum->planes | more.planes, int_min(sum->lowest, more.lowest),
                     int_max(sum->highest, more.highest)};
}

/** What each cell is alone. Most are bare or simply solid, and need no closer look. */
static Row read_row(const Grid *grid, int column, int y, Summary *summary)
{
    FloorId first = y * grid->width + column * BLOCK_WIDTH;
    uint64_t present = 0;
    uint64_t solid = 0;
    uint64_t unusual = 0;
    Summary heights = NOTHING;
    for (int bit = y < grid->height ? int_min(BLOCK_WIDTH + 1, grid->width - column * BLOCK_WIDTH) : 0;
         bit-- > 0;) {
        const Floor *floor = &grid->floors[first + bit];
        present = 2 * present + floor->present;
        solid = 2 * solid + floor->solid;
        unusual = 2 * unusual + (floor_has_walls(floor) | (floor->solid & (floor->light != 0)) |
                                 (grid->storeys > 1 && floor[grid->area].present));
        if (floor->present) {
            summary_add(&heights, (Summary){0, floor->z, floor->z});
        }
    }
    summary_add(summary, heights);
    Row row = {.has = {[PLANE_PRESENT] = present, [PLANE_SOLID] = solid & present & ~unusual}};
    for (unusual &= present; unusual; unusual &= unusual - 1) {
        for (unsigned bits = floor_alone(grid, first + __builtin_ctzll(unusual)); bits; bits &= bits - 1) {
            row.has[__builtin_ctz(bits)] |= unusual & -unusual;
        }
    }
    return row;
}

/** Adds the walls and corners that a row shares with its neighbours. A shift brings the cell to the east. */
static void join_rows(Row *row, const Row *next)
{
    uint64_t *here = row->has;
    const uint64_t *south = next->has;
    uint64_t north_arm = here[PLANE_EAST_WALL] | here[WEST_WALL] >> 1;
    uint64_t south_arm = south[PLANE_EAST_WALL] | south[WEST_WALL] >> 1;
    uint64_t west_arm = here[PLANE_SOUTH_WALL] | south[NORTH_WALL];
    uint64_t east_arm = west_arm >> 1;
    here[PLANE_EAST_WALL] = north_arm;
    here[PLANE_SOUTH_WALL] = west_arm;
    here[PLANE_FALLING_CORNER] =
        (north_arm | east_arm | here[PLANE_SOLID] >> 1) & (west_arm | south_arm | south[PLANE_SOLID]);
    here[PLANE_RISING_CORNER] =
        (north_arm | west_arm | here[PLANE_SOLID]) & (east_arm | south_arm | south[PLANE_SOLID] >> 1);
    here[PLANE_WALLED_CORNER] = north_arm | south_arm | west_arm | east_arm;
}

static Summary draw_block(const Planes *planes, int column, int top)
{
    const Grid *grid = planes->grid;
    int west = column * BLOCK_WIDTH;
    for (int y = top; y < int_min(grid->height, top + BLOCK_HEIGHT + 1); y++) {
        grid_prefetch_row(grid, y, west, int_min(grid->width, west + BLOCK_WIDTH + 1));
    }
    Summary summary = NOTHING;
    Row next = read_row(grid, column, top, &summary);
    for (int y = top; y < int_min(grid->height, top + BLOCK_HEIGHT); y++) {
        Row row = next;
        next = read_row(grid, column, y + 1, &summary);
        join_rows(&row, &next);
        for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
            uint32_t word = planes_row(planes, plane, y)[column + 1] = (uint32_t)row.has[plane];
            summary.planes |= (unsigned)(word != 0) << plane;
        }
    }
    return summary;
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
                *block = (Block){grid->revision, true, draw_block(planes, column, row * BLOCK_HEIGHT)};
            }
            summary_add(&sum, block->summary);
        }
    }
    return sum;
}
