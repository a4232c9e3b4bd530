/** The depth sort beside qsort on one key, which is quick but draws some pairs the wrong way round. */
#include "bench/bench.h"
#include "scene/box_scenes.h"

#include <stdio.h>
#include <string.h>

/** Where all move, every frame is a scene of its own, so that no branch can be learned. Where few do, others
 * take over after half a second. */
enum { ALL_MOVING_FRAMES = 12, FEW_MOVING_FRAMES = 60, SPELL = 30, MOVING_PERCENT = 5 };

typedef struct Keyed {
    int32_t key;
    uint32_t index;
} Keyed;

typedef struct Film {
    size_t count;
    int frames;
    Box *boxes;
    Keyed *keyed;
    DepthSort sort;
} Film;

static void sort_frames(void *context)
{
    Film *film = context;
    for (int frame = 0; frame < film->frames; frame++) {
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
    for (int frame = 0; frame < film->frames; frame++) {
        for (uint32_t i = 0; i < film->count; i++, box++) {
            film->keyed[i] = (Keyed){box->least[AXIS_X] + box->least[AXIS_Y] + box->least[AXIS_Z], i};
        }
        qsort(film->keyed, film->count, sizeof *film->keyed, compare_keys);
    }
}

static bool last_frame_is_right(void *context)
{
    const Film *film = context;
    size_t wrong =
        count_wrong_pairs(film->boxes + (film->frames - 1) * film->count, film->count, &film->sort);
    if (wrong) {
        fprintf(stderr, "%zu pairs are the wrong way round\n", wrong);
    }
    return !wrong;
}

static void move_few(Box *boxes, size_t count, int spell, Dice *dice)
{
    memcpy(boxes, boxes - count, count * sizeof *boxes);
    size_t wanted = count * MOVING_PERCENT / 100;
    for (size_t i = spell * count / 2; wanted > 0; i++) {
        if (boxes[i % count].overhang) {
            nudge_box(boxes, count, i % count, dice);
            wanted--;
        }
    }
}

static void run_row(Bench *bench, size_t count, bool ground, bool few_move, double target)
{
    char name[64];
    snprintf(name, sizeof name, "depth sort, %zu %s, %s moving", count, ground ? "with terrain" : "boxes",
             few_move ? "5%" : "all");
    if (!bench_wants(bench, name)) {
        return;
    }
    Film film = {.count = count, .frames = few_move ? FEW_MOVING_FRAMES : ALL_MOVING_FRAMES};
    film.boxes = calloc(film.frames * count, sizeof(Box));
    film.keyed = calloc(count, sizeof(Keyed));
    bench_require(film.boxes && film.keyed, "out of memory");
    Dice dice = dice_seeded(count, ground);
    for (int frame = 0; frame < film.frames; frame++) {
        if (few_move && frame > 0) {
            move_few(film.boxes + frame * count, count, frame / SPELL, &dice);
        } else {
            scatter_boxes(film.boxes + frame * count, count, ground, &dice);
        }
    }
    bench_run(bench, &(BenchRow){.name = name,
                                 .peer = "qsort on one key",
                                 .target = few_move ? 4 * target : target,
                                 .operations = film.frames,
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
    for (int few_move = 0; few_move < 2; few_move++) {
        for (int ground = 0; ground < 2; ground++) {
            run_row(bench, 800, ground, few_move, 1 / 1.25);
            run_row(bench, 10000, ground, few_move, 1 / 2.0);
        }
    }
}
