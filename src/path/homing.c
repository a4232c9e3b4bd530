#include "path/homing.h"

#include "path/crowd.h"

/** Totals are taken in bands, of which the cheapest step spans about this many. */
enum { BANDS_PER_STEP = 16 };

typedef struct Search {
    PathFinder *finder;
    Crowd crowd;
    Marks marks; /**< The cost from each node to a goal. */
    const int16_t *nearness;
    Node start;
    Cost limit;
    int grain;    /**< A band holds the totals that differ only in so many low bits. */
    int64_t band; /**< The one in hand. Its nodes go round the queue, by PathFinder.in_hand. */
    int spare;    /**< The units that a way in this band may yet lose within the limit. */
} Search;

/** The least that a way from the start through a marked node could cost. */
static inline Cost total_of(const Search *search, Node node)
{
    const Chart *chart = search->crowd.chart;
    int units = search->nearness ? NEAREST - search->nearness[chart_cell(chart, node)] : 0;
    return marks_key(search->marks, node) + panes_cost(&chart->panes, units);
}

/** Most moves come too little nearer the start for their price. This tells which without a branch for each.
 */
static inline Moves hopeful_moves(const Search *search, Node node, int toll)
{
    const Chart *chart = search->crowd.chart;
    const int16_t *middle = search->nearness + chart_cell(chart, node);
    Moves hopeful = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int needed = *middle - search->spare + chart->panes.prices[toll][move_is_diagonal(direction)];
        hopeful |= (Moves)(middle[chart->offsets[direction]] >= needed) << direction;
    }
    return hopeful * EVERY_STOREY;
}

static inline void offer(const Search *search, Node node, Cost cost)
{
    if (!marks_improves(search->marks, node, cost)) {
        return;
    }
    PathFinder *finder = search->finder;
    marks_set(search->marks, node, cost);
    Cost total = total_of(search, node);
    if (total >> search->grain == search->band) {
        finder->in_hand.items[finder->in_hand.count++] = node;
    } else {
        queue_add(&finder->queue, total, node);
    }
}

static inline bool expand(const Search *search, Node node)
{
    PathFinder *finder = search->finder;
    if (!queue_reserve(&finder->queue, MOVE_KINDS) ||
        !VEC_RESERVE(&finder->in_hand, finder->in_hand.count + MOVE_KINDS)) {
        return false;
    }
    Chart *chart = search->crowd.chart;
    Node column = chart_column(chart, node);
    Survey survey = chart_survey(chart, node);
    Cost cost = marks_key(search->marks, node);
    Moves moves = crowd_filter(&search->crowd, column, survey.moves);
    if (search->nearness) {
        moves &= hopeful_moves(search, node, survey.toll);
    }
    for (; moves; moves &= moves - 1) {
        unsigned move = first_move(moves);
        // A way mostly goes straight on, and each new row would be waited for.
        Node ahead = int_clamp(node + 3 * chart->offsets[move % DIRECTIONS], 0, chart->floor_count - 1);
        __builtin_prefetch(&chart->surveys[ahead]);
        __builtin_prefetch(&search->marks.at[ahead]);
        offer(search, column + chart->offsets[move], cost + chart_price(chart, node, move));
    }
    return true;
}

/** NO_FLOOR when none is left within the limit. */
static inline Node take_next(Search *search)
{
    PathFinder *finder = search->finder;
    if (finder->in_hand.count > 0) {
        return finder->in_hand.items[--finder->in_hand.count];
    }
    QueueEntry entry;
    while (queue_take(&finder->queue, &entry, 1) &&
           entry.key >> search->grain <= search->limit >> search->grain) {
        if (total_of(search, entry.item) == entry.key) {
            search->band = entry.key >> search->grain;
            Cost spare = search->limit + 1 - (search->band << search->grain);
            search->spare = int_clamp(panes_units(&search->crowd.chart->panes, spare), 0, 2 * NEAREST);
            return entry.item;
        }
    }
    return NO_FLOOR;
}

/** Whether a move from a node is on a cheapest way to a goal. */
static inline bool leads_on(const Search *search, Node node, unsigned move)
{
    Chart *chart = search->crowd.chart;
    Node next = chart_column(chart, node) + chart->offsets[move];
    if (next < 0 || next >= chart->floor_count ||
        marks_key(search->marks, next) + chart_price(chart, next, move) != marks_key(search->marks, node)) {
        return false;
    }
    unsigned back = chart_storey(chart, node) * DIRECTIONS + direction_back(move % DIRECTIONS);
    Node column = chart_column(chart, next);
    return column + chart->offsets[back] == node &&
           crowd_filter(&search->crowd, column, chart_survey(chart, next).moves) >> back & 1;
}

/** The path keeps its direction for as long as it can. */
static bool descend(const Search *search)
{
    PathFinder *finder = search->finder;
    const Chart *chart = search->crowd.chart;
    Cost cost = marks_key(search->marks, search->start);
    finder->path.count = 0;
    unsigned move = 0;
    for (Node node = search->start;; node = chart_column(chart, node) + chart->offsets[move]) {
        Cost left = marks_key(search->marks, node);
        if (!VEC_PUSH(&finder->path, (PathNode){node, false, cost - left})) {
            return false;
        }
        if (left == 0) {
            return true;
        }
        for (unsigned other = 0; !leads_on(search, node, move); other++) {
            move = other;
        }
    }
}

Outcome homing_search(PathFinder *finder, const Question *question, Homing homing)
{
    Cost limit = chart_limit(homing.chart, question->budget);
    int grain = 31 - __builtin_clz(homing.chart->cheapest[0] / BANDS_PER_STEP | 1);
    if (!finder_begin(finder, homing.chart, limit, grain, question->goal_count)) {
        return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
    }
    Search search = {.finder = finder,
                     .crowd = {homing.chart, question->mover, NULL},
                     .marks = finder->marks,
                     .nearness = homing.nearness,
                     .start = question->from,
                     .limit = limit,
                     .grain = grain,
                     .band = -1};
    finder->in_hand.count = 0;
    for (int i = 0; i < question->goal_count; i++) {
        offer(&search, question->goals[i], 0);
    }
    Outcome outcome = {SEARCH_NO_WAY, NO_FLOOR, 0};
    for (Node node; (node = take_next(&search)) != NO_FLOOR;) {
        if (node == search.start && marks_key(search.marks, node) <= search.limit) {
            search.limit = marks_key(search.marks, node);
            outcome.result = SEARCH_FOUND;
        }
        if (++outcome.expanded == homing.most_expanded) {
            return (Outcome){SEARCH_NO_WAY, NO_FLOOR, outcome.expanded};
        }
        if (!expand(&search, node)) {
            return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
        }
    }
    if (outcome.result == SEARCH_FOUND && !descend(&search)) {
        outcome.result = SEARCH_OUT_OF_MEMORY;
    }
    return outcome;
}
