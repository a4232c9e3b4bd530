#include "bench/courses.h"

#include "base/dice.h"
#include "base/numbers.h"
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *const COURSE_SET_NAMES[COURSE_SET_COUNT] = {"movingai", "flat", "rugged"};

static const TerrainCost COSTS[] = {{"grass", COST_STEP}, {"mud", 2 * COST_STEP}, {"scree", 3 * COST_STEP}};

enum { ROOM_SIDE = 16, PATCH_SIDE = 4, HILL_SIDE = 12, HILL_TOP = 14, SEED = 2718 };

typedef enum Layout { LAYOUT_ROOMS, LAYOUT_SCATTER, LAYOUT_OPEN } Layout;

static const struct {
    const char *name;
    Layout layout;
    int side;
} SEEDED[] = {
    {"rooms-256", LAYOUT_ROOMS, 256},
    {"scatter-256", LAYOUT_SCATTER, 256},
    {"open-256", LAYOUT_OPEN, 256},
    {"open-64", LAYOUT_OPEN, 64},
};

void course_init(Course *course, const char *name, int width, int height)
{
    *course = (Course){.mobility = {.diagonals = true,
                                    .wade = 1,
                                    .jump = 1,
                                    .drop = 2,
                                    .height = 2,
                                    .hover = 1,
                                    .takeoff = COST_STEP,
                                    .costs = COSTS,
                                    .cost_count = COUNT_OF(COSTS)}};
    mobility_seal(&course->mobility);
    snprintf(course->name, sizeof course->name, "%s", name);
    Fault fault;
    bench_require(grid_init(&course->grid, width, height, &fault), fault.text);
    for (size_t i = 0; i < COUNT_OF(COSTS); i++) {
        bench_require(grid_terrain(&course->grid, COSTS[i].terrain, &fault) >= 0, fault.text);
    }
}

void course_free(Course *course)
{
    grid_free(&course->grid);
    free(course->queries);
}

/** A number below `count` that depends only on a point and on what it is for. */
static int noise(int x, int y, char purpose, int count)
{
    Dice dice = dice_seeded(SEED + purpose, (uint64_t)y << 32 | x);
    return (int)dice_between(&dice, 0, count - 1);
}

static bool is_room_wall(int x, int y)
{
    int across = x % ROOM_SIDE;
    int down = y % ROOM_SIDE;
    // Doors that would fall past the end of their wall are left out.
    int door = 1 + noise(x / ROOM_SIDE, y / ROOM_SIDE, across == 0 ? 'w' : 'n', ROOM_SIDE + 3);
    return (across == 0 || down == 0) && across + down != door;
}

static bool is_solid(Layout layout, int x, int y)
{
    if (layout == LAYOUT_ROOMS) {
        return is_room_wall(x, y);
    }
    return layout == LAYOUT_SCATTER ? noise(x, y, 's', 100) < 20
                                    : noise(x / PATCH_SIDE, y / PATCH_SIDE, 'o', 100) < 8;
}

/** Slopes between random heights, steep enough in places to be cliffs one way or both. */
static int hill_height(int x, int y)
{
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int across = corner % 2 ? x % HILL_SIDE : HILL_SIDE - x % HILL_SIDE;
        int down = corner / 2 ? y % HILL_SIDE : HILL_SIDE - y % HILL_SIDE;
        sum += across * down * noise(x / HILL_SIDE + corner % 2, y / HILL_SIDE + corner / 2, 'h', HILL_TOP);
    }
    return sum / (HILL_SIDE * HILL_SIDE) + (noise(x / PATCH_SIDE, y / PATCH_SIDE, 'p', 10) == 0 ? 2 : 0);
}

static void roughen(Floor *floor, int x, int y)
{
    floor->z = (int16_t)hill_height(x, y);
    floor->terrain = noise(x / PATCH_SIDE, y / PATCH_SIDE, 't', 4) % COUNT_OF(COSTS);
    floor->walls[SIDE_EAST] = noise(x, y / PATCH_SIDE, 'e', 100) < 3 ? WALL_LOW : WALL_NONE;
    floor->walls[SIDE_SOUTH] = noise(x / PATCH_SIDE, y, 'f', 100) < 3 ? WALL_LOW : WALL_NONE;
}

/** Pairs with a way between them, as in the Moving AI sets: proving that there is none flatters us. */
static void choose_queries(Course *course, int count)
{
    course->queries = calloc(count, sizeof(Query));
    PathFinder *finder = path_finder_new(&course->grid);
    bench_require(course->queries && finder, "out of memory");
    Mover mover = {.mobility = &course->mobility, .size = 1};
    Dice dice = dice_seeded(SEED, 0);
    while (course->query_count < count) {
        FloorId from = (FloorId)dice_between(&dice, 0, course->grid.area - 1);
        FloorId to = (FloorId)dice_between(&dice, 0, course->grid.area - 1);
        Path path;
        if (from != to && !course->grid.floors[from].solid &&
            path_find(finder, &mover, from, to, COST_UNLIMITED, &path) == SEARCH_FOUND) {
            course->queries[course->query_count++] = (Query){.from = from, .to = to};
        }
    }
    path_finder_free(finder);
}

bool course_open(Course *course, CourseSet set, int index, int query_count)
{
    if (set == COURSES_MOVING_AI) {
        return course_read_moving_ai(course, index, query_count);
    }
    if (index >= (int)COUNT_OF(SEEDED)) {
        return false;
    }
    int side = SEEDED[index].side;
    course_init(course, SEEDED[index].name, side, side);
    course->rugged = set == COURSES_RUGGED;
    for (FloorId cell = 0; cell < course->grid.area; cell++) {
        Floor *floor = &course->grid.floors[cell];
        *floor = (Floor){.present = true, .solid = is_solid(SEEDED[index].layout, cell % side, cell / side)};
        if (course->rugged) {
            roughen(floor, cell % side, cell / side);
        }
    }
    choose_queries(course, query_count);
    return true;
}

void course_patchwork(Course *course, int side)
{
    course_init(course, "patchwork", side, side);
    Dice dice = dice_seeded(SEED, 1);
    for (FloorId cell = 0; cell < course->grid.area; cell++) {
        course->grid.floors[cell] = (Floor){.present = true, .terrain = dice_next(&dice) % COUNT_OF(COSTS)};
    }
}

void course_run_ours(void *context)
{
    Course *course = context;
    PathFinder *finder = path_finder_new(&course->grid);
    bench_require(finder, "out of memory");
    Mover mover = {.mobility = &course->mobility, .size = 1};
    for (Query *query = course->queries; query < course->queries + course->query_count; query++) {
        Path path;
        SearchResult result = path_find(finder, &mover, query->from, query->to, COST_UNLIMITED, &path);
        query->ours = result == SEARCH_FOUND ? (double)path.cost / COST_STEP : -1;
    }
    path_finder_free(finder);
}

static bool query_agrees(const Query *query)
{
    // Published lengths take a diagonal as the square root of 2.
    const double rounding = 0.0002;
    if (query->optimum > 0 && fabs(query->ours - query->optimum) > rounding * query->optimum) {
        return false;
    }
    // libtcod stops when it first sees the goal, so its last step may not be the best one.
    const double dearest_step = 3 * 1.414;
    double excess = query->theirs - query->ours;
    return query->theirs == 0 || (query->ours >= 0 && excess > -1e-6 && excess < dearest_step);
}

bool course_agrees(void *context)
{
    const Course *course = context;
    const Grid *grid = &course->grid;
    for (const Query *query = course->queries; query < course->queries + course->query_count; query++) {
        if (!query_agrees(query)) {
            fprintf(stderr, "%s: (%d, %d) to (%d, %d): ours is %.3f, the peer's %.3f, the published %.3f\n",
                    course->name, grid_x(grid, query->from), grid_y(grid, query->from),
                    grid_x(grid, query->to), grid_y(grid, query->to), query->ours, query->theirs,
                    query->optimum);
            return false;
        }
    }
    return true;
}
