#include "bench/tcod_peer.h"

#include <stddef.h>

#ifdef HAVE_LIBTCOD

#include "bench/bench.h"

#include <libtcod/path.h>

static float flat_step(int x, int y, int to_x, int to_y, void *context)
{
    const Grid *grid = &((const Course *)context)->grid;
    const Floor *row = &grid->floors[y * grid->width];
    const Floor *to_row = &grid->floors[to_y * grid->width];
    return to_row[to_x].solid || (x != to_x && y != to_y && (row[to_x].solid || to_row[x].solid)) ? 0 : 1;
}

static bool can_enter(const Mobility *mobility, const Floor *from, const Floor *to)
{
    return !to->solid && to->z - from->z <= mobility->jump && from->z - to->z <= mobility->drop;
}

/** Courses have walls on east and south sides only, so the earlier of two cells owns any between them. */
static bool can_cross(const Mobility *mobility, const Floor *from, const Floor *to, Side side)
{
    return can_enter(mobility, from, to) && (from < to ? from : to)->walls[side] == WALL_NONE;
}

static float rugged_step(int x, int y, int to_x, int to_y, void *context)
{
    const Course *course = context;
    const Mobility *mobility = &course->mobility;
    const Floor *from = &course->grid.floors[y * course->grid.width + x];
    const Floor *to = &course->grid.floors[to_y * course->grid.width + to_x];
    const Floor *across = from + (to_x - x);
    const Floor *down = to - (to_x - x);
    bool open = x == to_x || y == to_y
                    ? can_cross(mobility, from, to, x == to_x ? SIDE_SOUTH : SIDE_EAST)
                    : can_enter(mobility, from, to) && can_cross(mobility, from, across, SIDE_EAST) &&
                          can_cross(mobility, across, to, SIDE_SOUTH) &&
                          can_cross(mobility, from, down, SIDE_SOUTH) &&
                          can_cross(mobility, down, to, SIDE_EAST);
    return open ? (float)(to->terrain + 1) : 0;
}

static double walk_path(TCOD_path_t path, const Grid *grid, int x, int y)
{
    double cost = 0;
    for (int next_x, next_y; TCOD_path_walk(path, &next_x, &next_y, false); x = next_x, y = next_y) {
        cost += (grid->floors[next_y * grid->width + next_x].terrain + 1) *
                (next_x != x && next_y != y ? 1.414 : 1);
    }
    return cost;
}

static void run_course(void *context)
{
    Course *course = context;
    const Grid *grid = &course->grid;
    TCOD_path_t path = TCOD_path_new_using_function(grid->width, grid->height,
                                                    course->rugged ? rugged_step : flat_step, course, 1.414F);
    bench_require(path, "out of memory");
    for (Query *query = course->queries; query < course->queries + course->query_count; query++) {
        int x = grid_x(grid, query->from);
        int y = grid_y(grid, query->from);
        bool found = TCOD_path_compute(path, x, y, grid_x(grid, query->to), grid_y(grid, query->to));
        query->theirs = found ? walk_path(path, grid, x, y) : -1;
    }
    TCOD_path_delete(path);
}

/** The square around a start that a budget could cover. */
typedef struct Window {
    const Grid *grid;
    int west;
    int north;
} Window;

static float window_step(int x, int y, int to_x, int to_y, void *context)
{
    (void)x;
    (void)y;
    const Window *window = context;
    FloorId cell = grid_lowest(window->grid, window->west + to_x, window->north + to_y);
    return cell == NO_FLOOR ? 0 : (float)(window->grid->floors[cell].terrain + 1);
}

static void run_reach(void *context)
{
    ReachJob *job = context;
    const Grid *grid = &job->course.grid;
    int side = 2 * job->budget + 1;
    Window window = {.grid = grid};
    TCOD_dijkstra_t search = TCOD_dijkstra_new_using_function(side, side, window_step, &window, 0);
    bench_require(search, "out of memory");
    job->theirs = 0;
    for (int i = 0; i < job->start_count; i++) {
        window.west = grid_x(grid, job->starts[i]) - job->budget;
        window.north = grid_y(grid, job->starts[i]) - job->budget;
        TCOD_dijkstra_compute(search, job->budget, job->budget);
        for (int cell = 0; cell < side * side; cell++) {
            unsigned hundredths = search->distances[cell];
            if (hundredths <= job->budget * 100U) {
                FloorId stop = (window.north + cell / side) * grid->width + window.west + cell % side;
                job->theirs += reach_digest(stop, hundredths / 100);
            }
        }
    }
    TCOD_dijkstra_delete(search);
}

void (*const TCOD_RUN_COURSE)(void *) = run_course;
void (*const TCOD_RUN_REACH)(void *) = run_reach;

#else

void (*const TCOD_RUN_COURSE)(void *) = NULL;
void (*const TCOD_RUN_REACH)(void *) = NULL;

#endif
