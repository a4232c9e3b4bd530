/** The depth sort beside qsort on one key, which is quick but draws some pairs the wrong way round. */
#include "bench/bench.h"
#include "scene/box_scenes.h"

#include <stdio.h>

/** Every frame is a scene of its own, so that every box has moved and no branch can be learned. */
enum { FRAMES = 12 };

typedef struct Keyed {
    int32_t key;
    uint32_t index;
} Keyed;

typedef struct Film {
    size_t count;
    Box *boxes;
    Keyed *keyed;
    DepthSort sort;
} Film;

static void sort_frames(void *context)
{
    Film *film = context;
    for (int frame = 0; frame < FRAMES; frame++) {
        bench_require(depth_sort(&film->sort, film->boxes + frame * film->count, film->count),
                      "out of memory");
    }
}

static int compare_keys(const void *one, const void *other)
{
    return ((const Keyed *)one)->key - ((const Keyed *)other)->key;
}

static void qsort_frames(void *context)
{
    Film *film = context;
    const Box *box = film->boxes;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (uint32_t i = 0; i < film->count; i++, box++) {
            film->keyed[i] = (Keyed){box->least[AXIS_X] + box->least[AXIS_Y] + box->least[AXIS_Z], i};
        }
        qsort(film->keyed, film->count, sizeof *film->keyed, compare_keys);
    }
}

static bool last_frame_is_right(void *context)
{
    const Film *film = context;
    Misorder wrong =
        count_misorder(film->boxes + (FRAMES - 1) * film->count, film->sort.order.items, film->count);
    if (wrong.missing || wrong.outside_cycles) {
        fprintf(stderr, "%zu boxes are missing, and %zu pairs are wrong outside cycles\n", wrong.missing,
                wrong.outside_cycles);
    }
    return !wrong.missing && !wrong.outside_cycles;
}

static void run_row(Bench *bench, const char *name, size_t count, bool ground, double target)
{
    if (!bench_wants(bench, name)) {
        return;
    }
    Film film = {
        .count = count, .boxes = calloc(FRAMES * count, sizeof(Box)), .keyed = calloc(count, sizeof(Keyed))};
    bench_require(film.boxes && film.keyed, "out of memory");
    Dice dice = dice_seeded(count, ground);
    for (int frame = 0; frame < FRAMES; frame++) {
        scatter_boxes(film.boxes + frame * count, count, ground, &dice);
    }
    bench_run(bench, &(BenchRow){.name = name,
                                 .peer = "qsort on one key",
                                 .target = target,
                                 .operations = FRAMES,
                                 .context = &film,
                                 .ours = sort_frames,
                                 .theirs = qsort_frames,
                                 .agree = last_frame_is_right});
    depth_sort_free(&film.sort);
    free(film.boxes);
    free(film.keyed);
}

void bench_depth_sort(Bench *bench)
{
    run_row(bench, "depth sort, 800 moving boxes", 800, false, 1 / 1.25);
    run_row(bench, "depth sort, 10000 moving boxes", 10000, false, 1 / 2.0);
    run_row(bench, "depth sort, 800 boxes with terrain", 800, true, 1 / 1.25);
    run_row(bench, "depth sort, 10000 boxes with terrain", 10000, true, 1 / 2.0);
}
