/** Fills in a chart from the rules: footing, then straight steps, then diagonals, a tile at a time. */
#include "path/chart.h"

#include <limits.h>
#include <string.h>

/** Moves from the tile need the straight steps of a ring of cells around it, and those look one cell further.
 */
enum { TILE_SIDE = 16, MARGIN = 2, SPAN = TILE_SIDE + 2 * MARGIN };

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
    bool one_rate;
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

/** False if no cell has a floor on this storey. */
static bool survey_footing(Tile *tile, int storey)
{
    // Copies, so that the compiler need not read them again after every store.
    const Grid grid = {.width = tile->chart->body.grid->width,
                       .area = tile->chart->body.grid->area,
                       .floors = tile->chart->body.grid->floors};
    const Body *body = &tile->chart->body;
    const Area area = tile->ringed;
    const bool airborne = tile->airborne;
    Survey *restrict surveys = tile->chart->surveys + tile->first_node;
    int lowest = INT_MAX;
    int highest = INT_MIN;
    uint32_t walls = 0;
    int32_t rates_or = 0, rates_and = -1;
    for (int y = area.north; y < area.south; y++) {
        Moves *restrict firm = &tile->firm[slot_of(tile, area.west, y)];
        FloorId end = floor_of(&grid, area.east, y, storey);
        for (FloorId id = floor_of(&grid, area.west, y, storey); id < end; id++, firm++) {
            const Floor *floor = &grid.floors[id];
            if (!floor->present) {
                continue;
            }
            bool fits = body_footing(body, id, airborne) == FOOTING_FIRM;
            surveys[id].toll = airborne ? TOLL_AIR : body_terrain(body, id);
            rates_or |= fits ? tile->chart->prices[surveys[id].toll][0] : 0;
            rates_and &= fits ? tile->chart->prices[surveys[id].toll][0] : -1;
            *firm |= (Moves)fits << storey * DIRECTIONS;
            lowest = int_min(lowest, floor->z);
            highest = int_max(highest, floor->z);
            uint32_t own_walls;
            memcpy(&own_walls, floor->walls, sizeof own_walls);
            walls |= own_walls;
        }
    }
    if (lowest > highest) {
        return false;
    }
    tile->one_rate = rates_or == rates_and;
    tile->level = storey == 0 && body->size == 1 && !walls && body->mobility.height <= GRID_SKY - highest &&
                  body_climbs(body, highest - lowest, airborne) &&
                  body_climbs(body, lowest - highest, airborne);
    return true;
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
        bool even = may_be_even && (tile->one_rate || has_one_rate(chart, &surveys[i], moves));
        surveys[i] = (Survey){moves, era, surveys[i].toll,
                              tile->firm[first_slot + i] >> storey * DIRECTIONS & 1, even};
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
    memset(tile.firm, 0, sizeof tile.firm);
    tile.storeys = 0;
    while (tile.storeys < grid->storeys && survey_footing(&tile, tile.storeys)) {
        tile.storeys++;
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
