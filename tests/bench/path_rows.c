/** Paths and reach on empty maps. Every turn starts with a new finder, so preparation is counted. */
#include "base/dice.h"
#include "base/numbers.h"
#include "bench/bench.h"
#include "bench/tcod_peer.h"

#include <stdio.h>

enum { REACH_QUERIES = 4000 };

static void time_set(Bench *bench, const char *group, CourseSet set, int query_count, double target)
{
    char name[128];
    BenchMean mean = {0};
    Course course;
    for (int index = 0; course_open(&course, set, index, 1); index++) {
        snprintf(name, sizeof name, "%s/%s/%s", group, COURSE_SET_NAMES[set], course.name);
        course_free(&course);
        if (!bench_wants(bench, name)) {
            continue;
        }
        course_open(&course, set, index, query_count);
        BenchRow row = {
            name,         TCOD_PATH_PEER, 0, course.query_count, &course, course_run_ours, TCOD_RUN_COURSE,
            course_agrees};
        bench_mean_add(&mean, bench_run(bench, &row));
        course_free(&course);
    }
    snprintf(name, sizeof name, "%s/%s/geometric-mean", group, COURSE_SET_NAMES[set]);
    bench_mean_print(bench, &mean, name, TCOD_PATH_PEER, target);
}

void bench_paths(Bench *bench)
{
    for (int set = 0; set < COURSE_SET_COUNT; set++) {
        time_set(bench, "path", set, 200, 20);
    }
    time_set(bench, "path-first-20", COURSES_MOVING_AI, 20, 5);
}

static void run_our_reach(void *context)
{
    ReachJob *job = context;
    PathFinder *finder = path_finder_new(&job->course.grid);
    bench_require(finder, "out of memory");
    Mover mover = {.mobility = &job->course.mobility, .size = 1};
    job->ours = 0;
    for (int i = 0; i < job->start_count; i++) {
        Reach reach;
        path_reach(finder, &mover, job->starts[i], (Cost)job->budget * COST_STEP, &reach);
        for (int stop = 0; stop < reach.count; stop++) {
            job->ours += reach_digest(reach.stops[stop].floor, reach.stops[stop].cost / COST_STEP);
        }
    }
    path_finder_free(finder);
}

static bool reach_agrees(void *context)
{
    const ReachJob *job = context;
    return !TCOD_RUN_REACH || job->ours == job->theirs;
}

static void time_reach(Bench *bench, int side, int spread, int budget)
{
    char name[128];
    snprintf(name, sizeof name, "reach/budget-%d/map-%d%s", budget, side, spread < side ? "" : "-all-over");
    if (!bench_wants(bench, name)) {
        return;
    }
    FloorId starts[REACH_QUERIES];
    Dice dice = dice_seeded(side, budget);
    int margin = (side - spread) / 2;
    for (int i = 0; i < REACH_QUERIES; i++) {
        starts[i] = (FloorId)dice_between(&dice, margin, margin + spread - 1) * side;
        starts[i] += (FloorId)dice_between(&dice, margin, margin + spread - 1);
    }
    ReachJob job = {.budget = budget, .starts = starts, .start_count = REACH_QUERIES};
    course_patchwork(&job.course, side);
    job.course.mobility.diagonals = false;
    mobility_seal(&job.course.mobility);
    bench_run(bench, &(BenchRow){name, TCOD_REACH_PEER, 4, REACH_QUERIES, &job, run_our_reach, TCOD_RUN_REACH,
                                 reach_agrees});
    course_free(&job.course);
}

/** Starts lie in one part of a map, as in a battle, or all over it. Then most of the largest is new. */
void bench_reach(Bench *bench)
{
    for (int budget = 6; budget <= 12; budget += 6) {
        time_reach(bench, 64, 64, budget);
        time_reach(bench, 256, 256, budget);
        time_reach(bench, GRID_MAX_SIDE, 64, budget);
        time_reach(bench, GRID_MAX_SIDE, GRID_MAX_SIDE, budget);
    }
}
