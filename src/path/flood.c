/** Dijkstra's search: outwards from a start for reach, and backwards from goals for distance fields. */
#include "grid/scan.h"
#include "path/crowd.h"
#include "path/finder.h"

/** Nodes of one bucket that are spread together, which lets the processor overlap their work. */
enum { BATCH = 32, BATCH_FINDS = BATCH * (MOVE_KINDS + 1) };

/** A flood of up to so many steps, on a map of at least this area, may go without a chart. */
enum { SCOUTED_STEPS = 16, SCOUTED_AREA = 512 * 512, DISTRICT_SIDE = 32 };

typedef enum Course { COURSE_OUTWARDS, COURSE_SCOUTING, COURSE_BACKWARDS } Course;

typedef struct Flood {
    PathFinder *finder;
    Crowd crowd;
    Marks marks;
    /** Marks are counted from this node, so that small floods all over a large map share the same memory. */
    Node first_marked;
    Cost budget;
    Node start; /**< Listed even if the mover could not stop there. */
} Flood;

typedef struct Find {
    Node node;
    Cost cost;
} Find;

/** Appends to `finds` if the cost is the node's best so far. A branch on that would be unpredictable. */
static inline Find *offer(const Flood *flood, Find *finds, Node node, Cost cost)
{
    int64_t *place = &flood->marks.at[node - flood->first_marked];
    int64_t old = *place;
    int64_t mark = flood->marks.summit - cost;
    *place = mark > old ? mark : old;
    *finds = (Find){node, cost};
    return finds + ((mark > old) & (cost <= flood->budget));
}

static inline Find *spread(const Flood *flood, Find *finds, Node node, Cost cost, bool backwards)
{
    Chart *chart = flood->crowd.chart;
    Node column = chart_column(chart, node);
    Survey survey = chart_survey(chart, node);
    for (Moves moves = crowd_filter(&flood->crowd, column, survey.moves); moves; moves &= moves - 1) {
        unsigned move = first_move(moves);
        Node next = column + chart->offsets[move];
        finds = offer(flood, finds, next, cost + chart_price(chart, backwards ? node : next, move));
    }
    if (crowd_admits_twin(&flood->crowd, node)) {
        bool takes_off = chart_is_airborne(chart, node) == backwards;
        finds = offer(flood, finds, chart_twin(chart, node),
                      cost + (takes_off ? chart->body.mobility.takeoff : 0));
    }
    return finds;
}

/** As spread, for a small walker without diagonals, but straight from the rules. */
static inline Find *scout(const Flood *flood, Find *finds, Node node, Cost cost)
{
    const Chart *chart = flood->crowd.chart;
    const Grid *grid = chart->body.grid;
    int x = grid_x(grid, node);
    int y = grid_y(grid, node);
    for (int storey = 0; storey < grid->storeys; storey++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Node next = chart_column(chart, node) + chart->offsets[storey * DIRECTIONS + side];
            if (grid_contains(grid, x + side_dx(side), y + side_dy(side)) && grid->floors[next].present &&
                body_strides(&chart->body, node, side, next, false) &&
                !(flood->crowd.mover.occupancy && crowd_blocks(&flood->crowd, next))) {
                finds = offer(flood, finds, next, cost + chart->prices[body_terrain(&chart->body, next)][0]);
            }
        }
    }
    return finds;
}

static inline bool can_stop(const Flood *flood, Node node)
{
    const Chart *chart = flood->crowd.chart;
    return node == flood->start ||
           (node < chart->floor_count && !mover_is_crowded_out(chart->body.grid, &flood->crowd.mover, node));
}

/** Takes the flood by value, so that the compiler knows that no store changes it. */
static inline SearchResult run(Flood flood, Course course, Reach *reach)
{
    PathFinder *finder = flood.finder;
    Queue *queue = &finder->queue;
    finder->stops.count = 0;
    QueueEntry batch[BATCH];
    for (int count; (count = queue_take(queue, batch, BATCH)) > 0;) {
        if (!queue_reserve(queue, BATCH_FINDS) || !VEC_RESERVE(&finder->stops, finder->stops.count + BATCH)) {
            return SEARCH_OUT_OF_MEMORY;
        }
        Find finds[BATCH_FINDS];
        Find *end = finds;
        size_t listed = finder->stops.count;
        for (const QueueEntry *entry = batch; entry < batch + count; entry++) {
            if (marks_key(flood.marks, entry->item - flood.first_marked) != entry->key) {
                continue;
            }
            finder->stops.items[listed] = (Stop){entry->item, entry->key};
            listed += can_stop(&flood, entry->item);
            end = course == COURSE_SCOUTING
                      ? scout(&flood, end, entry->item, entry->key)
                      : spread(&flood, end, entry->item, entry->key, course == COURSE_BACKWARDS);
        }
        finder->stops.count = listed;
        for (const Find *find = finds; find < end; find++) {
            queue_add(queue, find->cost, find->node);
        }
    }
    *reach = (Reach){finder->stops.items, (int)finder->stops.count};
    return SEARCH_FOUND;
}

static bool begin(Flood *flood, PathFinder *finder, const Mover *mover, Cost budget, int source_count,
                  bool backwards)
{
    Chart *chart = finder_chart(finder, mover, backwards);
    if (!chart || !finder_begin(finder, chart, chart_limit(chart, budget), chart->exact_bits, source_count)) {
        return false;
    }
    *flood = (Flood){finder, {chart, *mover, NULL}, finder->marks, 0, chart_limit(chart, budget), NO_FLOOR};
    return true;
}

static void add_source(const Flood *flood, Node node)
{
    if (marks_improves(flood->marks, node - flood->first_marked, 0)) {
        marks_set(flood->marks, node - flood->first_marked, 0);
        queue_add(&flood->finder->queue, 0, node);
    }
}

/** A flood looks one step further than its budget lets it go. */
static Node lowest_node_offered(const Chart *chart, Node start, Cost budget)
{
    int64_t steps = budget / chart->cheapest[0] + 1;
    return int_clamp(chart_cell(chart, start) - steps * (chart->body.grid->width + 1), 0, INT32_MAX);
}

/** Surveying whole tiles, into memory that is new, repays only those who come back. */
static bool should_scout(const Flood *flood)
{
    const Chart *chart = flood->crowd.chart;
    const Body *body = &chart->body;
    if (body->grid->area < SCOUTED_AREA || body->mobility.kind != MOBILITY_WALK || body->mobility.diagonals ||
        body->size > 1 || flood->budget > (Cost)SCOUTED_STEPS * chart->cheapest[0]) {
        return false;
    }
    int across = grid_x(body->grid, flood->start) / DISTRICT_SIDE;
    int down = grid_y(body->grid, flood->start) / DISTRICT_SIDE;
    int district = 1 + down * GRID_MAX_SIDE + across;
    int *recent = &flood->finder->districts[(down * 8 + across) % RECENT_DISTRICTS];
    bool is_new = *recent != district;
    *recent = district;
    return is_new;
}

/** The diamond that the flood could look at. */
static void prefetch_ground(const Flood *flood)
{
    const Chart *chart = flood->crowd.chart;
    const Grid *grid = chart->body.grid;
    int steps = (int)(flood->budget / chart->cheapest[0]);
    int x = grid_x(grid, flood->start);
    int y = grid_y(grid, flood->start);
    for (int row = int_max(0, y - steps); row <= int_min(grid->height - 1, y + steps); row++) {
        int half = steps - abs(row - y);
        grid_prefetch_row(grid, row, int_max(0, x - half), int_min(grid->width, x + half + 1));
    }
}

__attribute__((flatten)) SearchResult path_reach(PathFinder *finder, const Mover *mover, FloorId from,
                                                 Cost budget, Reach *reach)
{
    *reach = (Reach){0};
    Flood flood;
    if (!begin(&flood, finder, mover, budget, 1, false)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    flood.start = from;
    flood.first_marked = lowest_node_offered(flood.crowd.chart, from, flood.budget);
    add_source(&flood, from);
    if (!should_scout(&flood)) {
        return run(flood, COURSE_OUTWARDS, reach);
    }
    prefetch_ground(&flood);
    return run(flood, COURSE_SCOUTING, reach);
}

SearchResult path_field(PathFinder *finder, const Mover *mover, const FloorId *goals, int goal_count,
                        Cost budget, Reach *field)
{
    *field = (Reach){0};
    Flood flood;
    if (!begin(&flood, finder, mover, budget, goal_count, true)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    uint64_t goal_holders[(UINT16_MAX + 1) / 64] = {0};
    flood.crowd.harmless = goal_holders;
    for (int i = 0; i < goal_count; i++) {
        if (!chart_survey(flood.crowd.chart, goals[i]).firm) {
            continue;
        }
        add_source(&flood, goals[i]);
        Footprint under = grid_footprint(finder->grid, goals[i], mover->size);
        for (int cell = 0; mover->occupancy && cell < under.count; cell++) {
            uint16_t unit = mover->occupancy[under.floors[cell]].unit;
            goal_holders[unit / 64] |= (uint64_t)(unit != OCCUPANT_BODY) << unit % 64;
        }
    }
    return run(flood, COURSE_BACKWARDS, field);
}
