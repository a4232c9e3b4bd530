/** Fills in a chart from the rules: footing, then straight steps, then diagonals, a tile at a time. */
#include "grid/scan.h"
#include "path/chart.h"

#include <limits.h>
#include <string.h>

/** Diagonals need the straight steps of a ring around the tile, and those look one cell further. */
enum { TILE_SIDE = 8, MARGIN = 2, SPAN = TILE_SIDE + 2 * MARGIN };

/** Cells from the west and north up to, but without, the east and south. */
typedef struct Area {
    int west, north, east, south;
} Area;

typedef struct Tile {
    Chart *chart;
    Node first_node; /**< Of the ground or of the air, whichever is being surveyed. */
    bool airborne;
    Area inner;
    Area ringed;
    int storeys;
    bool one_rate; /**< All its firm ground costs the same. */
    bool roofless; /**< It has one storey and the body one cell, so only slopes and walls stop a step. */
    bool steep;    /**< Some slope could. */
    bool may_be_even;
    bool walled;                /**< A lowest floor owns a wall or a door. */
    int32_t rates[SPAN * SPAN]; /**< Of firm floors, if they differ and it may be even. */
    Moves climbs[SPAN * SPAN];  /**< The directions that no slope closes, if it is roofless and steep. */
    Moves firm[SPAN * SPAN];    /**< The northward moves that would end on each cell's firm floors. */
    Moves straights[GRID_MAX_STOREYS][SPAN * SPAN];
} Tile;

static const int SLOT_OFFSETS[DIRECTIONS] = {-SPAN, 1, SPAN, -1, 1 - SPAN, 1 + SPAN, SPAN - 1, -SPAN - 1};

static int slot_of(const Tile *tile, int x, int y)
{
    return (y - tile->inner.north + MARGIN) * SPAN + x - tile->inner.west + MARGIN;
}

static FloorId floor_of(const Grid *grid, int x, int y, int storey)
{
    return storey * grid->area + y * grid->width + x;
}

/** What the floors of a storey have in common. */
typedef struct Sample {
    int lowest, highest;
    bool walled;
    int32_t least_rate, most_rate; /**< Of firm floors. */
} Sample;

static uint8_t toll_of(const Tile *tile, FloorId floor)
{
    return tile->airborne ? TOLL_AIR : body_terrain(&tile->chart->body, floor);
}

/** `is_plain` says that the body is one cell on the ground and the map has one storey. */
static inline __attribute__((always_inline)) Sample survey_footing(Tile *restrict tile, int storey,
                                                                   bool is_plain)
{
    const Chart *restrict chart = tile->chart;
    const Body *body = &chart->body;
    const Grid *restrict grid = body->grid;
    const Floor *floors = grid->floors;
    Survey *restrict surveys = chart->surveys + tile->first_node;
    Sample sample = {.lowest = INT_MAX, .highest = INT_MIN, .least_rate = INT32_MAX};
    for (int y = tile->ringed.north; y < tile->ringed.south; y++) {
        Moves *firm = &tile->firm[slot_of(tile, tile->ringed.west, y)];
        ptrdiff_t end = floor_of(grid, tile->ringed.east, y, storey);
        for (ptrdiff_t id = floor_of(grid, tile->ringed.west, y, storey); id < end; id++, firm++) {
            const Floor *floor = &floors[id];
            if (!floor->present) {
                continue;
            }
            sample.lowest = int_min(sample.lowest, floor->z);
            sample.highest = int_max(sample.highest, floor->z);
            sample.walled |= floor_has_walls(floor);
            Footing footing = is_plain ? floor_footing(body, floor, GRID_SKY, false)
                                       : body_footing(body, id, tile->airborne);
            if (footing == FOOTING_FIRM) {
                uint8_t toll = is_plain ? floor->terrain : toll_of(tile, id);
                int32_t rate = chart->prices[toll][0];
                sample.least_rate = int_min(sample.least_rate, rate);
                sample.most_rate = int_max(sample.most_rate, rate);
                surveys[id].toll = toll;
                *firm |= 1U << storey * DIRECTIONS;
            }
        }
    }
    return sample;
}

static __attribute__((noinline)) void survey_storeys(Tile *tile)
{
    const Body *body = &tile->chart->body;
    memset(tile->firm, 0, sizeof tile->firm);
    bool is_plain = body->size == 1 && !tile->airborne && body->grid->storeys == 1;
    Sample ground = is_plain ? survey_footing(tile, 0, true) : survey_footing(tile, 0, false);
    tile->storeys = 1;
    while (tile->storeys < int_min(body->grid->storeys, GRID_MAX_STOREYS) &&
           survey_footing(tile, tile->storeys, false).lowest != INT_MAX) {
        tile->storeys++;
    }
    int relief = ground.lowest == INT_MAX ? 0 : ground.highest - ground.lowest;
    tile->one_rate = ground.least_rate == ground.most_rate;
    tile->may_be_even = tile->storeys == 1 && body->mobility.diagonals && !chart_is_winged(tile->chart);
    tile->walled = ground.walled;
    tile->roofless = tile->storeys == 1 && body->size == 1;
    tile->steep = !body_climbs(body, relief, tile->airborne) || !body_climbs(body, -relief, tile->airborne);
}

static void survey_slopes(Tile *restrict tile)
{
    const Body *restrict body = &tile->chart->body;
    int32_t heights[SPAN * SPAN] = {0};
    for (int y = tile->ringed.north; y < tile->ringed.south; y++) {
        for (int x = tile->ringed.west; x < tile->ringed.east; x++) {
            heights[slot_of(tile, x, y)] = body->grid->floors[floor_of(body->grid, x, y, 0)].z;
        }
    }
    for (int slot = SPAN + 1; slot < SPAN * SPAN - SPAN - 1; slot++) {
        Moves climbs = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int rise = heights[slot + SLOT_OFFSETS[direction]] - heights[slot];
            climbs |= -(Moves)body_climbs(body, rise, false) & 1U << direction;
        }
        tile->climbs[slot] = climbs;
        tile->straights[0][slot] &= climbs;
    }
}

/** Those of some moves in the four directions from `first` that are legal in themselves. */
static inline Moves legal_moves(const Tile *tile, FloorId column, int storey, Moves moves, int first)
{
    const Chart *chart = tile->chart;
    FloorId from = column + storey * chart->body.grid->area;
    Moves legal = 0;
    for (Moves left = chart->body.grid->floors[from].present ? moves : 0; left; left &= left - 1) {
        unsigned move = first_move(left);
        int direction = first + (int)(move % SIDE_COUNT);
        legal |=
            (Moves)body_steps(&chart->body, from, direction, column + chart->offsets[move], tile->airborne)
            << move;
    }
    return legal;
}

static void keep_legal_straights(Tile *tile, int storey, int x, int y, Moves doubtful)
{
    if (x >= tile->ringed.west && x < tile->ringed.east && y >= tile->ringed.north &&
        y < tile->ringed.south) {
        Moves *moves = &tile->straights[storey][slot_of(tile, x, y)];
        FloorId column = floor_of(tile->chart->body.grid, x, y, 0);
        *moves = (*moves & ~doubtful) | legal_moves(tile, column, storey, *moves & doubtful, 0);
    }
}

/** The steps both ways across each side where a lowest floor has a wall. */
static void survey_walls(Tile *tile, int x, int y)
{
    const Grid *grid = tile->chart->body.grid;
    FloorId floor = floor_of(grid, x, y, 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (grid_owned_wall(grid, floor, side) != WALL_NONE) {
            keep_legal_straights(tile, 0, x, y, 1U << side);
            keep_legal_straights(tile, 0, x + side_dx(side), y + side_dy(side), 1U << side_opposite(side));
        }
    }
}

static void survey_straights(Tile *tile, int storey)
{
    for (int slot = SPAN; slot < SPAN * SPAN - SPAN; slot++) {
        Moves moves = 0;
        for (int side = 0; side < SIDE_COUNT; side++) {
            moves |= tile->firm[slot + SLOT_OFFSETS[side]] << side;
        }
        tile->straights[storey][slot] = moves;
    }
    if (tile->roofless && tile->steep) {
        survey_slopes(tile);
    }
    const Grid *grid = tile->chart->body.grid;
    for (int y = tile->ringed.north; (tile->walled || !tile->roofless) && y < tile->ringed.south; y++) {
        for (int x = tile->ringed.west; x < tile->ringed.east; x++) {
            if (!tile->roofless) {
                keep_legal_straights(tile, storey, x, y, STRAIGHT_MOVES);
            } else if (floor_has_walls(&grid->floors[floor_of(grid, x, y, 0)])) {
                survey_walls(tile, x, y);
            }
        }
    }
}

/** For a row of the tile, the diagonals with both ways round open. */
static void round_corners(const Tile *tile, int storey, int first_slot, Moves diagonals[TILE_SIDE])
{
    Moves onward[SIDE_COUNT][TILE_SIDE] = {0};
    const Moves *own = &tile->straights[storey][first_slot];
    for (int by = 0; by < tile->storeys; by++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            const Moves *theirs = &tile->straights[by][first_slot + SLOT_OFFSETS[side]];
#pragma GCC unroll 1
            for (int i = 0; i < TILE_SIDE; i++) {
                onward[side][i] |= theirs[i] & -(own[i] >> (by * DIRECTIONS + side) & 1);
            }
        }
    }
    for (int i = 0; i < TILE_SIDE; i++) {
        diagonals[i] = moves_round_corners((Moves[]){onward[0][i], onward[1][i], onward[2][i], onward[3][i]});
    }
}

static void read_rates(Tile *tile)
{
    const Chart *chart = tile->chart;
    memset(tile->rates, 0, sizeof tile->rates);
    for (int y = tile->ringed.north; y < tile->ringed.south; y++) {
        for (int x = tile->ringed.west; x < tile->ringed.east; x++) {
            uint8_t toll = chart->surveys[floor_of(chart->body.grid, x, y, 0)].toll;
            tile->rates[slot_of(tile, x, y)] = chart->prices[toll][0];
        }
    }
}

/** For a row of a tile with one storey, the directions in which the rate differs. */
static void compare_rates(const Tile *tile, int first_slot, Moves uneven[TILE_SIDE])
{
    const int32_t *rates = &tile->rates[first_slot];
    // Unrolled, GCC would not make vectors of it.
#pragma GCC unroll 1
    for (int i = 0; i < TILE_SIDE; i++) {
        Moves differing = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            differing |= -(Moves)(rates[i + SLOT_OFFSETS[direction]] != rates[i]) & 1U << direction;
        }
        uneven[i] = differing;
    }
}

static void survey_row(const Tile *tile, int storey, int y)
{
    const Chart *chart = tile->chart;
    const Grid *grid = chart->body.grid;
    int first_slot = slot_of(tile, tile->inner.west, y);
    int count = tile->inner.east - tile->inner.west;
    Moves diagonals[TILE_SIDE] = {0};
    if (chart->body.mobility.diagonals) {
        round_corners(tile, storey, first_slot, diagonals);
        for (int i = 0; tile->roofless && tile->steep && i < TILE_SIDE; i++) {
            diagonals[i] &= tile->climbs[first_slot + i];
        }
        for (int i = 0; !tile->roofless && i < count; i++) {
            diagonals[i] = legal_moves(tile, floor_of(grid, tile->inner.west + i, y, 0), storey, diagonals[i],
                                       SIDE_COUNT);
        }
    }
    Survey *surveys = &chart->surveys[tile->first_node + floor_of(grid, tile->inner.west, y, storey)];
    if (chart->jumps) {
        memset(chart->jumps + (surveys - chart->surveys), 0, count * sizeof *chart->jumps);
    }
    uint16_t era = chart->era;
    bool may_be_even = tile->may_be_even;
    Moves uneven[TILE_SIDE] = {0};
    if (may_be_even && !tile->one_rate) {
        compare_rates(tile, first_slot, uneven);
    }
    for (int i = 0; i < count; i++) {
        Moves moves = tile->straights[storey][first_slot + i] | diagonals[i];
        bool firm = tile->firm[first_slot + i] >> storey * DIRECTIONS & 1;
        bool even = may_be_even & firm & !(moves & uneven[i]);
        surveys[i] = (Survey){moves, era, surveys[i].toll, firm, even};
    }
}

static Area area_within(const Grid *grid, int west, int north, int side)
{
    return (Area){int_max(west, 0), int_max(north, 0), int_min(west + side, grid->width),
                  int_min(north + side, grid->height)};
}

void chart_survey_tile(Chart *chart, Node node)
{
    const Grid *grid = chart->body.grid;
    FloorId floor = chart_floor(chart, node);
    int west = grid_x(grid, floor) / TILE_SIDE * TILE_SIDE;
    int north = grid_y(grid, floor) / TILE_SIDE * TILE_SIDE;
    Tile tile;
    tile.chart = chart;
    tile.first_node = node - floor;
    tile.airborne = chart_is_airborne(chart, node);
    tile.inner = area_within(grid, west, north, TILE_SIDE);
    tile.ringed = area_within(grid, west - 1, north - 1, TILE_SIDE + 2);
    for (int y = tile.ringed.north; y < tile.ringed.south; y++) {
        grid_prefetch_row(grid, y, tile.ringed.west, tile.ringed.east);
    }
    survey_storeys(&tile);
    if (tile.may_be_even && !tile.one_rate) {
        read_rates(&tile);
    }
    for (int storey = 0; storey < tile.storeys; storey++) {
        survey_straights(&tile, storey);
    }
    for (int storey = 0; storey < tile.storeys; storey++) {
        for (int y = tile.inner.north; y < tile.inner.south; y++) {
            survey_row(&tile, storey, y);
        }
    }
}
