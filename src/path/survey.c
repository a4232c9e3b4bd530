/** Fills in a chart from the rules: footing, then straight steps, then diagonals, a tile at a time. */
#include "path/chart.h"

#include <limits.h>
#include <string.h>

/** Diagonals need the straight steps of a ring around the tile, and those look one cell further. */
enum { TILE_SIDE = 8, MARGIN = 2, SPAN = TILE_SIDE + 2 * MARGIN };

enum { CACHE_LINE = 64 };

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
    bool one_rate;           /**< All its firm ground costs the same. */
    bool level;              /**< It has no wall, roof or slope that could stop a step. */
    Moves firm[SPAN * SPAN]; /**< The northward moves that would end on each cell's firm floors. */
    Moves straights[GRID_MAX_STOREYS][SPAN * SPAN];
} Tile;

static const int SIDE_SLOTS[SIDE_COUNT] = {-SPAN, 1, SPAN, -1};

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
    uint32_t walls;
    int32_t least_rate, most_rate; /**< Of firm floors. */
} Sample;

static inline void sample_floor(Sample *sample, const Floor *floor)
{
    sample->lowest = int_min(sample->lowest, floor->z);
    sample->highest = int_max(sample->highest, floor->z);
    uint32_t walls;
    memcpy(&walls, floor->walls, sizeof walls);
    sample->walls |= walls | floor->doors;
}

static Sample survey_footing(Tile *tile, int storey)
{
    const Chart *chart = tile->chart;
    const Grid *grid = chart->body.grid;
    Survey *restrict surveys = chart->surveys + tile->first_node;
    Sample sample = {.lowest = INT_MAX, .highest = INT_MIN, .least_rate = INT32_MAX};
    for (int y = tile->ringed.north; y < tile->ringed.south; y++) {
        Moves *restrict firm = &tile->firm[slot_of(tile, tile->ringed.west, y)];
        FloorId end = floor_of(grid, tile->ringed.east, y, storey);
        for (FloorId floor = floor_of(grid, tile->ringed.west, y, storey); floor < end; floor++, firm++) {
            if (!grid->floors[floor].present) {
                continue;
            }
            sample_floor(&sample, &grid->floors[floor]);
            if (body_footing(&chart->body, floor, tile->airborne) == FOOTING_FIRM) {
                uint8_t toll = tile->airborne ? TOLL_AIR : body_terrain(&chart->body, floor);
                sample.least_rate = int_min(sample.least_rate, chart->prices[toll][0]);
                sample.most_rate = int_max(sample.most_rate, chart->prices[toll][0]);
                surveys[floor].toll = toll;
                *firm |= 1U << storey * DIRECTIONS;
            }
        }
    }
    return sample;
}

/** Asks for the tile's rows all at once. On a large map each would otherwise be waited for in turn. */
static void prefetch_floors(const Tile *tile)
{
    const Grid *grid = tile->chart->body.grid;
    for (int y = tile->ringed.north; y < tile->ringed.south; y++) {
        for (int x = tile->ringed.west; x < tile->ringed.east; x += CACHE_LINE / sizeof(Floor)) {
            __builtin_prefetch(&grid->floors[floor_of(grid, x, y, 0)]);
        }
    }
}

static void survey_storeys(Tile *tile)
{
    const Body *body = &tile->chart->body;
    memset(tile->firm, 0, sizeof tile->firm);
    Sample ground = survey_footing(tile, 0);
    tile->storeys = 1;
    while (tile->storeys < int_min(body->grid->storeys, GRID_MAX_STOREYS) &&
           survey_footing(tile, tile->storeys).lowest != INT_MAX) {
        tile->storeys++;
    }
    int relief = ground.highest - ground.lowest;
    tile->one_rate = ground.least_rate == ground.most_rate;
    tile->level = tile->storeys == 1 && body->size == 1 && !ground.walls &&
                  body_climbs(body, relief, tile->airborne) && body_climbs(body, -relief, tile->airborne);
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

static void survey_straights(Tile *tile, int storey)
{
    Moves *straights = tile->straights[storey];
    for (int slot = SPAN; slot < SPAN * SPAN - SPAN; slot++) {
        Moves moves = 0;
        for (int side = 0; side < SIDE_COUNT; side++) {
            moves |= tile->firm[slot + SIDE_SLOTS[side]] << side;
        }
        straights[slot] = moves;
    }
    for (int y = tile->ringed.north; !tile->level && y < tile->ringed.south; y++) {
        for (int x = tile->ringed.west; x < tile->ringed.east; x++) {
            Moves *moves = &straights[slot_of(tile, x, y)];
            *moves = legal_moves(tile, floor_of(tile->chart->body.grid, x, y, 0), storey, *moves, 0);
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
            const Moves *theirs = &tile->straights[by][first_slot + SIDE_SLOTS[side]];
            for (int i = 0; i < TILE_SIDE; i++) {
                onward[side][i] |= theirs[i] & -(own[i] >> (by * DIRECTIONS + side) & 1);
            }
        }
    }
    for (int i = 0; i < TILE_SIDE; i++) {
        diagonals[i] = moves_round_corners((Moves[]){onward[0][i], onward[1][i], onward[2][i], onward[3][i]});
    }
}

static bool has_one_rate(const Chart *chart, const Survey *survey, Moves moves)
{
    int32_t differences = 0;
    for (; moves; moves &= moves - 1) {
        differences |=
            chart->prices[survey[chart->offsets[first_move(moves)]].toll][0] ^ chart->prices[survey->toll][0];
    }
    return differences == 0;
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
        for (int i = 0; !tile->level && i < count; i++) {
            diagonals[i] = legal_moves(tile, floor_of(grid, tile->inner.west + i, y, 0), storey, diagonals[i],
                                       SIDE_COUNT);
        }
    }
    Survey *surveys = &chart->surveys[tile->first_node + floor_of(grid, tile->inner.west, y, storey)];
    uint16_t era = chart->era;
    bool may_be_even = tile->storeys == 1 && chart->body.mobility.diagonals && !chart_is_winged(chart);
    for (int i = 0; i < count; i++) {
        Moves moves = tile->straights[storey][first_slot + i] | diagonals[i];
        bool firm = tile->firm[first_slot + i] >> storey * DIRECTIONS & 1;
        bool even = may_be_even && firm && (tile->one_rate || has_one_rate(chart, &surveys[i], moves));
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
    prefetch_floors(&tile);
    survey_storeys(&tile);
    for (int storey = 0; storey < tile.storeys; storey++) {
        survey_straights(&tile, storey);
    }
    for (int storey = 0; storey < tile.storeys; storey++) {
        for (int y = tile.inner.north; y < tile.inner.south; y++) {
            survey_row(&tile, storey, y);
        }
    }
}
