#include "path/panes.h"

#include "path/chart.h"

/** The finest unit in which a way across the map is likely to leave some nearness. */
static int64_t unit_for(const Chart *chart)
{
    // The cheapest straight step and its diagonal, as nearly 1.414 times as much as such numbers can be.
    static const int SCALES[][2] = {{29, 41}, {12, 17}, {5, 7}, {2, 3}};
    const Grid *grid = chart->body.grid;
    int64_t cheapest = chart->cheapest[0];
    Cost across =
        (grid->width + grid->height) * (cheapest + int_min(chart->dearest, 7 * chart->cheapest[0])) / 2;
    Cost winding = chart->longest_trek + chart->longest_trek / 2;
    size_t scale = 0;
    while (scale + 1 < COUNT_OF(SCALES) &&
           (across > winding ? across : winding) * SCALES[scale][0] > NEAREST * cheapest) {
        scale++;
    }
    int64_t straight = (cheapest << PANE_FRACTION_BITS) / SCALES[scale][0];
    int64_t diagonal = ((int64_t)chart->cheapest[1] << PANE_FRACTION_BITS) / SCALES[scale][1];
    return straight < diagonal ? straight : diagonal;
}

void panes_note_trek(Chart *chart, Cost cost)
{
    if (cost <= chart->longest_trek) {
        return;
    }
    chart->longest_trek = cost;
    if (unit_for(chart) != chart->panes.unit) {
        chart_close_panes(chart);
    }
}

static int16_t round_price(Panes *panes, Cost price)
{
    int units = int_clamp(panes_units(panes, price), 0, NEAREST);
    Cost rounded = units * panes->unit;
    // No way with such a step has any nearness left, so what it loses does not matter.
    int64_t rounding = units > 0 && units < NEAREST
                           ? (((price << PANE_FRACTION_BITS) - rounded) << PANE_FRACTION_BITS) / rounded + 1
                           : 0;
    panes->rounding = rounding > panes->rounding ? rounding : panes->rounding;
    return (int16_t)units;
}

static int panes_along(int cells)
{
    return (cells + PANE_STRIDE - 2) / PANE_STRIDE + 2;
}

bool panes_open(Chart *chart)
{
    Panes *panes = &chart->panes;
    if (panes->at) {
        return true;
    }
    const Grid *grid = chart->body.grid;
    panes->pitch = panes_along(grid->width);
    panes->count = panes->pitch * panes_along(grid->height);
    panes->at = malloc(panes->count * sizeof *panes->at);
    panes->is_made = calloc(panes->count, sizeof *panes->is_made);
    if (!panes->at || !panes->is_made) {
        panes_free(panes);
        return false;
    }
    panes->unit = unit_for(chart);
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        panes->cheapest[diagonal] = round_price(panes, chart->cheapest[diagonal]);
        for (int terrain = 0; terrain < grid->terrain_count; terrain++) {
            panes->prices[terrain][diagonal] =
                round_price(panes, chart->body.rates[terrain] ? chart->prices[terrain][diagonal] : 0);
        }
    }
    // So that no estimate by the distance overflows, or counts a diagonal dearer than the way round it.
    panes->cheapest[0] =
        (int16_t)int_min(panes->cheapest[0], NEAREST / (grid->width + grid->height + 2 * LANES));
    panes->cheapest[1] = (int16_t)int_min(panes->cheapest[1], 2 * panes->cheapest[0]);
    return true;
}

void panes_free(Panes *panes)
{
    free(panes->at);
    free(panes->is_made);
    *panes = (Panes){0};
}

/** The steps into each cell of a pane. */
typedef struct Entrances {
    Square from; /**< A bit for each direction in which a neighbour can step here. */
    Square straight, diagonal;
} Entrances;

static void read_storey(Chart *chart, int west, int north, int storey, Entrances *entrances)
{
    const Grid *grid = chart->body.grid;
    int columns = int_min(LANES, grid->width - west);
    int rows = int_min(LANES, grid->height - north);
    int16_t from[LANES][LANES] = {0};
    int16_t prices[2][LANES][LANES] = {0};
    for (int y = 0; y < rows; y++) {
        FloorId first = storey * grid->area + (north + y) * grid->width + west;
        for (int x = 0; x < columns; x++) {
            if (storey == 0 || grid->floors[first + x].present) {
                Survey survey = chart_survey(chart, first + x);
                Moves folded = survey.moves | survey.moves >> 2 * DIRECTIONS;
                from[y][x] = (int16_t)((uint8_t)(folded | folded >> DIRECTIONS) & -survey.firm);
                prices[0][y][x] = chart->panes.prices[survey.toll][0];
                prices[1][y][x] = chart->panes.prices[survey.toll][1];
            }
        }
    }
    for (int y = 0; y < LANES; y++) {
        Lanes closed = (lanes_load(from[y]) == 0) & NEAREST;
        entrances->from.rows[y] |= lanes_load(from[y]);
        entrances->straight.rows[y] =
            lanes_min(entrances->straight.rows[y], lanes_load(prices[0][y]) | closed);
        entrances->diagonal.rows[y] =
            lanes_min(entrances->diagonal.rows[y], lanes_load(prices[1][y]) | closed);
    }
}

/** `directions` has those of a Rung's three steps, as seen from where they end. */
static inline Rung rung_into(const Entrances *entrances, int row, const int directions[3])
{
    Lanes closed[3];
    for (int i = 0; i < 3; i++) {
        closed[i] = ((entrances->from.rows[row] & lanes_all(1 << directions[i])) == 0) & NEAREST;
    }
    return (Rung){entrances->straight.rows[row] | closed[0], entrances->diagonal.rows[row] | closed[1],
                  entrances->diagonal.rows[row] | closed[2]};
}

static inline void make_ladder(Ladder *ladder, const Entrances *entrances, const int onward[3],
                               const int back[3])
{
    for (int row = 0; row < PANE_STRIDE; row++) {
        ladder->onward[row] = rung_into(entrances, row + 1, onward);
        ladder->back[row] = rung_into(entrances, row, back);
    }
}

static __attribute__((noinline)) void make_pane(Chart *chart, int index)
{
    enum { NORTH_EAST = SIDE_COUNT, SOUTH_EAST, SOUTH_WEST, NORTH_WEST };
    Panes *panes = &chart->panes;
    Entrances rows;
    for (int y = 0; y < LANES; y++) {
        rows.from.rows[y] = lanes_all(0);
        rows.straight.rows[y] = rows.diagonal.rows[y] = lanes_all(NEAREST);
    }
    for (int storey = 0; storey < chart->body.grid->storeys; storey++) {
        read_storey(chart, pane_x(panes, index), pane_y(panes, index), storey, &rows);
    }
    Entrances columns = {square_transpose(rows.from), square_transpose(rows.straight),
                         square_transpose(rows.diagonal)};
    make_ladder(&panes->at[index].ladders[0], &rows, (int[]){SIDE_NORTH, NORTH_WEST, NORTH_EAST},
                (int[]){SIDE_SOUTH, SOUTH_WEST, SOUTH_EAST});
    make_ladder(&panes->at[index].ladders[1], &columns, (int[]){SIDE_WEST, NORTH_WEST, SOUTH_WEST},
                (int[]){SIDE_EAST, NORTH_EAST, SOUTH_EAST});
    panes->is_made[index] = true;
}

static inline Lanes climb(Lanes to, Lanes from, const Rung *rung)
{
    return lanes_max(
        lanes_max(to, from - rung->straight),
        lanes_max(lanes_from_before(from) - rung->from_before, lanes_from_after(from) - rung->from_after));
}

/** Goes both ways at once, which lets the processor overlap them. Returns whether anything came nearer. */
static inline bool sweep(Square *square, const Ladder *ladder)
{
    Square before = *square;
    Lanes *rows = square->rows;
#pragma GCC unroll 8
    for (int row = 0; row < PANE_STRIDE; row++) {
        int back = PANE_STRIDE - 1 - row;
        rows[row + 1] = climb(rows[row + 1], rows[row], &ladder->onward[row]);
        rows[back] = climb(rows[back], rows[back + 1], &ladder->back[back]);
    }
    Lanes changes = {0};
#pragma GCC unroll 8
    for (int row = 0; row < LANES; row++) {
        changes |= rows[row] ^ before.rows[row];
    }
    return lanes_any(changes);
}

/**
 * A sweep leaves no straight step of its own to take, as one after a diagonal the other way is dearer than
 * the side of that diagonal. So all is done once a sweep that follows another changes nothing.
 */
void pane_spread(Chart *chart, int pane, Square *nearness)
{
    if (!chart->panes.is_made[pane]) {
        make_pane(chart, pane);
    }
    const Ladder *ladders = chart->panes.at[pane].ladders;
    Square square = *nearness;
    int turn = 0;
    for (; sweep(&square, &ladders[turn % 2]) || turn == 0; turn++) {
        square = square_transpose(square);
    }
    *nearness = turn % 2 ? square_transpose(square) : square;
}
