/** What keeps a platform from a place. */
#include "battle/platforms.h"

#include "grid/decks.h"

#include <stdlib.h>

/** What a deck meets in a cell, leaving its own floor there out of account. */
typedef struct Berth {
    FloorId under; /**< The highest floor that is not above it, or NO_FLOOR. */
    int ceiling;
    int floor_count;
    bool underground;
} Berth;

static Berth berth_at(const Battle *battle, int platform, Place at)
{
    const Grid *grid = battle->grid;
    Berth berth = {NO_FLOOR, GRID_SKY, 0, false};
    for (FloorId floor = grid_lowest(grid, at.x, at.y); floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        const Floor *ground = &grid->floors[floor];
        if (ground->deck == DECK_ADDED && platform_under(battle, floor) == platform) {
            continue;
        }
        berth.floor_count++;
        berth.under = ground->z <= at.z ? floor : berth.under;
        berth.ceiling = ground->z > at.z ? int_min(berth.ceiling, ground->z) : berth.ceiling;
        berth.underground |= ground->z > at.z && grid_fixed_id(grid, floor) == floor % grid->area;
    }
    return berth;
}

/** NULL where nothing keeps the deck out of a cell. */
static const char *obstacle_in(const Battle *battle, int platform, Place at)
{
    Berth berth = berth_at(battle, platform, at);
    if (berth.underground || berth.under == NO_FLOOR) {
        return berth.underground ? "the ground is higher" : NULL;
    }
    const Floor *ground = &battle->grid->floors[berth.under];
    bool is_own = platform_under(battle, berth.under) == platform;
    const Unit *unit = is_own ? NULL : battle_unit_on(battle, berth.under);
    if (ground->solid) {
        return "the cell is solid";
    }
    if (ground->deck && ground->z == at.z && !is_own) {
        return "another platform is there";
    }
    return unit && at.z < ground->z + int_max(1, unit->mobility->height) ? "a unit is there" : NULL;
}

static const char *obstacle_to_stopping_in(const Battle *battle, int platform, Place at)
{
    Berth berth = berth_at(battle, platform, at);
    bool covers = berth.under != NO_FLOOR && battle->grid->floors[berth.under].z == at.z;
    return !covers && berth.floor_count == battle->grid->storeys ? "the cell has too many floors"
                                                                 : obstacle_in(battle, platform, at);
}

/** Whoever is on a cell of it must be wholly aboard, and have room to stand at the other end. */
static bool can_carry(const Battle *battle, int platform, Place cell, Place arrival)
{
    const Unit *unit = battle_unit_on(battle, grid_floor_at(battle->grid, cell.x, cell.y, cell.z));
    if (!unit) {
        return true;
    }
    Footprint footprint = grid_footprint(battle->grid, unit->floor, unit->type->size);
    for (int i = 0; i < footprint.count; i++) {
        if (platform_under(battle, footprint.floors[i]) != platform) {
            return false;
        }
    }
    return berth_at(battle, platform, arrival).ceiling - arrival.z >= unit->mobility->height;
}

/** Whether a cell has a wall or a closed door of its own on a side, at the height of `at`. */
static bool has_wall(const Grid *grid, Place at, Side side)
{
    for (FloorId floor = grid_lowest(grid, at.x, at.y); floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        WallKind wall = grid_owned_wall(grid, floor, side);
        int foot = grid->floors[floor].z;
        if (wall != WALL_NONE && at.z >= foot &&
            at.z < (grid->wall_kinds->traits[wall].tall ? grid_wall_top(grid, floor, side) : foot + 1)) {
            return true;
        }
    }
    return false;
}

static bool wall_parts(const Grid *grid, Place a, Place b)
{
    return (a.x != b.x || a.y != b.y) && (has_wall(grid, a, place_side_towards(a, b, SIDE_NORTH)) ||
                                          has_wall(grid, b, place_side_towards(b, a, SIDE_NORTH)));
}

/** On a diagonal it sweeps both ways round the corner. */
static bool step_meets_wall(const Grid *grid, Place from, Place to)
{
    Place across = {to.x, from.y, to.z};
    Place along = {from.x, to.y, from.z};
    return wall_parts(grid, from, across) || wall_parts(grid, across, to) || wall_parts(grid, from, along) ||
           wall_parts(grid, along, to);
}

/** Rounded to the nearest, the same from either end. */
static int part_way(int from, int to, int step, int steps)
{
    return int_floor_div(2 * (from * (steps - step) + to * step) + steps, 2 * steps);
}

bool platform_way_is_clear(const Battle *battle, int platform, Place to)
{
    const Platform *deck = battle_platform(battle, platform);
    Place from = platform_place(battle, platform);
    int steps = int_max(abs(to.z - from.z), int_max(abs(to.x - from.x), abs(to.y - from.y)));
    for (int cell = 0; cell < platform_cell_count(deck); cell++) {
        Place arrival = platform_cell(deck, to, cell);
        if (obstacle_to_stopping_in(battle, platform, arrival) ||
            !can_carry(battle, platform, platform_cell(deck, from, cell), arrival)) {
            return false;
        }
        Place last = platform_cell(deck, from, cell);
        for (int step = 1; step <= steps; step++) {
            Place corner = {part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps),
                            part_way(from.z, to.z, step, steps)};
            Place next = platform_cell(deck, corner, cell);
            if (obstacle_in(battle, platform, next) || step_meets_wall(battle->grid, last, next)) {
                return false;
            }
            last = next;
        }
    }
    return true;
}

bool platform_check_stop(const Battle *battle, int platform, int stop, Fault *fault)
{
    const Platform *deck = battle_platform(battle, platform);
    for (int cell = 0; cell < platform_cell_count(deck); cell++) {
        Place at = platform_cell(deck, deck->stops.items[stop], cell);
        const char *obstacle = grid_contains(battle->grid, at.x, at.y)
                                   ? obstacle_to_stopping_in(battle, platform, at)
                                   : "that is outside the map";
        if (obstacle) {
            return fault_at(fault, deck->fixture.origin.file, deck->fixture.origin.line,
                            "platform \"%s\" cannot stop at (%d, %d) at height %d: %s", deck->fixture.name,
                            at.x, at.y, at.z, obstacle);
        }
    }
    return true;
}
