#include "path/finder.h"

/** Fewer charts are kept of a large map, so that together they hold about this many floors at most. */
enum { CHARTED_FLOORS = 1 << 24, FEWEST_CHARTS = 2 };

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
    free(finder->marks);
    free(finder->parents);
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
    VEC_FREE(&finder->queue.entries);
    free(finder);
}

static bool renew_marks(PathFinder *finder, Node node_count)
{
    free_marks(finder);
    finder->marks = calloc(node_count, sizeof *finder->marks);
    finder->parents = malloc(node_count * sizeof *finder->parents);
    finder->is_goal = calloc(node_count, sizeof *finder->is_goal);
    finder->summit = 0;
    bool renewed = finder->marks && finder->parents && finder->is_goal;
    finder->node_count = renewed ? node_count : 0;
    return renewed;
}

static bool is_chart_of(const Chart *chart, const Mover *mover)
{
    return chart->body.size == mover->size && chart->fingerprint == mover->mobility->fingerprint;
}

/** The slot of the mover's chart, or else a free one, or else the least recently used. */
static int slot_for(const PathFinder *finder, const Mover *mover)
{
    int slot = 0;
    while (finder->charts[slot] && !is_chart_of(finder->charts[slot], mover) &&
           slot + 1 <
               int_clamp(CHARTED_FLOORS / grid_floor_count(finder->grid), FEWEST_CHARTS, MOST_CHARTS)) {
        slot++;
    }
    return slot;
}

Chart *finder_chart(PathFinder *finder, const Mover *mover)
{
    int slot = slot_for(finder, mover);
    Chart *chart = finder->charts[slot] ? finder->charts[slot] : calloc(1, sizeof *chart);
    if (!chart) {
        return NULL;
    }
    for (; slot > 0; slot--) {
        finder->charts[slot] = finder->charts[slot - 1];
    }
    finder->charts[0] = chart;
    bool current = is_chart_of(chart, mover) && chart->revision == finder->grid->revision;
    if (!current && !chart_reset(chart, finder->grid, mover)) {
        return NULL;
    }
    // The mobility that the chart was made from may be gone, and this one equals it.
    chart->body.mobility = mover->mobility;
    return chart->node_count <= finder->node_count || renew_marks(finder, chart->node_count) ? chart : NULL;
}

bool finder_begin(PathFinder *finder, int64_t least, int64_t most)
{
    if (finder->summit >= INT64_MAX - most && !renew_marks(finder, finder->node_count)) {
        return false;
    }
    finder->summit += most + 1;
    queue_restart(&finder->queue, least);
    return true;
}
