#include "path/chart.h"

static void set_price(Chart *chart, int toll, int32_t rate)
{
    chart->prices[toll][0] = rate;
    chart->prices[toll][1] = (int32_t)(((Cost)rate * COST_DIAGONAL + COST_STEP / 2) / COST_STEP);
}

static void list_prices(Chart *chart)
{
    const Mobility *mobility = chart->body.mobility;
    int cheapest = TOLL_AIR;
    int32_t dearest = 0;
    set_price(chart, TOLL_AIR, mobility->kind == MOBILITY_WALK ? COST_MOST : COST_STEP);
    for (int terrain = 0; mobility->kind != MOBILITY_AIR && terrain < chart->body.grid->terrain_count;
         terrain++) {
        body_learn_terrain(&chart->body, terrain);
        int32_t rate = chart->body.rates[terrain];
        set_price(chart, terrain, rate);
        cheapest = rate > 0 && rate < chart->prices[cheapest][0] ? terrain : cheapest;
        dearest = int_max(dearest, chart->prices[terrain][1]);
    }
    chart->cheapest[0] = chart->prices[cheapest][0];
    chart->cheapest[1] = chart->prices[cheapest][mobility->diagonals] * (mobility->diagonals ? 1 : 2);
    // Wings go wherever feet do, so only a walker can be made to pay the dearest price at every step.
    Cost each_floor = mobility->kind == MOBILITY_WALK ? dearest : COST_DIAGONAL;
    chart->longest = each_floor * chart->floor_count + dearest + mobility->takeoff;
}

bool chart_reset(Chart *chart, const Grid *grid, const Mover *mover)
{
    MobilityKind kind = mover->mobility->kind;
    Node floor_count = grid_floor_count(grid);
    Node node_count = kind == MOBILITY_FLY ? 2 * floor_count : floor_count;
    if (node_count != chart->node_count || chart->era > UINT16_MAX - 2 * SURVEY_STAGES) {
        chart_free(chart);
        chart->surveys = calloc(node_count, sizeof(Survey));
        if (!chart->surveys) {
            return false;
        }
    }
    chart->body = (Body){.grid = grid, .mobility = mover->mobility, .size = mover->size};
    chart->fingerprint = mover->mobility->fingerprint;
    chart->revision = grid->revision;
    chart->node_count = node_count;
    chart->floor_count = floor_count;
    chart->first_airborne = kind == MOBILITY_AIR ? 0 : floor_count;
    chart->era += SURVEY_STAGES;
    for (int move = 0; move < MOVE_KINDS; move++) {
        int direction = move % DIRECTIONS;
        chart->offsets[move] =
            move / DIRECTIONS * grid->area + direction_dy(direction) * grid->width + direction_dx(direction);
    }
    list_prices(chart);
    return true;
}

void chart_free(Chart *chart)
{
    free(chart->surveys);
    *chart = (Chart){0};
}

void chart_survey_footing(Chart *chart, Node node)
{
    FloorId floor = chart_floor(chart, node);
    bool airborne = chart_is_airborne(chart, node);
    bool firm = chart->body.grid->floors[floor].present &&
                body_footing(&chart->body, floor, airborne) == FOOTING_FIRM;
    chart->surveys[node] = (Survey){
        .stage = chart->era + KNOWS_FOOTING,
        .toll = firm && !airborne ? body_dearest_terrain(&chart->body, floor) : TOLL_AIR,
        .firm = firm,
    };
}

/** Every move in the first `directions` directions that ends on a firm node. */
static Moves firm_neighbours(Chart *chart, Place place, int directions)
{
    const Grid *grid = chart->body.grid;
    Moves moves = 0;
    for (int direction = 0; direction < directions; direction++) {
        if (!grid_contains(grid, place.x + direction_dx(direction), place.y + direction_dy(direction))) {
            continue;
        }
        for (int move = direction; move < grid->storeys * DIRECTIONS; move += DIRECTIONS) {
            moves |= (Moves)chart_is_firm(chart, place.column + chart->offsets[move]) << move;
        }
    }
    return moves;
}

static Moves straights_from(Chart *chart, Node node)
{
    Survey *survey = &chart->surveys[node];
    if (survey->stage >= chart->era + KNOWS_STRAIGHTS) {
        return survey->moves & STRAIGHT_MOVES;
    }
    chart_is_firm(chart, node);
    Place place = chart_place(chart, node);
    for (Moves left = firm_neighbours(chart, place, SIDE_COUNT); left; left &= left - 1) {
        int move = first_move(left);
        FloorId to = chart_floor(chart, place.column + chart->offsets[move]);
        survey->moves |= (Moves)body_strides(&chart->body, chart_floor(chart, node), move % DIRECTIONS, to,
                                             chart_is_airborne(chart, node))
                         << move;
    }
    survey->stage = chart->era + KNOWS_STRAIGHTS;
    return survey->moves;
}

Moves chart_diagonals(Chart *chart, Place place, Moves straights)
{
    if (!chart->body.mobility->diagonals) {
        return 0;
    }
    Moves onward[SIDE_COUNT] = {0};
    for (; straights; straights &= straights - 1) {
        int move = first_move(straights);
        onward[move % SIDE_COUNT] |= straights_from(chart, place.column + chart->offsets[move]);
    }
    Moves rounded = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = (side + 1) % SIDE_COUNT;
        rounded |= (onward[side] >> next & onward[next] >> side & EVERY_STOREY) << (SIDE_COUNT + side);
    }
    Moves diagonals = 0;
    for (; rounded; rounded &= rounded - 1) {
        int move = first_move(rounded);
        FloorId to = chart_floor(chart, place.column + chart->offsets[move]);
        diagonals |= (Moves)body_slants(&chart->body, chart_floor(chart, place.node), to,
                                        chart_is_airborne(chart, place.node))
                     << move;
    }
    return diagonals;
}

void chart_survey_moves(Chart *chart, Node node)
{
    Moves straights = straights_from(chart, node);
    chart->surveys[node].moves = straights | chart_diagonals(chart, chart_place(chart, node), straights);
    chart->surveys[node].stage = chart->era + KNOWS_MOVES;
}

Moves chart_arrivals(Chart *chart, Place place)
{
    Moves arrivals = 0;
    int directions = chart->body.mobility->diagonals ? DIRECTIONS : SIDE_COUNT;
    for (Moves left = firm_neighbours(chart, place, directions); left; left &= left - 1) {
        int move = first_move(left);
        Moves theirs = chart_moves(chart, place.column + chart->offsets[move]);
        arrivals |= (theirs >> chart_move_back(chart, place, move) & 1) << move;
    }
    return arrivals;
}
