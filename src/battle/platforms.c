#include "battle/platforms.h"

#include "battle/body_changes.h"
#include "battle/ground.h"
#include "battle/pickups.h"
#include "battle/standing.h"
#include "grid/decks.h"

#include <stdlib.h>

/** How many steps a landing may be above or below its stop. */
enum { LANDING_STEP = 1 };

static const Platform *placed(const Battle *battle, int platform)
{
    return &battle->level->platforms.items[platform];
}

static Place where(const Battle *battle, int platform)
{
    return placed(battle, platform)->stops.items[battle->platforms[platform].stop];
}

int platform_under(const Battle *battle, FloorId floor)
{
    for (int i = 0; battle->grid->floors[floor].deck && i < battle->level->platforms.count; i++) {
        Region deck = platform_region(placed(battle, i), where(battle, i));
        if (battle->platforms[i].covered && region_touches(&deck, place_of(battle->grid, floor), 1)) {
            return i;
        }
    }
    return NO_FIXTURE;
}

Floor platform_uncovered(const Battle *battle, FloorId floor)
{
    Floor ground = battle->grid->floors[floor];
    int platform = platform_under(battle, floor);
    if (platform != NO_FIXTURE) {
        Place at = place_of(battle->grid, floor);
        Place corner = where(battle, platform);
        int cell = (at.y - corner.y) * placed(battle, platform)->region.width + at.x - corner.x;
        ground.terrain = battle->platforms[platform].covered[cell].terrain;
        ground.depth = battle->platforms[platform].covered[cell].depth;
    }
    return ground;
}

bool platform_serves(const Platform *platform, int stop, Place place, int size)
{
    Place corner = platform->stops.items[stop];
    int apart = cells_apart(place.x, size, corner.x, platform->region.width) +
                cells_apart(place.y, size, corner.y, platform->region.height);
    return apart <= 1 && abs(place.z - corner.z) <= LANDING_STEP;
}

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

/** Rounded to the nearest, the same from either end. */
static int part_way(int from, int to, int step, int steps)
{
    return int_floor_div(2 * (from * (steps - step) + to * step) + steps, 2 * steps);
}

static bool way_is_clear(const Battle *battle, int platform, Place to)
{
    const Platform *deck = placed(battle, platform);
    Place from = where(battle, platform);
    int steps = int_max(abs(to.z - from.z), int_max(abs(to.x - from.x), abs(to.y - from.y)));
    for (int cell = 0; cell < platform_cell_count(deck); cell++) {
        Place arrival = platform_cell(deck, to, cell);
        if (obstacle_to_stopping_in(battle, platform, arrival) ||
            !can_carry(battle, platform, platform_cell(deck, from, cell), arrival)) {
            return false;
        }
        for (int step = 1; step < steps; step++) {
            Place corner = {part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps),
                            part_way(from.z, to.z, step, steps)};
            if (obstacle_in(battle, platform, platform_cell(deck, corner, cell))) {
                return false;
            }
        }
    }
    return true;
}

int platform_next_stop(const Battle *battle, int platform)
{
    const PlatformState *state = &battle->platforms[platform];
    int count = placed(battle, platform)->stops.count;
    if (placed(battle, platform)->loops) {
        return (state->stop + 1) % count;
    }
    bool returns = state->stop == count - 1 || (state->returning && state->stop > 0);
    return state->stop + (returns ? -1 : 1);
}

static int first_stop_towards(const Battle *battle, int platform, int stop)
{
    int here = battle->platforms[platform].stop;
    return placed(battle, platform)->loops ? platform_next_stop(battle, platform)
                                           : here + (stop < here ? -1 : 1);
}

bool platform_can_leave(const Battle *battle, int platform, int stop)
{
    return way_is_clear(battle, platform,
                        placed(battle, platform)->stops.items[first_stop_towards(battle, platform, stop)]);
}

void platform_send(Battle *battle, int platform, int stop)
{
    WORLD_SET(battle->world, battle->platforms[platform].bound_for, stop);
}

void platforms_end_round(Battle *battle)
{
    for (int i = 0; i < battle->level->platforms.count; i++) {
        const PlatformState *state = &battle->platforms[i];
        if (placed(battle, i)->fixture.by == WORKED_BY_ROUND && state->bound_for == state->stop) {
            platform_send(battle, i, platform_next_stop(battle, i));
        }
    }
}

void platform_announce(const Battle *battle, EventKind kind, int platform, Place from)
{
    Event *event = world_emit(battle->world, kind);
    event->place = where(battle, platform);
    event->from = from;
    event->fixture = platform;
    event->text = placed(battle, platform)->fixture.name;
    event->amount = battle->platforms[platform].stop + 1;
}

/** Readies a cell for its floors to be rearranged. NULL when memory has run out. */
static Grid *edit_cell(Battle *battle, Place cell)
{
    Grid *grid = ground_edit(battle);
    for (int storey = 0; grid && storey < grid->storeys; storey++) {
        Floor *floor = &grid->floors[storey * grid->area + cell.y * grid->width + cell.x];
        grid = journal_keep(&battle->world->journal, floor, sizeof *floor) ? grid : NULL;
    }
    return grid;
}

static bool lay_decks(Battle *battle, int platform, Fault *fault)
{
    const Platform *deck = placed(battle, platform);
    int terrain = ground_terrain(battle, deck->terrain, fault);
    Floor *covered = journal_alloc(&battle->world->journal, platform_cell_count(deck), sizeof *covered);
    for (int cell = 0; terrain >= 0 && cell < platform_cell_count(deck); cell++) {
        Place at = platform_cell(deck, where(battle, platform), cell);
        Grid *grid = covered ? edit_cell(battle, at) : NULL;
        if (!grid) {
            return fault_out_of_memory(fault);
        }
        Floor *floor = &grid->floors[grid_lay_deck(grid, at.x, at.y, at.z)];
        covered[cell] = *floor;
        floor->terrain = (uint8_t)terrain;
        floor->depth = 0;
    }
    WORLD_SET(battle->world, battle->platforms[platform].covered, covered);
    return terrain >= 0;
}

static bool lift_decks(Battle *battle, int platform)
{
    const Platform *deck = placed(battle, platform);
    for (int cell = 0; cell < platform_cell_count(deck); cell++) {
        Place at = platform_cell(deck, where(battle, platform), cell);
        Grid *grid = edit_cell(battle, at);
        if (!grid) {
            return false;
        }
        FloorId floor = grid_floor_at(grid, at.x, at.y, at.z);
        grid->floors[floor] = platform_uncovered(battle, floor);
        grid_lift_deck(grid, floor);
    }
    return true;
}

bool platform_check_stop(const Battle *battle, int platform, int stop, Fault *fault)
{
    const Platform *deck = placed(battle, platform);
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

bool platform_lay(Battle *battle, int platform, Fault *fault)
{
    return platform_check_stop(battle, platform, battle->platforms[platform].stop, fault) &&
           lay_decks(battle, platform, fault);
}

/** A unit or a pickup in cells whose floors are being renumbered, and where it will be. */
typedef struct Load {
    Unit *unit;
    const Def *pickup;
    Place place;
} Load;

typedef VEC(Load) Loads;

/** Takes all that is in the cells of either stop off the map, on whatever floor. The dead keep a floor too.
 */
static bool take_up_loads(Battle *battle, const Platform *deck, Place from, Place to, Loads *loads)
{
    Region ends[] = {platform_region(deck, (Place){from.x, from.y, UNSET}),
                     platform_region(deck, (Place){to.x, to.y, UNSET})};
    if (!VEC_RESERVE(loads, (size_t)battle->units.count + battle->pickups.count + 1)) {
        return false;
    }
    for (int i = 0; i < battle->units.count; i++) {
        Unit *unit = battle->units.items[i];
        Place place = battle_place(battle, unit);
        if (region_touches(&ends[0], place, unit->type->size) ||
            region_touches(&ends[1], place, unit->type->size)) {
            unit_lift(battle, unit);
            loads->items[loads->count++] = (Load){unit, NULL, platform_carry(deck, from, to, place)};
        }
    }
    for (int i = battle->pickups.count - 1; i >= 0; i--) {
        Place place = place_of(battle->grid, battle->pickups.items[i].floor);
        if (region_touches(&ends[0], place, 1) || region_touches(&ends[1], place, 1)) {
            loads->items[loads->count++] =
                (Load){NULL, battle->pickups.items[i].kind, platform_carry(deck, from, to, place)};
            JOURNAL_REMOVE(&battle->world->journal, &battle->pickups, i);
        }
    }
    return true;
}

static void set_down_loads(Battle *battle, const Loads *loads)
{
    for (size_t i = 0; i < loads->count; i++) {
        Load load = loads->items[i];
        FloorId floor = grid_floor_at(battle->grid, load.place.x, load.place.y, load.place.z);
        if (!load.unit) {
            pickup_put(battle, (Pickup){load.pickup, floor});
        } else if (load.unit->presence == UNIT_ALIVE) {
            unit_stand(battle, load.unit, floor);
        } else {
            WORLD_SET(battle->world, load.unit->floor, floor);
        }
    }
    for (size_t i = 0; i < loads->count; i++) {
        if (loads->items[i].unit) {
            unit_find_footing(battle, loads->items[i].unit);
        }
    }
}

/** Takes away what lies where the deck will be, to be dropped again once it is there. */
static void sweep_berth(Battle *battle, int platform, Place to, const Def **swept)
{
    const Platform *deck = placed(battle, platform);
    for (int cell = 0; cell < platform_cell_count(deck); cell++) {
        Place at = platform_cell(deck, to, cell);
        FloorId floor = grid_floor_at(battle->grid, at.x, at.y, at.z);
        const Pickup *pickup =
            floor == NO_FLOOR || battle->grid->floors[floor].deck ? NULL : pickup_on(battle, floor);
        if (pickup) {
            swept[cell] = pickup->kind;
            pickup_remove(battle, floor);
        }
    }
}

static bool travel(Battle *battle, int platform, int stop, Fault *fault)
{
    const Platform *deck = placed(battle, platform);
    PlatformState *state = &battle->platforms[platform];
    Place from = where(battle, platform);
    Place to = deck->stops.items[stop];
    const Def *swept[MAX_PLATFORM_SIDE * MAX_PLATFORM_SIDE] = {0};
    sweep_berth(battle, platform, to, swept);
    bodies_carry(battle, platform_region(deck, from), to);
    Loads loads = {0};
    bool moved = (take_up_loads(battle, deck, from, to, &loads) && lift_decks(battle, platform)) ||
                 fault_out_of_memory(fault);
    WORLD_SET(battle->world, state->returning, stop < state->stop && !deck->loops);
    WORLD_SET(battle->world, state->stop, stop);
    moved = moved && (!world_failed(battle->world) || fault_out_of_memory(fault)) &&
            lay_decks(battle, platform, fault);
    if (moved) {
        platform_announce(battle, EVENT_PLATFORM_MOVED, platform, from);
        set_down_loads(battle, &loads);
        bodies_wake(battle, (Place){int_min(from.x, to.x), int_min(from.y, to.y), UNSET},
                    (Place){int_max(from.x, to.x) + deck->region.width,
                            int_max(from.y, to.y) + deck->region.height, UNSET});
    }
    VEC_FREE(&loads);
    for (int cell = 0; moved && cell < platform_cell_count(deck); cell++) {
        Place at = platform_cell(deck, to, cell);
        if (swept[cell]) {
            pickup_drop(battle, swept[cell], grid_floor_at(battle->grid, at.x, at.y, at.z));
        }
    }
    return moved;
}

bool platforms_advance(Battle *battle)
{
    for (int i = 0; i < battle->level->platforms.count && !world_failed(battle->world); i++) {
        const PlatformState *state = &battle->platforms[i];
        Fault fault;
        if (state->bound_for == state->stop) {
            continue;
        }
        if (!platform_can_leave(battle, i, state->bound_for)) {
            platform_send(battle, i, state->stop);
            platform_announce(battle, EVENT_PLATFORM_BLOCKED, i, NOWHERE);
        } else if (!travel(battle, i, first_stop_towards(battle, i, state->bound_for), &fault)) {
            world_fail(battle->world, &fault);
        }
        return true;
    }
    return false;
}
