/** Fields of view beside libtcod's fastest algorithm for each map, which is found by a trial of them all. */
#include "base/dice.h"
#include "base/numbers.h"
#include "bench/bench.h"
#include "sight/view.h"

#include <stdio.h>
#include <time.h>

enum { VIEWS = 2000, VIEWS_CHECKED = 40, VIEWS_TRIED = 200, MOST_SMOKE = 64 * 64 };

typedef struct SightCase {
    const char *name;
    int side, radius, solid_percent;
    bool rugged;
    double target;
} SightCase;

typedef struct SightJob {
    SightCase spec;
    Grid grid;
    Smoke smoke[MOST_SMOKE];
    Space space;
    FloorId starts[VIEWS];
    int algorithm;
} SightJob;

static const Vista *cast(const SightJob *job, Viewer *viewer, int index)
{
    const Vista *view =
        viewer ? viewer_cast(viewer, &job->space, sight_eye(&job->grid, job->starts[index], SIGHT_EYE),
                             job->spec.radius, SIGHT_EYE)
               : NULL;
    bench_require(view != NULL, "out of memory");
    return view;
}

static void run_ours(void *context)
{
    const SightJob *job = context;
    Viewer *viewer = viewer_new(&job->grid);
    for (int i = 0; i < VIEWS; i++) {
        cast(job, viewer, i);
    }
    viewer_free(viewer);
}

/** The peer defines sight differently, so the views are checked against a line to each floor instead. */
static bool agree(void *context)
{
    const SightJob *job = context;
    Viewer *viewer = viewer_new(&job->grid);
    int64_t difference = 0;
    for (int i = 0; i < VIEWS_CHECKED && !difference; i++) {
        const Vista *view = cast(job, viewer, i);
        for (size_t j = 0; j < view->count; j++) {
            for (uint32_t left = view->items[j].bits; left; left &= left - 1) {
                difference += (int64_t)view->items[j].share *
                              (strip_floor(&job->grid, &view->items[j], __builtin_ctz(left)) + 1);
            }
        }
        Eye from = sight_eye(&job->grid, job->starts[i], SIGHT_EYE);
        for (FloorId floor = 0; floor < job->grid.area; floor++) {
            Eye to = sight_eye(&job->grid, floor, SIGHT_EYE);
            if (eyes_apart_squared(from, to) <= (int64_t)job->spec.radius * job->spec.radius) {
                difference -= (int64_t)sight_share(&job->space, from, to, MEDIUM_LIGHT) * (floor + 1);
            }
        }
    }
    viewer_free(viewer);
    if (difference) {
        fprintf(stderr, "%s: a view differs from its lines\n", job->spec.name);
    }
    return !difference;
}

#ifdef HAVE_LIBTCOD

#include <libtcod/fov.h>

static void run_peer(const SightJob *job, int algorithm, int views)
{
    const Grid *grid = &job->grid;
    TCOD_Map *map = TCOD_map_new(grid->width, grid->height);
    bench_require(map != NULL, "out of memory");
    for (FloorId floor = 0; floor < grid->area; floor++) {
        TCOD_map_set_properties(map, grid_x(grid, floor), grid_y(grid, floor), !grid->floors[floor].solid,
                                true);
    }
    for (int i = 0; i < views; i++) {
        TCOD_map_compute_fov(map, grid_x(grid, job->starts[i]), grid_y(grid, job->starts[i]),
                             job->spec.radius, true, (TCOD_fov_algorithm_t)algorithm);
    }
    TCOD_map_delete(map);
}

static void run_theirs(void *context)
{
    SightJob *job = context;
    run_peer(job, job->algorithm, VIEWS);
}

static int fastest_algorithm(const SightJob *job)
{
    int fastest = 0;
    clock_t least = 0;
    for (int turn = 0; turn < 2 * NB_FOV_ALGORITHMS; turn++) {
        clock_t start = clock();
        run_peer(job, turn % NB_FOV_ALGORITHMS, VIEWS_TRIED);
        clock_t taken = clock() - start;
        if (turn == 0 || taken < least) {
            fastest = turn % NB_FOV_ALGORITHMS;
            least = taken;
        }
    }
    return fastest;
}

#endif

/** Rugged ground rolls in terraces four cells wide, with a bank of smoke here and there. */
static void lay_out(SightJob *job)
{
    Fault fault;
    Grid *grid = &job->grid;
    bench_require(grid_init(grid, job->spec.side, job->spec.side, &fault), "out of memory");
    job->space = (Space){grid, job->smoke, 0};
    Dice dice = dice_seeded((uint64_t)job->spec.side, (uint64_t)job->spec.radius);
    for (FloorId floor = 0; floor < grid->area; floor++) {
        Dice patch = dice_seeded((uint64_t)grid_x(grid, floor) / 4, (uint64_t)grid_y(grid, floor) / 4);
        int z = job->spec.rugged ? (int)dice_between(&patch, 0, 3) : 0;
        grid->floors[floor] = (Floor){.z = (int16_t)z,
                                      .present = true,
                                      .solid = dice_between(&dice, 1, 100) <= job->spec.solid_percent};
        if (job->spec.rugged && dice_between(&patch, 1, 20) == 1) {
            job->smoke[job->space.smoke_count++] = (Smoke){floor, z, 50, 0, 100, 0};
        }
    }
    for (int i = 0; i < VIEWS; i += !grid->floors[job->starts[i]].solid) {
        job->starts[i] = (FloorId)dice_between(&dice, 0, grid->area - 1);
    }
}

void bench_sight(Bench *bench)
{
    static const SightCase CASES[] = {
        {"sight/64 open, radius 10", 64, 10, 0, false, 2},
        {"sight/64 walls, radius 10", 64, 10, 15, false, 2},
        {"sight/64 open, radius 30", 64, 30, 0, false, 2},
        {"sight/64 walls, radius 30", 64, 30, 15, false, 2},
        {"sight/256 open, radius 10", 256, 10, 0, false, 10},
        {"sight/256 walls, radius 10", 256, 10, 15, false, 10},
        {"sight/256 walls, radius 30", 256, 30, 15, false, 10},
        {"sight/64 heights and smoke, radius 10", 64, 10, 15, true, 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (!bench_wants(bench, CASES[i].name)) {
            continue;
        }
        SightJob *job = calloc(1, sizeof *job);
        if (!job) {
            abort();
        }
        job->spec = CASES[i];
        lay_out(job);
        BenchRow row = {CASES[i].name, "libtcod's fastest", CASES[i].target, VIEWS, job, run_ours, NULL,
                        agree};
#ifdef HAVE_LIBTCOD
        job->algorithm = fastest_algorithm(job);
        row.theirs = run_theirs;
#endif
        bench_run(bench, &row);
        grid_free(&job->grid);
        free(job);
    }
}
