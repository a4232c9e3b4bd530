/** Whether an ability gets from one floor to another: steps, height, walls and the line between. */
#include "battle/lines.h"
#include "battle/targeting.h"

#include <stdlib.h>

static inline bool is_open_across(const Grid *grid, FloorId from, int dx, int dy, FloorId to)
{
    Side side = dx ? (dx > 0 ? SIDE_EAST : SIDE_WEST) : (dy > 0 ? SIDE_SOUTH : SIDE_NORTH);
    const Floor *near = &grid->floors[from];
    const Floor *far = &grid->floors[to];
    bool walled = near->walls[side] | far->walls[side_opposite(side)] | near->doors | far->doors;
    return (grid->storeys == 1 && !walled) || grid_opening(grid, from, side, to, true) > 0;
}

/** Whether a blow passes between two touching floors: a tall wall or a floor between stops it. */
static inline bool floors_touch(const Grid *grid, FloorId a, Place from, FloorId b, Place to)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    if ((dx == 0 && dy == 0) || abs(dx) > 1 || abs(dy) > 1) {
        return a == b;
    }
    if (dx == 0 || dy == 0) {
        return is_open_across(grid, a, dx, dy, b);
    }
    for (int way = 0; way < 2; way++) {
        int first_dx = way ? 0 : dx;
        int first_dy = way ? dy : 0;
        FloorId corner = grid_floor_near(grid, from.x + first_dx, from.y + first_dy, from.z);
        if (corner != NO_FLOOR && !grid->floors[corner].solid &&
            is_open_across(grid, a, first_dx, first_dy, corner) &&
            is_open_across(grid, corner, dx - first_dx, dy - first_dy, b)) {
            return true;
        }
    }
    return false;
}

bool footprints_touch(const Grid *grid, FloorId a, int a_size, FloorId b, int b_size)
{
    Footprint first = grid_footprint(grid, a, a_size);
    Footprint second = grid_footprint(grid, b, b_size);
    for (int i = 0; i < first.count * second.count; i++) {
        FloorId from = first.floors[i / second.count];
        FloorId to = second.floors[i % second.count];
        if (floors_touch(grid, from, place_of(grid, from), to, place_of(grid, to))) {
            return true;
        }
    }
    return false;
}

/** One end of an aim: a square of cells, by its north-west floor. */
typedef struct End {
    FloorId floor;
    Place place;
    int size;
} End;

static End end_on(const Grid *grid, FloorId floor, int size)
{
    return (End){floor, place_of(grid, floor), size};
}

static inline bool ends_touch(const Grid *grid, End a, End b)
{
    return a.size == 1 && b.size == 1 ? floors_touch(grid, a.floor, a.place, b.floor, b.place)
                                      : footprints_touch(grid, a.floor, a.size, b.floor, b.size);
}

static bool covers(const Grid *grid, End end, FloorId floor)
{
    Footprint footprint = grid_footprint(grid, end.floor, end.size);
    for (int i = 0; i < footprint.count; i++) {
        if (footprint.floors[i] == floor) {
            return true;
        }
    }
    return false;
}

static Refusal check_line(const Battle *battle, const Aim *aim, FloorId from, FloorId to)
{
    bool by_sight = aim->ability->needs == NEEDS_SIGHT;
    const Unit *target = aims_at_floors(aim->ability) ? NULL : aim->target;
    if (aim->ability->needs == NEEDS_NO_LINE ||
        battle_line(battle, aim->user, from, target, to, by_sight ? MEDIUM_LIGHT : MEDIUM_SHOTS).share) {
        return REFUSAL_NONE;
    }
    return by_sight ? REFUSAL_NO_LINE_OF_SIGHT : REFUSAL_NO_LINE_OF_FIRE;
}

static inline bool is_within_height(int z, int other_z, int height)
{
    return abs(z - other_z) <= height;
}

/** Another unit, or another floor of the same cells, is never less than a step away. */
static inline Refusal check_between(const Battle *battle, const Aim *aim, End from, End to, bool at_another)
{
    const Ability *ability = aim->ability;
    int steps = steps_between(from.place, from.size, to.place, to.size, aim->user->mobility->diagonals);
    if (steps == 0 && (at_another || !covers(battle->grid, from, to.floor))) {
        steps = 1;
    }
    if (steps > ability->range.most) {
        return REFUSAL_TOO_FAR;
    }
    if (steps < ability->range.least) {
        return REFUSAL_TOO_NEAR;
    }
    if (!is_within_height(from.place.z, to.place.z, ability->height)) {
        return REFUSAL_TOO_HIGH;
    }
    if (steps > 1) {
        return check_line(battle, aim, from.floor, to.floor);
    }
    return steps == 0 || ends_touch(battle->grid, from, to) ? REFUSAL_NONE : REFUSAL_WALL_BETWEEN;
}

static bool aims_at_another(const Aim *aim)
{
    return aim->target && aim->target != aim->user && !aims_at_floors(aim->ability);
}

static inline End far_end(const Grid *grid, const Aim *aim)
{
    return aims_at_another(aim) ? end_on(grid, aim->target->floor, aim->target->type->size)
                                : end_on(grid, aim->at, 1);
}

Refusal check_range(const Battle *battle, const Aim *aim)
{
    const Grid *grid = battle->grid;
    return check_between(battle, aim, end_on(grid, aim->from, aim->user->type->size), far_end(grid, aim),
                         aims_at_another(aim));
}

/** How many floors there could be in range of a square of cells. */
static size_t room_for(const Grid *grid, int size, int range)
{
    int side = 2 * int_min(range, GRID_MAX_SIDE) + size + MAX_UNIT_SIZE;
    return (size_t)int_min(side, grid->width) * int_min(side, grid->height) * grid->storeys;
}

/** Lists those floors of a run of cells that are within a height of `z`, and returns the list's new end. */
static inline FloorId *add_run(const Grid *grid, Span cells, int z, int height, FloorId *next)
{
    const Floor *floors = grid->floors;
    if (grid->storeys == 1 && height >= 2 * GRID_MAX_Z) {
        for (FloorId floor = cells.least; floor <= cells.most; floor++) {
            *next = floor;
            next += floors[floor].present;
        }
        return next;
    }
    for (int cell = cells.least; cell <= cells.most; cell++) {
        for (FloorId floor = floors[cell].present ? cell : NO_FLOOR; floor != NO_FLOOR;
             floor = grid_above(grid, floor)) {
            *next = floor;
            next += is_within_height(floors[floor].z, z, height);
        }
    }
    return next;
}

/** As add_run, for those floors of some columns of a row that pass every check. */
static FloorId *add_run_checked(const Battle *battle, const Aim *aim, const End *to, int y, Span columns,
                                FloorId *next)
{
    const Grid *grid = battle->grid;
    for (int x = columns.least; x <= columns.most; x++) {
        for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR; floor = grid_above(grid, floor)) {
            End from = {floor, {x, y, grid->floors[floor].z}, aim->user->type->size};
            *next = floor;
            next += !check_between(battle, aim, from, *to, aims_at_another(aim));
        }
    }
    return next;
}

bool floors_with_range_to(const Battle *battle, const Unit *user, const Ability *ability, const Unit *target,
                          FloorList *floors)
{
    const Grid *grid = battle->grid;
    Aim aim = aim_at_unit(user, ability, user->floor, target);
    End to = far_end(grid, &aim);
    int size = user->type->size;
    int most = ability->range.most;
    if (!VEC_RESERVE(floors, floors->count + room_for(grid, size, most))) {
        return false;
    }
    // Further off than this only height can be in the way, and listing those floors is much of an AI's turn.
    int near = ability->needs == NEEDS_NO_LINE ? int_max(ability->range.least - 1, 1) : most;
    // Where the user would overlap the far end.
    Span across = {to.place.x - (size - 1), to.place.x + to.size - 1};
    Span down = {to.place.y - (size - 1), to.place.y + to.size - 1};
    bool diagonals = user->mobility->diagonals;
    FloorId *next = floors->items + floors->count;
    for (int y = int_max(0, down.least - most), last = int_min(grid->height - 1, down.most + most); y <= last;
         y++) {
        int apart = int_max(0, int_max(down.least - y, y - down.most));
        int spent = diagonals ? 0 : apart;
        int row = y * grid->width;
        Span all = {int_max(0, across.least - (most - spent)),
                    int_min(grid->width - 1, across.most + (most - spent))};
        if (apart <= near) {
            Span inner = {int_max(all.least, across.least - (near - spent)),
                          int_min(all.most, across.most + (near - spent))};
            next = add_run(grid, (Span){row + all.least, row + inner.least - 1}, to.place.z, ability->height,
                           next);
            // All that is near is too near, if the least range is over a step.
            next = near < ability->range.least ? next : add_run_checked(battle, &aim, &to, y, inner, next);
            all.least = inner.most + 1;
        }
        next = add_run(grid, (Span){row + all.least, row + all.most}, to.place.z, ability->height, next);
    }
    floors->count = (size_t)(next - floors->items);
    return true;
}

bool floors_in_range(const Battle *battle, const Unit *user, const Ability *ability, FloorId from,
                     FloorList *floors)
{
    int most = ability->range.most;
    FloorScan scan =
        floor_scan(battle->grid, place_of(battle->grid, from), most, most + user->type->size - 1);
    while (floor_scan_next(&scan)) {
        Aim aim = {user, ability, from, scan.floor, NULL, REACTION_NONE};
        Refusal refusal = check_range(battle, &aim);
        if (refusal && refusal != REFUSAL_TOO_FAR && battle_unit_on(battle, scan.floor)) {
            // A 2x2 unit is aimed at as a whole, so another of its cells may be the one that is open.
            aim = aim_at_floor(battle, user, ability, from, scan.floor);
            refusal = check_range(battle, &aim);
        }
        if (!refusal && !VEC_PUSH(floors, scan.floor)) {
            return false;
        }
    }
    return true;
}
