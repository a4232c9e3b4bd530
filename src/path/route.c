/** A* from a start to the cheapest of some goals. */
#include "path/crowd.h"
#include "path/finder.h"

/** A winged mover's key is its cost shifted up by this, plus its count of airborne nodes. */
enum { AIRBORNE_BITS = 24 };

/** Parents hold this bit too once their node has been expanded. */
enum { SETTLED = 1 << 30 };

typedef struct Route {
    PathFinder *finder;
    Crowd crowd;
    int shift;
    int64_t limit;
    int west, east, north, south; /**< The box around the goals. */
} Route;

/** The least that the way from a cell to the goals could cost. */
static inline int64_t estimate(const Route *route, int x, int y)
{
    const int32_t *cheapest = route->crowd.chart->cheapest;
    int across = int_max(0, int_max(route->west - x, x - route->east));
    int down = int_max(0, int_max(route->north - y, y - route->south));
    return ((int64_t)abs(across - down) * cheapest[0] + (int64_t)int_min(across, down) * cheapest[1])
           << route->shift;
}

static inline void offer(const Route *route, Node parent, Node node, int64_t key, int x, int y)
{
    PathFinder *finder = route->finder;
    if (finder->summit - key <= finder->marks[node]) {
        return;
    }
    int64_t total = key + estimate(route, x, y);
    if (total <= route->limit) {
        finder->marks[node] = finder->summit - key;
        finder->parents[node] = parent;
        queue_add(&finder->queue, total, node);
    }
}

static inline void expand(const Route *route, Node node)
{
    Chart *chart = route->crowd.chart;
    Place place = chart_place(chart, node);
    int64_t key = route->finder->summit - route->finder->marks[node];
    bool flying = node >= chart->floor_count;
    if (chart_is_winged(chart) && crowd_admits_twin(&route->crowd, node)) {
        int64_t price = flying ? 0 : (chart->body.mobility->takeoff << route->shift) + 1;
        offer(route, node, chart_twin(chart, node), key + price, place.x, place.y);
    }
    Moves moves = chart_moves(chart, node);
    if (route->crowd.mover->occupancy) {
        moves = crowd_moves(&route->crowd, place, moves);
    }
    for (; moves; moves &= moves - 1) {
        int move = first_move(moves);
        Node next = place.column + chart->offsets[move];
        int64_t price = chart->prices[chart->surveys[next].toll][move_is_diagonal(move)];
        offer(route, node, next, key + (price << route->shift) + flying,
              place.x + direction_dx(move % DIRECTIONS), place.y + direction_dy(move % DIRECTIONS));
    }
}

static SearchResult trace(const Route *route, Node start, Node goal, Path *path)
{
    PathFinder *finder = route->finder;
    const Chart *chart = route->crowd.chart;
    size_t count = 1;
    for (Node node = goal; node != start; node = finder->parents[node] & ~SETTLED) {
        count++;
    }
    if (!VEC_RESERVE(&finder->path, count)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    PathNode *nodes = finder->path.items;
    Node node = goal;
    for (size_t i = count; i-- > 0; node = finder->parents[node] & ~SETTLED) {
        nodes[i] = (PathNode){chart_floor(chart, node), chart_is_airborne(chart, node),
                              (finder->summit - finder->marks[node]) >> route->shift};
    }
    *path = (Path){nodes, (int)count, nodes[count - 1].cost};
    return SEARCH_FOUND;
}

static SearchResult run(const Route *route, Node start, Path *path)
{
    PathFinder *finder = route->finder;
    QueueEntry entry;
    while (queue_take(&finder->queue, &entry)) {
        Node node = entry.item;
        if (finder->parents[node] & SETTLED) {
            continue;
        }
        if (finder->is_goal[node]) {
            return trace(route, start, node, path);
        }
        if (!queue_reserve(&finder->queue, MOVE_KINDS + 1)) {
            return SEARCH_OUT_OF_MEMORY;
        }
        finder->parents[node] |= SETTLED;
        expand(route, node);
    }
    return SEARCH_NO_WAY;
}

/** Marks the goals where the mover can stop. False if there is none. */
static bool mark_goals(Route *route, FloorId from, const FloorId *goals, int goal_count)
{
    Chart *chart = route->crowd.chart;
    for (int i = 0; i < goal_count; i++) {
        FloorId goal = goals[i];
        if (goal == from || (chart_is_firm(chart, goal) &&
                             !mover_is_crowded_out(chart->body.grid, route->crowd.mover, goal))) {
            Place place = chart_place(chart, goal);
            route->finder->is_goal[goal] = true;
            route->west = int_min(route->west, place.x);
            route->east = int_max(route->east, place.x);
            route->north = int_min(route->north, place.y);
            route->south = int_max(route->south, place.y);
        }
    }
    return route->west <= route->east;
}

static SearchResult find(PathFinder *finder, const Mover *mover, FloorId from, const FloorId *goals,
                         int goal_count, Cost budget, Path *path)
{
    *path = (Path){0};
    Chart *chart = finder_chart(finder, mover);
    if (!chart) {
        return SEARCH_OUT_OF_MEMORY;
    }
    Route route = {
        .finder = finder, .crowd = {chart, mover, NULL}, .west = GRID_MAX_SIDE, .north = GRID_MAX_SIDE};
    route.shift = chart_is_winged(chart) ? AIRBORNE_BITS : 0;
    budget = budget < 0 ? 0 : budget;
    route.limit = (((budget < chart->longest ? budget : chart->longest) + 1) << route.shift) - 1;
    if (!finder_begin(finder, 0, route.limit) || !queue_reserve(&finder->queue, 1)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    if (!mark_goals(&route, from, goals, goal_count)) {
        return SEARCH_NO_WAY;
    }
    Place start = chart_place(chart, from);
    offer(&route, from, from, 0, start.x, start.y);
    SearchResult result = run(&route, from, path);
    for (int i = 0; i < goal_count; i++) {
        finder->is_goal[goals[i]] = false;
    }
    return result;
}

SearchResult path_find(PathFinder *finder, const Mover *mover, FloorId from, FloorId to, Cost budget,
                       Path *path)
{
    return find(finder, mover, from, &to, 1, budget, path);
}

SearchResult path_find_nearest(PathFinder *finder, const Mover *mover, FloorId from, const FloorId *goals,
                               int goal_count, Path *path)
{
    return find(finder, mover, from, goals, goal_count, COST_UNLIMITED, path);
}
