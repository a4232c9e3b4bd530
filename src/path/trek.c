#include "path/trek.h"

#include "path/crowd.h"
#include "path/strides.h"

/** Fewer guide a search worse than the distance does. */
enum { FEWEST_LANDMARKS = 4 };

enum { BATCH = 64, BATCH_FINDS = BATCH * MOVE_KINDS };

typedef struct Trek {
    Crowd crowd; /**< On the reversed chart. */
    Marks marks; /**< The cost from each node to a goal. */
    const Strides *strides;
    Bands *bands;
    int grain; /**< A band holds the keys that differ only in so many low bits. */
    Cost limit;
    Node start;
    int width; /**< Of the map. */
    Node last;
    int start_x, start_y;
    const Bearings *bearings; /**< NULL to go without. */
    Bearings start_bearings;
} Trek;

/** The band of the least that a way from the start through a marked node could cost. */
static inline int64_t band_of(const Trek *trek, Node node)
{
    const Chart *chart = trek->crowd.chart;
    int cell = chart_cell(chart, node);
    int width = trek->width;
    Cost estimate =
        trek->bearings
            ? (Cost)bearings_apart(&trek->start_bearings, &trek->bearings[cell]) * chart->landmarks.unit
            : chart_least_cost(chart, abs(cell % width - trek->start_x), abs(cell / width - trek->start_y));
    return (marks_key(trek->marks, node) + estimate) >> trek->grain;
}

/** A node past the ring's end waits there, which only has it expanded early. */
static inline bool enqueue(const Trek *trek, Waiting waiting, int64_t current)
{
    int64_t band = band_of(trek, waiting.node);
    Band *list = bands_at(trek->bands, band < current + BANDS ? band : current + BANDS - 1);
    // What its expansion will read.
    __builtin_prefetch(&trek->crowd.chart->surveys[waiting.node]);
    __builtin_prefetch(&trek->marks.at[int_max(waiting.node - trek->width, 0)]);
    __builtin_prefetch(&trek->marks.at[int_min(waiting.node + trek->width, trek->last)]);
    return VEC_PUSH(list, waiting);
}

/** Appends to `finds` if the mark is the node's best so far. A branch on that would be unpredictable. */
static inline size_t offer(int64_t *marks, Waiting *finds, size_t count, int64_t node, uint64_t mark)
{
    uint64_t old = marks[node];
    marks[node] = (int64_t)(mark > old ? mark : old);
    finds[count] = (Waiting){(Node)node, (uint32_t)mark};
    return count + (mark > old);
}

static inline size_t expand(const Trek *trek, Waiting *finds, size_t count, Node node)
{
    Chart *chart = trek->crowd.chart;
    int64_t *marks = trek->marks.at;
    Node column = chart_column(chart, node);
    Survey survey = chart_survey(chart, node);
    const int32_t *prices = chart->prices[survey.toll];
    int64_t straight = marks[node] - prices[0];
    int64_t diagonal = marks[node] - prices[1];
    Moves moves = crowd_filter(&trek->crowd, column, survey.moves);
    if (node != column || moves >> DIRECTIONS) {
        for (; moves; moves &= moves - 1) {
            unsigned move = first_move(moves);
            count = offer(marks, finds, count, column + chart->offsets[move],
                          move_is_diagonal(move) ? diagonal : straight);
        }
        return count;
    }
    for (int i = 0; i < SIDE_COUNT; i++) {
        count = offer(marks, finds, count, node + strides_for(trek->strides, moves, false)[i], straight);
    }
    for (int i = 0; chart->body.mobility.diagonals && i < SIDE_COUNT; i++) {
        count = offer(marks, finds, count, node + strides_for(trek->strides, moves, true)[i], diagonal);
    }
    return count;
}

static inline bool expand_batch(const Trek *trek, const Waiting *batch, int size, int64_t band)
{
    Waiting finds[BATCH_FINDS];
    size_t count = 0;
    for (int i = 0; i < size; i++) {
        count = expand(trek, finds, count, batch[i].node);
    }
    for (size_t i = 0; i < count; i++) {
        if (!enqueue(trek, finds[i], band)) {
            return false;
        }
    }
    return true;
}

/** Takes the trek by value, so that the compiler knows that no store changes it. */
static inline Outcome search(Trek trek, int64_t band)
{
    Outcome outcome = {SEARCH_NO_WAY, NO_FLOOR, 0};
    while (bands_take(trek.bands, &band) && band <= trek.limit >> trek.grain) {
        Band wave = trek.bands->wave;
        int size = 0;
        for (size_t i = 0; i < wave.count; i++) {
            Waiting waiting = wave.items[size] = wave.items[i];
            size += (uint32_t)trek.marks.at[waiting.node] == waiting.mark;
        }
        for (int first = 0; first < size; first += BATCH) {
            if (!expand_batch(&trek, wave.items + first, int_min(BATCH, size - first), band)) {
                return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
            }
        }
        outcome.expanded += size;
        if (marks_key(trek.marks, trek.start) <= trek.limit) {
            trek.limit = marks_key(trek.marks, trek.start);
            outcome.result = SEARCH_FOUND;
        }
    }
    return outcome;
}

static Outcome search_from_goals(const Trek *trek, const Question *question)
{
    Chart *chart = trek->crowd.chart;
    int64_t first = INT64_MAX - BANDS;
    for (int i = 0; i < question->goal_count; i++) {
        if (question_may_end(question, chart, question->goals[i])) {
            marks_set(trek->marks, question->goals[i], 0);
            int64_t band = band_of(trek, question->goals[i]);
            first = band < first ? band : first;
        }
    }
    bands_empty(trek->bands);
    for (int i = 0; i < question->goal_count; i++) {
        if (marks_key(trek->marks, question->goals[i]) == 0 &&
            !enqueue(trek, (Waiting){question->goals[i], (uint32_t)trek->marks.summit}, first)) {
            return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
        }
    }
    if (trek->crowd.mover.occupancy || !trek->bearings) {
        return search(*trek, first);
    }
    // The same search, compiled a second time without the tests for units and landmarks.
    Trek plain = *trek;
    plain.crowd.mover.occupancy = NULL;
    return search(plain, first);
}

/** Whether a move from a node is on a cheapest way to a goal. */
static inline bool leads_on(const Trek *trek, Node node, unsigned move)
{
    Chart *chart = trek->crowd.chart;
    Node next = chart_column(chart, node) + chart->offsets[move];
    if (next < 0 || next >= chart->floor_count ||
        marks_key(trek->marks, next) + chart_price(chart, next, move) != marks_key(trek->marks, node)) {
        return false;
    }
    unsigned back = chart_storey(chart, node) * DIRECTIONS + direction_back(move % DIRECTIONS);
    Node column = chart_column(chart, next);
    return column + chart->offsets[back] == node &&
           crowd_filter(&trek->crowd, column, chart_survey(chart, next).moves) >> back & 1;
}

/** The path keeps its direction for as long as it can. */
static bool descend(PathFinder *finder, const Trek *trek)
{
    const Chart *chart = trek->crowd.chart;
    Cost cost = marks_key(trek->marks, trek->start);
    finder->path.count = 0;
    unsigned move = 0;
    for (Node node = trek->start;; node = chart_column(chart, node) + chart->offsets[move]) {
        Cost left = marks_key(trek->marks, node);
        if (!VEC_PUSH(&finder->path, (PathNode){node, false, cost - left})) {
            return false;
        }
        if (left == 0) {
            return true;
        }
        for (unsigned other = 0; !leads_on(trek, node, move); other++) {
            move = other;
        }
    }
}

/** A band is about half the cheapest step, but the ring must span the dearest, with the estimate's rise. */
static int grain_for(const Chart *chart)
{
    return 31 - __builtin_clz(int_max(chart->cheapest[0], chart->dearest / (BANDS / 8)));
}

__attribute__((flatten)) Outcome trek_search(PathFinder *finder, const Question *question)
{
    Chart *chart = finder_chart(finder, &question->mover, true);
    if (!chart || !finder_begin(finder, chart, chart_limit(chart, question->budget), 0, 0)) {
        return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
    }
    Strides strides;
    strides_init(&strides, chart);
    Trek trek = {.crowd = {chart, question->mover, NULL},
                 .marks = finder->marks,
                 .strides = &strides,
                 .bands = &finder->bands,
                 .grain = grain_for(chart),
                 .limit = chart_limit(chart, question->budget),
                 .start = question->from,
                 .width = finder->grid->width,
                 .last = chart->floor_count - 1,
                 .start_x = grid_x(finder->grid, question->from),
                 .start_y = grid_y(finder->grid, question->from)};
    if (chart->landmarks.placed >= FEWEST_LANDMARKS) {
        trek.bearings = chart->landmarks.bearings;
        trek.start_bearings = trek.bearings[chart_cell(chart, trek.start)];
    }
    Outcome outcome = search_from_goals(&trek, question);
    if (outcome.result == SEARCH_FOUND && !descend(finder, &trek)) {
        outcome.result = SEARCH_OUT_OF_MEMORY;
    }
    landmarks_earn(chart, &finder->bands, outcome.expanded);
    return outcome;
}
