/** The graph that one body sees on an empty map, worked out node by node as searches come to need it. */
#pragma once

#include "path/rules.h"

/** A FloorId. A winged body has a second node over each floor: the FloorId plus the count of floors. */
typedef int32_t Node;

/** Bit `8 * storey + direction` is a step to that storey of the cell in that direction. */
typedef uint32_t Moves;

/** Directions 0 to 3 are the Sides, and direction 4 + s lies between side s and the next clockwise. */
enum { DIRECTIONS = 8, MOVE_KINDS = DIRECTIONS * GRID_MAX_STOREYS };
enum { STRAIGHT_MOVES = 0x0F0F0F0F, EVERY_STOREY = 0x01010101 };

/** Each stage of a node's survey needs the one before it of the node's neighbours. */
enum { KNOWS_FOOTING, KNOWS_STRAIGHTS, KNOWS_MOVES, SURVEY_STAGES };

/** The price list's entry for airborne nodes, past every terrain. */
enum { TOLL_AIR = GRID_MAX_TERRAINS };

typedef struct Survey {
    Moves moves;
    uint16_t stage; /**< Counted from Chart.era. Anything lower is left from before. */
    uint8_t toll;   /**< Indexes Chart.prices for steps onto this node. */
    bool firm;
} Survey;

typedef struct Chart {
    Body body;
    uint64_t fingerprint;
    uint64_t revision;
    Survey *surveys;
    Node node_count;
    Node floor_count;
    Node first_airborne;
    uint16_t era;
    int32_t offsets[MOVE_KINDS];     /**< From Place.column to the target of each move. */
    int32_t prices[TOLL_AIR + 1][2]; /**< Straight and diagonal. */
    int32_t cheapest[2];
    Cost longest; /**< No cheapest path costs more. */
} Chart;

/** A node taken apart. */
typedef struct Place {
    Node node;
    Node column; /**< The node of the cell's lowest floor, on the ground or in the air as `node` is. */
    int x;
    int y;
} Place;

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

static inline int move_is_diagonal(int move)
{
    return move >> 2 & 1;
}

static inline int first_move(Moves moves)
{
    return __builtin_ctz(moves);
}

/** Starts a zeroed or used chart afresh, in a time that does not grow with the map. False without memory. */
bool chart_reset(Chart *chart, const Grid *grid, const Mover *mover);
void chart_free(Chart *chart);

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

static inline Place chart_place(const Chart *chart, Node node)
{
    const Grid *grid = chart->body.grid;
    int cell = node < grid->area ? node : node % grid->area;
    return (Place){node, node - chart_floor(chart, node) + cell, cell % grid->width, cell / grid->width};
}

void chart_survey_footing(Chart *chart, Node node);
void chart_survey_moves(Chart *chart, Node node);

/** Whether the body fits at a node. */
static inline bool chart_is_firm(Chart *chart, Node node)
{
    if (chart->surveys[node].stage < chart->era + KNOWS_FOOTING) {
        chart_survey_footing(chart, node);
    }
    return chart->surveys[node].firm;
}

/** The steps out of a node, taking off and landing aside. The toll of each target is then known too. */
static inline Moves chart_moves(Chart *chart, Node node)
{
    if (chart->surveys[node].stage < chart->era + KNOWS_MOVES) {
        chart_survey_moves(chart, node);
    }
    return chart->surveys[node].moves;
}

/** The diagonal steps that cut no corner when only these straight ones are open. */
Moves chart_diagonals(Chart *chart, Place place, Moves straights);

/** The steps into a firm node from other firm ones, each as the move that would lead back. */
Moves chart_arrivals(Chart *chart, Place place);

/** The move that undoes `move`, which was made from `place`. */
static inline int chart_move_back(const Chart *chart, Place place, int move)
{
    int storey = place.node == place.column ? 0 : (place.node - place.column) / chart->body.grid->area;
    return storey * DIRECTIONS + (move % DIRECTIONS ^ 2);
}
