/** Dijkstra's search: outwards from a start for reach, and backwards from goals for distance fields. */
#include "path/crowd.h"
#include "path/finder.h"

typedef struct Flood {
    PathFinder *finder;
    Crowd crowd;
    Cost budget;
    Node start; /**< Listed even if the mover could not stop there. */
} Flood;

static inline void offer(const Flood *flood, Node node, Cost cost)
{
    PathFinder *finder = flood->finder;
    if (cost <= flood->budget && finder->summit - cost > finder->marks[node]) {
        finder->marks[node] = finder->summit - cost;
        queue_add(&finder->queue, cost, node);
    }
}

static inline void spread(const Flood *flood, Node node, Cost cost, bool backwards)
{
    Chart *chart = flood->crowd.chart;
    Place place = chart_place(chart, node);
    Moves moves = backwards ? chart_arrivals(chart, place) : chart_moves(chart, node);
    if (flood->crowd.mover->occupancy) {
        moves = backwards ? crowd_arrivals(&flood->crowd, place, moves)
                          : crowd_moves(&flood->crowd, place, moves);
    }
    for (; moves; moves &= moves - 1) {
        int move = first_move(moves);
        Node next = place.column + chart->offsets[move];
        offer(flood, next,
              cost + chart->prices[chart->surveys[backwards ? node : next].toll][move_is_diagonal(move)]);
    }
    if (chart_is_winged(chart) && crowd_admits_twin(&flood->crowd, node)) {
        bool takes_off = chart_is_airborne(chart, node) == backwards;
        offer(flood, chart_twin(chart, node), cost + (takes_off ? chart->body.mobility->takeoff : 0));
    }
}

static inline SearchResult run(const Flood *flood, bool backwards, Reach *reach)
{
    PathFinder *finder = flood->finder;
    const Chart *chart = flood->crowd.chart;
    finder->stops.count = 0;
    QueueEntry entry;
    while (queue_take(&finder->queue, &entry)) {
        Node node = entry.item;
        if (finder->marks[node] != finder->summit - entry.key) {
            continue;
        }
        bool stops = node == flood->start || (node < chart->floor_count &&
                                              !mover_is_crowded_out(finder->grid, flood->crowd.mover, node));
        if ((stops && !VEC_PUSH(&finder->stops, (Stop){node, entry.key})) ||
            !queue_reserve(&finder->queue, MOVE_KINDS + 1)) {
            return SEARCH_OUT_OF_MEMORY;
        }
        spread(flood, node, entry.key, backwards);
    }
    *reach = (Reach){finder->stops.items, (int)finder->stops.count};
    return SEARCH_FOUND;
}

static bool begin(Flood *flood, PathFinder *finder, const Mover *mover, Cost budget, int source_count)
{
    Chart *chart = finder_chart(finder, mover);
    if (!chart) {
        return false;
    }
    budget = budget < 0 ? 0 : budget;
    *flood =
        (Flood){finder, {chart, mover, NULL}, budget < chart->longest ? budget : chart->longest, NO_FLOOR};
    return finder_begin(finder, 0, flood->budget) && queue_reserve(&finder->queue, source_count);
}

SearchResult path_reach(PathFinder *finder, const Mover *mover, FloorId from, Cost budget, Reach *reach)
{
    *reach = (Reach){0};
    Flood flood;
    if (!begin(&flood, finder, mover, budget, 1)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    flood.start = from;
    offer(&flood, from, 0);
    return run(&flood, false, reach);
}

SearchResult path_field(PathFinder *finder, const Mover *mover, const FloorId *goals, int goal_count,
                        Cost budget, Reach *field)
{
    *field = (Reach){0};
    Flood flood;
    if (!begin(&flood, finder, mover, budget, goal_count)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    uint64_t goal_holders[(UINT16_MAX + 1) / 64] = {0};
    flood.crowd.harmless = goal_holders;
    for (int i = 0; i < goal_count; i++) {
        if (!chart_is_firm(flood.crowd.chart, goals[i])) {
            continue;
        }
        offer(&flood, goals[i], 0);
        Footprint under = grid_footprint(finder->grid, goals[i], mover->size);
        for (int cell = 0; mover->occupancy && cell < under.count; cell++) {
            uint16_t unit = mover->occupancy[under.floors[cell]].unit;
            goal_holders[unit / 64] |= UINT64_C(1) << unit % 64;
        }
    }
    return run(&flood, true, field);
}
