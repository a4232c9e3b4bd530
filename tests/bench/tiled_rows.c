/** The real `sortie` on Tiled maps, from the start of its process to the end, beside tmxrasterizer. */
#include "base/dice.h"
#include "base/numbers.h"
#include "bench/bench.h"
#include "content/image.h"

#include <stdio.h>
#include <stdlib.h>

#define IN_SCRATCH "cd '" BENCH_SCRATCH "' && "
#define OURS IN_SCRATCH "exec '" BENCH_SORTIE "' "
#define THEIRS IN_SCRATCH "export QT_QPA_PLATFORM=offscreen && exec 2>/dev/null tmxrasterizer "

enum { TOLERANCE = 4, LEAST_PERCENT_ALIKE = 98 };

typedef struct Job {
    const char *name;
    int side;
    bool draws;
} Job;

static bool succeeds(const char *command)
{
    return system(command) == 0; // NOLINT(cert-env33-c): the commands are fixed.
}

/** Ground of four kinds, with a wall on one cell in eight. */
static void write_map(int side)
{
    FILE *out = fopen(BENCH_SCRATCH "/bench.tmx", "w");
    bench_require(out, "cannot write a map");
    fprintf(out,
            "<map orientation='isometric' width='%d' height='%d' tilewidth='52' tileheight='26'>"
            "<tileset firstgid='1' source='" BENCH_FOLDER "/../../data/examples/hut/tiles.tsx'/>",
            side, side);
    Dice dice = {0};
    for (int layer = 0; layer < 2; layer++) {
        fprintf(out, "<layer name='L' width='%d' height='%d'><data encoding='csv'>", side, side);
        for (int i = 0; i < side * side; i++) {
            bool is_empty = layer == 1 && dice_between(&dice, 0, 7) > 0;
            fprintf(out, "%s%d", i ? "," : "", is_empty ? 0 : 4 * layer + (int)dice_between(&dice, 1, 4));
        }
        fputs("</data></layer>", out);
    }
    fputs("</map>", out);
    bench_require(fclose(out) == 0 && succeeds(IN_SCRATCH "echo 'sortie.load_map \"bench.tmx\"' >load.lua"),
                  "cannot write a map");
}

static void run_ours(void *context)
{
    const Job *job = context;
    bench_require(succeeds(job->draws ? OURS "render bench.tmx -o ours.png" : OURS "run load.lua"),
                  "sortie failed on a map");
}

static void run_theirs(void *context)
{
    const Job *job = context;
    bench_require(succeeds(job->draws ? THEIRS "bench.tmx theirs.png"
                                      : THEIRS "--size 16 --hide-layer L bench.tmx theirs.png"),
                  "tmxrasterizer is there, but failed on a map");
}

static bool channels_alike(int a, int a_alpha, int b, int b_alpha)
{
    return abs(a * a_alpha - b * b_alpha) <= TOLERANCE * UINT8_MAX;
}

static bool pictures_agree(void *context)
{
    (void)context;
    Fault fault;
    Image ours = {0};
    Image theirs = {0};
    Folder *scratch = folder_open(BENCH_SCRATCH, &fault);
    bool loaded = scratch && image_load(&ours, scratch, "ours.png", &fault) &&
                  image_load(&theirs, scratch, "theirs.png", &fault);
    bench_require(loaded, fault.text);
    int64_t painted = 0;
    int64_t alike = 0;
    for (int i = 0;
         ours.width == theirs.width && ours.height == theirs.height && i < ours.width * ours.height; i++) {
        Color a = ours.pixels[i];
        Color b = theirs.pixels[i];
        painted += a.a || b.a;
        alike += (a.a || b.a) && abs(a.a - b.a) <= TOLERANCE && channels_alike(a.r, a.a, b.r, b.a) &&
                 channels_alike(a.g, a.a, b.g, b.a) && channels_alike(a.b, a.a, b.b, b.a);
    }
    image_free(&ours);
    image_free(&theirs);
    folder_close(scratch);
    return painted > 0 && alike * 100 >= painted * LEAST_PERCENT_ALIKE;
}

void bench_tiled(Bench *bench)
{
    Job jobs[] = {
        {"tiled: load 205x205", 205, false},        {"tiled: load 648x648", 648, false},
        {"tiled: load 2048x2048", 2048, false},     {"tiled: load and render 13x13", 13, true},
        {"tiled: load and render 40x40", 40, true}, {"tiled: load and render 128x128", 128, true},
    };
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        if (!bench_wants(bench, jobs[i].name)) {
            continue;
        }
        bool has_peer = succeeds("command -v tmxrasterizer >/dev/null");
        write_map(jobs[i].side);
        bench_run(bench, &(BenchRow){.name = jobs[i].name,
                                     .peer = "tmxrasterizer",
                                     .target = 2,
                                     .operations = 1,
                                     .context = &jobs[i],
                                     .ours = run_ours,
                                     .theirs = has_peer ? run_theirs : NULL,
                                     .agree = has_peer && jobs[i].draws ? pictures_agree : NULL});
    }
}
