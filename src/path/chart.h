/** The graph that one body sees on an empty map, surveyed tile by tile as searches come to need it. */
#pragma once

#include "path/landmarks.h"
#include "path/rules.h"

#include <stdlib.h>

/** A FloorId. A winged body has a second node over each floor: the FloorId plus the count of floors. */
typedef int32_t Node;

/** Bit `DIRECTIONS * storey + direction` is a step to that storey of the cell in that direction. */
typedef uint32_t Moves;

enum { MOVE_KINDS = DIRECTIONS * GRID_MAX_STOREYS, STRAIGHT_MOVES = 0x0F0F0F0F, EVERY_STOREY = 0x01010101 };

/** The price list's entry for airborne nodes, past every terrain. */
enum { TOLL_AIR = GRID_MAX_TERRAINS };

typedef struct Survey {
    Moves moves;   /**< Taking off and landing aside. */
    uint16_t era;  /**< Unless this is Chart.era, the node has not been surveyed. */
    uint8_t toll;  /**< Indexes Chart.prices for steps onto this node. Known once a neighbour is surveyed. */
    bool firm : 1; /**< The body fits here. */
    bool even : 1; /**< Its moves stay on one storey and all cost by its own rate; see canon.h. */
} Survey;

/** What a chart is a chart of. */
typedef struct ChartKey {
    uint64_t fingerprint;
    int size;
    /** Each step runs from its target to its source. Of all the rules only jump and drop have a direction. */
    bool reversed;
} ChartKey;

struct Chart {
    ChartKey key;
    uint64_t revision;
    Survey *surveys;
    Node capacity;
    Node node_count;
    Node floor_count;
    Node first_airborne;
    uint16_t era;
    int32_t cheapest[2]; /**< The least that it costs to get one cell further, straight and diagonally. */
    int32_t dearest;     /**< Of straight steps. */
    int exact_bits;      /**< So many low bits of every price are zero. */
    Cost longest;        /**< No cheapest path costs more, even with an estimate added. */
    int32_t offsets[MOVE_KINDS];     /**< From a node's column to the target of each move. */
    int32_t prices[TOLL_AIR + 1][2]; /**< Straight and diagonal. */
    Body body;
    /**
     * What failed searches have shown; NULL before the first. A region is all that can be reached from some
     * floor, so no step leaves it. Each floor has a bit for each of the latest eight regions that holds it.
     */
    uint8_t *regions;
    unsigned regions_learned;
    Cost longest_trek;
    Panes panes;
    Landmarks landmarks;
    uint8_t (*jumps)[SIDE_COUNT]; /**< By surveyed node, with 0 for unknown; or NULL. See jumps.h. */
};

static inline int direction_dx(int direction)
{
    static const int8_t DX[DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
    return DX[direction];
}

static inline int direction_dy(int direction)
{
    static const int8_t DY[DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};
    return DY[direction];
}

static inline unsigned direction_back(unsigned direction)
{
    return direction ^ 2;
}

static inline unsigned move_is_diagonal(unsigned move)
{
    return move / SIDE_COUNT % 2;
}

static inline unsigned first_move(Moves moves)
{
    return __builtin_ctz(moves);
}

/** The diagonals that cut no corner, given for each side the straight moves that can follow a step to it. */
static inline Moves moves_round_corners(const Moves onward[SIDE_COUNT])
{
    Moves diagonals = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = (side + 1) % SIDE_COUNT;
        diagonals |= (onward[side] >> next & onward[next] >> side & EVERY_STOREY) << (SIDE_COUNT + side);
    }
    return diagonals;
}

/** Starts a zeroed or used chart afresh, in a time that does not grow with the map. False without memory. */
bool chart_reset(Chart *chart, const Grid *grid, const Mobility *mobility, ChartKey key);
void chart_free(Chart *chart);

/** Frees its panes, and the landmarks that were measured on them. */
void chart_close_panes(Chart *chart);

static inline bool chart_is_winged(const Chart *chart)
{
    return chart->node_count > chart->floor_count;
}

static inline bool chart_is_airborne(const Chart *chart, Node node)
{
    return node >= chart->first_airborne;
}

static inline FloorId chart_floor(const Chart *chart, Node node)
{
    return node < chart->floor_count ? node : node - chart->floor_count;
}

/** Where a winged body gets by taking off or landing. */
static inline Node chart_twin(const Chart *chart, Node node)
{
    return node < chart->floor_count ? node + chart->floor_count : node - chart->floor_count;
}

/** `y * width + x`. */
static inline int chart_cell(const Chart *chart, Node node)
{
    int area = chart->body.grid->area;
    return node < area ? node : node % area;
}

/** The node of the cell's lowest floor, on the ground or in the air as `node` is. */
static inline Node chart_column(const Chart *chart, Node node)
{
    return node < chart->body.grid->area ? node : node - chart_floor(chart, node) + chart_cell(chart, node);
}

static inline unsigned chart_storey(const Chart *chart, Node node)
{
    int area = chart->body.grid->area;
    return node < area ? 0 : chart_floor(chart, node) / area;
}

/** Surveys the tile around a node, on the ground or in the air as the node is. */
void chart_survey_tile(Chart *chart, Node node);

static inline Survey chart_survey(Chart *chart, Node node)
{
    if (__builtin_expect(chart->surveys[node].era != chart->era, false)) {
        chart_survey_tile(chart, node);
    }
    return chart->surveys[node];
}

/** The cost of a move onto a node whose toll is known. */
static inline int32_t chart_price(const Chart *chart, Node node, unsigned move)
{
    return chart->prices[chart->surveys[node].toll][move_is_diagonal(move)];
}

/** The least that it could cost to get so many cells across and down. */
static inline Cost chart_least_cost(const Chart *chart, int across, int down)
{
    return (Cost)abs(across - down) * chart->cheapest[0] + (Cost)int_min(across, down) * chart->cheapest[1];
}

/** A budget brought within the costs that can occur. */
static inline Cost chart_limit(const Chart *chart, Cost budget)
{
    if (budget < 0) {
        return 0;
    }
    return budget < chart->longest ? budget : chart->longest;
}
