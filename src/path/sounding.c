#include "path/sounding.h"

#include "grid/scan.h"

Sounding *sounding_new(Chart *chart)
{
    Sounding *sounding = calloc(1, sizeof *sounding);
    if (!sounding) {
        return NULL;
    }
    const Grid *grid = chart->body.grid;
    const Panes *panes = &chart->panes;
    int margin = grid->width + 1;
    sounding->memory = calloc(margin + grid->area + LANES * margin, sizeof *sounding->memory);
    sounding->states = calloc(panes->count, sizeof *sounding->states);
    sounding->touched = malloc((panes->count + 1) * sizeof *sounding->touched);
    if (!sounding->memory || !sounding->states || !sounding->touched) {
        sounding_free(sounding);
        return NULL;
    }
    sounding->nearness = sounding->memory + margin;
    // Nothing betters the promise of the ring around the map, so it is never queued.
    for (int i = 0; i < panes->pitch; i++) {
        sounding->states[i].promise = sounding->states[panes->count - 1 - i].promise = NEAREST;
    }
    for (int i = panes->pitch; i < panes->count; i += panes->pitch) {
        sounding->states[i].promise = sounding->states[i - 1].promise = NEAREST;
    }
    return sounding;
}

void sounding_free(Sounding *sounding)
{
    if (sounding) {
        free(sounding->memory);
        free(sounding->states);
        free(sounding->touched);
        VEC_FREE(&sounding->queue.entries);
        free(sounding);
    }
}

/** On a narrow map a pane's rows run on into the next, so the later ones must be stored later. */
static inline void pane_store(int16_t *first, ptrdiff_t width, const Square *square)
{
#pragma GCC unroll 8
    for (int row = 0; row < LANES; row++) {
        lanes_store(first + row * width, square->rows[row]);
    }
}

void sounding_begin(Sounding *sounding, Chart *chart, const FloorId *goals, int goal_count)
{
    int width = chart->body.grid->width;
    for (int i = 0; i < sounding->touched_count; i++) {
        int pane = sounding->touched[i];
        sounding->states[pane] = (PaneState){0};
        pane_store(sounding->nearness + pane_first_cell(&chart->panes, pane, width), width, &(Square){0});
    }
    sounding->chart = chart;
    sounding->touched_count = sounding->visits = 0;
    aim_take(&sounding->aim, chart, goals, goal_count);
}

static inline void prefetch_all(const void *first, size_t size)
{
#pragma GCC unroll 32
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)first + offset);
    }
}

/** What a visit will read. The seams to the east follow the pane's own. */
static inline void prefetch_pane(const Sounding *sounding, int pane)
{
    const Chart *chart = sounding->chart;
    prefetch_all(&chart->panes.at[pane], sizeof(Pane));
    if (sounding->aim.guide == GUIDE_LANDMARKS) {
        const Seams *seams = &chart->landmarks.seams[pane];
        prefetch_all(seams, sizeof *seams + sizeof seams->west);
        prefetch_all(seams[chart->panes.pitch].north, sizeof seams->north);
    }
}

static inline void enqueue(Sounding *sounding, int pane, int promise)
{
    PaneState *state = &sounding->states[pane];
    sounding->touched[sounding->touched_count] = pane;
    sounding->touched_count += !state->is_touched;
    *state = (PaneState){(int16_t)promise, true};
    queue_add(&sounding->queue, NEAREST - promise, pane);
    prefetch_pane(sounding, pane);
}

bool sounding_start(Sounding *sounding, int cell)
{
    const Chart *chart = sounding->chart;
    int x = cell % chart->body.grid->width;
    int y = cell / chart->body.grid->width;
    queue_restart(&sounding->queue, 0);
    if (!queue_reserve(&sounding->queue, 4)) {
        return false;
    }
    for (int row = (y + PANE_STRIDE - 1) / PANE_STRIDE; row <= y / PANE_STRIDE + 1; row++) {
        for (int column = (x + PANE_STRIDE - 1) / PANE_STRIDE; column <= x / PANE_STRIDE + 1; column++) {
            if (!sounding->states[row * chart->panes.pitch + column].promise) {
                enqueue(sounding, row * chart->panes.pitch + column, NEAREST);
            }
        }
    }
    sounding->nearness[cell] = NEAREST;
    sounding->horizon = 0;
    return true;
}

/** What the cells that have changed on a pane's rim promise to the neighbour in each direction. */
static inline Lanes promises_of(const Sounding *sounding, int pane, Rim changed)
{
    Lanes sides[SIDE_COUNT];
#pragma GCC unroll 4
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Lanes estimate = aim_estimate(&sounding->aim, sounding->chart, pane, side);
        sides[side] = lanes_max(changed.sides[side] - estimate, lanes_all(1)) & (changed.sides[side] > 0);
    }
    const Lanes first = {-1};
    const Lanes last = {0, 0, 0, 0, 0, 0, 0, -1};
    Lanes north = sides[SIDE_NORTH];
    Lanes south = sides[SIDE_SOUTH];
    return lanes_greatest((Lanes[]){north, sides[SIDE_EAST], south, sides[SIDE_WEST], north & last,
                                    south & last, south & first, north & first});
}

static void visit(Sounding *sounding, int pane)
{
    const Panes *panes = &sounding->chart->panes;
    int width = sounding->chart->body.grid->width;
    int16_t *first = sounding->nearness + pane_first_cell(panes, pane, width);
    Square before = pane_load(first, width);
    Square square = before;
    pane_spread(sounding->chart, pane, &square);
    pane_store(first, width, &square);
#pragma GCC unroll 8
    for (int row = 0; row < LANES; row++) {
        square.rows[row] &= square.rows[row] > before.rows[row];
    }
    Lanes promises = promises_of(sounding, pane, rim_of(square));
    unsigned bettered = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = pane + direction_dy(direction) * panes->pitch + direction_dx(direction);
        bettered |= (unsigned)(promises[direction] > sounding->states[next].promise) << direction;
    }
    for (; bettered; bettered &= bettered - 1) {
        int direction = __builtin_ctz(bettered);
        enqueue(sounding, pane + direction_dy(direction) * panes->pitch + direction_dx(direction),
                promises[direction]);
    }
}

bool sounding_advance(Sounding *sounding, int furthest)
{
    if (!queue_reserve(&sounding->queue, DIRECTIONS)) {
        return false;
    }
    QueueEntry entry;
    do {
        if (!queue_take(&sounding->queue, &entry, 1)) {
            sounding->horizon = NEAREST;
            return true;
        }
    } while (sounding->states[entry.item].promise != NEAREST - entry.key);
    sounding->horizon = (int)entry.key;
    if (entry.key > furthest) {
        queue_add(&sounding->queue, entry.key, entry.item);
        return true;
    }
    sounding->states[entry.item].promise = 0;
    sounding->visits++;
    visit(sounding, entry.item);
    return true;
}
