#include "scene/storeys.h"

#include "base/numbers.h"
#include "grid/decks.h"

#include <stdlib.h>
#include <strings.h>

/** The lowest floor of the cell across a side of another, if it has a floor above it; else NO_FLOOR. */
static FloorId covered_across(const Grid *grid, FloorId cell, int dx, int dy)
{
    FloorId across = grid_lowest(grid, grid_x(grid, cell) + dx, grid_y(grid, cell) + dy);
    return across != NO_FLOOR && grid_above(grid, across) != NO_FLOOR ? across : NO_FLOOR;
}

static FloorId top_of(const Grid *grid, FloorId floor)
{
    while (grid_above(grid, floor) != NO_FLOOR) {
        floor += grid->area;
    }
    return floor;
}

/** A bridge is narrow, stands on no walls and is no roof, so whoever is under it can be made out. */
static bool is_indoors(const Grid *grid, FloorId cell)
{
    bool indoors = strcasecmp(grid->terrain_names[grid->floors[top_of(grid, cell)].terrain], "roof") == 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        indoors |= grid->wall_kinds->traits[grid_wall(grid, cell, side)].tall;
    }
    int covered = 0;
    for (int around = 0; around < 9; around++) {
        covered += covered_across(grid, cell, around % 3 - 1, around / 3 - 1) != NO_FLOOR;
    }
    return indoors || covered == 9;
}

/** Gives a mark to the unmarked covered cells that a cell leads to, and leaves them in the queue. */
static int spread(const Grid *grid, FloorId first, bool at_one_height, uint8_t *marks, uint8_t mark,
                  FloorId *queue)
{
    int z = grid->floors[top_of(grid, first)].z;
    int count = 0;
    marks[first] = mark;
    queue[count++] = first;
    for (int next = 0; next < count; next++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            FloorId cell = covered_across(grid, queue[next], side_dx(side), side_dy(side));
            if (cell != NO_FLOOR && !marks[cell] &&
                (!at_one_height || grid->floors[top_of(grid, cell)].z == z)) {
                marks[cell] = mark;
                queue[count++] = cell;
            }
        }
    }
    return count;
}

static void find_buildings(Storeys *storeys, const Grid *grid, uint8_t *seen, FloorId *queue)
{
    for (FloorId cell = 0; cell < grid->area; cell++) {
        int count =
            !seen[cell] && grid_above(grid, cell) != NO_FLOOR ? spread(grid, cell, false, seen, 1, queue) : 0;
        bool indoors = false;
        for (int i = 0; i < count && !indoors; i++) {
            indoors = is_indoors(grid, queue[i]);
        }
        for (int i = 0; indoors && i < count; i++) {
            storeys->buildings[queue[i]] = cell + 1;
        }
    }
}

static void find_tops(Storeys *storeys, const Grid *grid, FloorId *queue)
{
    for (FloorId floor = grid_floor_count(grid) - 1; floor >= grid->area; floor--) {
        if (grid->floors[floor].present && !storeys->tops[floor % grid->area]) {
            spread(grid, floor % grid->area, true, storeys->tops, floor / grid->area, queue);
            storeys->count = int_max(storeys->count, storeys_level(storeys, grid, floor) + 1);
        }
    }
}

bool storeys_survey(Storeys *storeys, const Grid *grid)
{
    if (grid->storeys == 1) {
        return true;
    }
    storeys->buildings = calloc(grid->area, sizeof *storeys->buildings);
    storeys->tops = calloc(grid->area, sizeof *storeys->tops);
    uint8_t *seen = calloc(grid->area, 1);
    FloorId *queue = calloc(grid->area, sizeof *queue);
    bool ready = storeys->buildings && storeys->tops && seen && queue;
    if (ready) {
        find_buildings(storeys, grid, seen, queue);
        find_tops(storeys, grid, queue);
    }
    free(seen);
    free(queue);
    return ready;
}

void storeys_free(Storeys *storeys)
{
    free(storeys->buildings);
    free(storeys->tops);
}

static bool carries_floor(const Storeys *storeys, const Grid *grid, FloorId floor)
{
    return grid->floors[floor].solid &&
           !(storeys->under_prop && storeys->under_prop[grid_fixed_id(grid, floor)]);
}

int storeys_level(const Storeys *storeys, const Grid *grid, FloorId floor)
{
    while (floor >= grid->area && carries_floor(storeys, grid, floor - grid->area)) {
        floor -= grid->area;
    }
    bool is_top = storeys->tops && floor >= grid->area && grid_above(grid, floor) == NO_FLOOR;
    return int_max(floor / grid->area, is_top ? storeys->tops[floor % grid->area] : 0);
}
