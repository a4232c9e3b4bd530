#include "path/finder.h"

#include "path/sounding.h"

/** Fewer charts are kept of a large map, so that together they hold about this many floors at most. */
enum { CHARTED_FLOORS = 1 << 24, FEWEST_CHARTS = 2 };

/** Panes and their landmarks take some 50 bytes a cell, so still fewer have those. */
enum { PANED_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE };

PathFinder *path_finder_new(const Grid *grid)
{
    PathFinder *finder = calloc(1, sizeof *finder);
    if (finder) {
        finder->grid = grid;
    }
    return finder;
}

static void free_marks(PathFinder *finder)
{
    free(finder->marks.at);
    free(finder->trails);
    free(finder->is_goal);
}

void path_finder_free(PathFinder *finder)
{
    if (!finder) {
        return;
    }
    for (int i = 0; i < MOST_CHARTS && finder->charts[i]; i++) {
        chart_free(finder->charts[i]);
        free(finder->charts[i]);
    }
    free_marks(finder);
    VEC_FREE(&finder->path);
    VEC_FREE(&finder->stops);
    VEC_FREE(&finder->ends);
    VEC_FREE(&finder->in_hand);
    VEC_FREE(&finder->queue.entries);
    sounding_free(finder->sounding);
    free(finder);
}

static bool renew_marks(PathFinder *finder, Node node_count)
{
    free_marks(finder);
    finder->marks.at = calloc(node_count, sizeof *finder->marks.at);
    finder->trails = malloc(node_count * sizeof *finder->trails);
    finder->is_goal = calloc(node_count, sizeof *finder->is_goal);
    finder->marks.summit = MARKS_FIRST_SUMMIT;
    bool renewed = finder->marks.at && finder->trails && finder->is_goal;
    finder->node_count = renewed ? node_count : 0;
    return renewed;
}

static bool is_chart_of(const Chart *chart, ChartKey key)
{
    return chart->key.fingerprint == key.fingerprint && chart->key.size == key.size &&
           chart->key.reversed == key.reversed;
}

/** The slot of the mover's chart, or else a free one, or else the least recently used. */
static int slot_for(const PathFinder *finder, ChartKey key)
{
    int slots = int_clamp(CHARTED_FLOORS / grid_floor_count(finder->grid), FEWEST_CHARTS, MOST_CHARTS);
    int slot = 0;
    while (finder->charts[slot] && !is_chart_of(finder->charts[slot], key) && slot + 1 < slots) {
        slot++;
    }
    return slot;
}

Chart *finder_chart(PathFinder *finder, const Mover *mover, bool backwards)
{
    const Mobility *mobility = mover->mobility;
    ChartKey key = {mobility->fingerprint, mover->size, backwards && mobility->jump != mobility->drop};
    int slot = slot_for(finder, key);
    Chart *chart = finder->charts[slot] ? finder->charts[slot] : calloc(1, sizeof *chart);
    if (!chart) {
        return NULL;
    }
    for (; slot > 0; slot--) {
        finder->charts[slot] = finder->charts[slot - 1];
    }
    finder->charts[0] = chart;
    bool current = is_chart_of(chart, key) && chart->revision == finder->grid->revision;
    if (!current && !chart_reset(chart, finder->grid, mobility, key)) {
        return NULL;
    }
    return chart;
}

bool finder_open_panes(PathFinder *finder, Chart *chart)
{
    int room = PANED_CELLS / finder->grid->area - 1;
    for (int i = 1; !chart->panes.at && i < MOST_CHARTS && finder->charts[i]; i++) {
        if (finder->charts[i]->panes.at && room-- <= 0) {
            chart_close_panes(finder->charts[i]);
        }
    }
    return panes_open(chart);
}

bool finder_begin(PathFinder *finder, const Chart *chart, int64_t most, int grain, int source_count)
{
    bool usable = chart->node_count <= finder->node_count && finder->marks.summit < INT64_MAX - most;
    if (!usable && !renew_marks(finder, chart->node_count)) {
        return false;
    }
    finder->marks.summit += most + 1;
    queue_restart(&finder->queue, grain);
    return queue_reserve(&finder->queue, source_count);
}
