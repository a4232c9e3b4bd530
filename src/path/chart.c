#include "path/chart.h"

#include <stdlib.h>

static void add_price(Chart *chart, int toll, int32_t rate)
{
    int32_t diagonal = chart->body.mobility.diagonals
                           ? (int32_t)(((Cost)rate * COST_DIAGONAL + COST_STEP / 2) / COST_STEP)
                           : 2 * rate;
    chart->prices[toll][0] = rate;
    chart->prices[toll][1] = diagonal;
    chart->cheapest[0] = int_min(chart->cheapest[0], rate);
    chart->cheapest[1] = int_min(chart->cheapest[1], diagonal);
    chart->dearest = int_max(chart->dearest, rate);
    chart->exact_bits = int_min(chart->exact_bits, __builtin_ctz(rate | diagonal));
}

static void list_prices(Chart *chart)
{
    Body *body = &chart->body;
    MobilityKind kind = body->mobility.kind;
    Cost takeoff = kind == MOBILITY_FLY ? body->mobility.takeoff : 0;
    chart->cheapest[0] = COST_MOST;
    chart->cheapest[1] = 2 * COST_MOST;
    chart->dearest = 0;
    chart->exact_bits = __builtin_ctzll(takeoff | 1 << 20);
    if (kind != MOBILITY_WALK) {
        add_price(chart, TOLL_AIR, COST_STEP);
    }
    for (int terrain = 0; kind != MOBILITY_AIR && terrain < body->grid->terrain_count; terrain++) {
        body_learn_terrain(body, terrain);
        if (body->rates[terrain] > 0) {
            add_price(chart, terrain, body->rates[terrain]);
        }
    }
    // Wings go wherever feet do, so only a walker can be made to pay the dearest price at every step.
    Cost dearest_step = 2 * (Cost)chart->dearest;
    Cost each_floor = kind == MOBILITY_WALK ? dearest_step : COST_DIAGONAL;
    chart->longest =
        takeoff + each_floor * chart->floor_count + dearest_step * (body->grid->width + body->grid->height);
}

bool chart_reset(Chart *chart, const Grid *grid, const Mobility *mobility, ChartKey key)
{
    Node floor_count = grid_floor_count(grid);
    Node node_count = mobility->kind == MOBILITY_FLY ? 2 * floor_count : floor_count;
    free(chart->regions);
    chart->regions = NULL;
    chart_close_panes(chart);
    if (node_count > chart->capacity || chart->era == UINT16_MAX) {
        chart_free(chart);
        chart->surveys = calloc(node_count, sizeof(Survey));
        if (!chart->surveys) {
            return false;
        }
        chart->capacity = node_count;
    }
    chart->longest_trek = chart->key.fingerprint == key.fingerprint ? chart->longest_trek : 0;
    chart->key = key;
    chart->revision = grid->revision;
    chart->era++;
    chart->node_count = node_count;
    chart->floor_count = floor_count;
    chart->first_airborne = mobility->kind == MOBILITY_AIR ? 0 : floor_count;
    chart->body = (Body){.grid = grid, .mobility = *mobility, .size = key.size};
    if (key.reversed) {
        chart->body.mobility.jump = mobility->drop;
        chart->body.mobility.drop = mobility->jump;
    }
    for (int move = 0; move < MOVE_KINDS; move++) {
        int direction = move % DIRECTIONS;
        chart->offsets[move] =
            move / DIRECTIONS * grid->area + direction_dy(direction) * grid->width + direction_dx(direction);
    }
    list_prices(chart);
    return true;
}

void chart_close_panes(Chart *chart)
{
    panes_free(&chart->panes);
    landmarks_free(&chart->landmarks);
}

void chart_free(Chart *chart)
{
    free(chart->surveys);
    free(chart->jumps);
    free(chart->regions);
    chart_close_panes(chart);
    *chart = (Chart){0};
}
