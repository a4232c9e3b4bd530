/** Paths to one goal or the nearest of several. */
#include "path/jumps.h"
#include "path/method.h"
#include "path/route.h"
#include "path/trek.h"

#include <limits.h>

/** Recording a region passes over every floor, which is worth it after one expansion for this many. */
enum { FLOORS_PER_EXPANSION = 512, FEWEST_EXPANSIONS = 16 };

/** Marks the goals where the mover can stop. False if there is none. */
static bool mark_goals(PathFinder *finder, Route *route, Question question)
{
    Chart *chart = route->crowd.chart;
    bool *is_goal = finder->is_goal;
    int width = finder->grid->width;
    int west = GRID_MAX_SIDE, north = GRID_MAX_SIDE, east = 0, south = 0;
    // Goals tend to come row by row, and only a new row takes a division.
    FloorId row = -width;
    for (const FloorId *goal = question.goals; goal < question.goals + question.goal_count; goal++) {
        if (!question_may_end(&question, chart, *goal)) {
            continue;
        }
        is_goal[*goal] = true;
        if ((unsigned)(*goal - row) >= (unsigned)width) {
            row = *goal - grid_x(finder->grid, *goal);
            north = int_min(north, grid_y(finder->grid, *goal));
            south = int_max(south, grid_y(finder->grid, *goal));
        }
        west = int_min(west, *goal - row);
        east = int_max(east, *goal - row);
    }
    route->west = west;
    route->east = east;
    route->north = north;
    route->south = south;
    return west <= east;
}

static Outcome search(PathFinder *finder, Chart *chart, const Question *question, bool jumps, Route *route)
{
    int shift = chart_is_winged(chart) ? AIRBORNE_BITS : 0;
    int64_t limit = (chart_limit(chart, question->budget) + 1) * (INT64_C(1) << shift) - 1;
    if (!finder_begin(finder, chart, limit, shift ? 0 : chart->exact_bits, 1) ||
        (jumps && !jumps_prepare(chart))) {
        return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
    }
    *route = (Route){.crowd = {chart, question->mover, NULL},
                     .shift = shift,
                     .limit = limit,
                     .jumps = jumps,
                     .queue = &finder->queue,
                     .marks = finder->marks,
                     .trails = finder->trails,
                     .is_goal = finder->is_goal};
    if (!mark_goals(finder, route, *question)) {
        return (Outcome){.result = SEARCH_NO_WAY};
    }
    Outcome end = route_search(route, question->from);
    bool *is_goal = finder->is_goal;
    for (const FloorId *goal = question->goals, *last = goal + question->goal_count; goal < last; goal++) {
        is_goal[*goal] = false;
    }
    return end;
}

static bool regions_rule_out(const Chart *chart, const Question *question)
{
    for (int i = 0; chart->regions && i < question->goal_count; i++) {
        if (!(chart->regions[question->from] & ~chart->regions[question->goals[i]])) {
            return false;
        }
    }
    return chart->regions != NULL;
}

/** Records all that an exhausted search met. It only saves time, so nothing is lost if memory has run out. */
static void learn_region(Chart *chart, const Route *route)
{
    if (!chart->regions) {
        chart->regions = calloc(chart->floor_count, sizeof *chart->regions);
    }
    uint8_t *regions = chart->regions;
    Marks marks = route->marks;
    int64_t limit = route->limit;
    uint8_t bit = 1 << chart->regions_learned++ % CHAR_BIT;
    for (FloorId floor = regions ? chart->floor_count : 0; floor-- > 0;) {
        regions[floor] = marks_key(marks, floor) <= limit ? regions[floor] | bit : regions[floor] & ~bit;
    }
}

static bool is_costly_failure(const Chart *chart, const Question *question, Outcome outcome)
{
    return outcome.result == SEARCH_NO_WAY && question->budget >= chart->longest &&
           outcome.expanded > FEWEST_EXPANSIONS + chart->floor_count / FLOORS_PER_EXPANSION;
}

/** Units move, so only what holds without them can be kept. */
static void learn_from_empty_map(PathFinder *finder, Chart *chart, Question question)
{
    question.mover.occupancy = NULL;
    Route route;
    Outcome outcome = search(finder, chart, &question, false, &route);
    if (outcome.result == SEARCH_NO_WAY && outcome.expanded > 0) {
        learn_region(chart, &route);
    }
}

static SearchResult find(PathFinder *finder, const Question *question, Path *path)
{
    *path = (Path){0};
    Chart *chart = finder_chart(finder, &question->mover, false);
    if (!chart) {
        return SEARCH_OUT_OF_MEMORY;
    }
    if (regions_rule_out(chart, question)) {
        return SEARCH_NO_WAY;
    }
    Method method = method_for(chart, question);
    Route route;
    Outcome outcome = method == METHOD_TREK ? trek_search(finder, question)
                                            : search(finder, chart, question, method == METHOD_JUMPS, &route);
    if (outcome.result == SEARCH_FOUND && method != METHOD_TREK &&
        !route_trace(&route, question->from, outcome.goal, &finder->path)) {
        return SEARCH_OUT_OF_MEMORY;
    }
    if (outcome.result == SEARCH_FOUND) {
        *path = (Path){finder->path.items, (int)finder->path.count,
                       finder->path.items[finder->path.count - 1].cost};
    }
    if (!is_costly_failure(chart, question, outcome)) {
        return outcome.result;
    }
    // Only plain runs mark all that can be reached.
    if (method != METHOD_RUNS || question->mover.occupancy) {
        learn_from_empty_map(finder, chart, *question);
    } else {
        learn_region(chart, &route);
    }
    return SEARCH_NO_WAY;
}

SearchResult path_find(PathFinder *finder, const Mover *mover, FloorId from, FloorId to, Cost budget,
                       Path *path)
{
    return find(finder, &(Question){*mover, from, &to, 1, budget}, path);
}

SearchResult path_find_nearest(PathFinder *finder, const Mover *mover, FloorId from, const FloorId *goals,
                               int goal_count, Path *path)
{
    return find(finder, &(Question){*mover, from, goals, goal_count, COST_UNLIMITED}, path);
}
