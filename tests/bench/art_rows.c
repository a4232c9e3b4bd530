/** Baking with nothing cached. Sprites are baked when first shown, so each must fit well within a frame. */
#include "art/art.h"
#include "base/numbers.h"
#include "bench/bench.h"

#include <stdlib.h>

enum { HEADINGS = 8, CARD_PORTRAIT = 104 };

static const double FRAME_NANOSECONDS = 1e9 / 60;

typedef struct Sitter {
    const Folder *assets;
    Costume costume;
    bool failed;
} Sitter;

static void bake_walk(void *context)
{
    Sitter *sitter = context;
    Fault fault;
    Art *art = art_new(&sitter->assets, 1, &fault);
    bench_require(art, fault.text);
    for (int i = 0; i < HEADINGS * art_frame_count(POSE_WALK); i++) {
        sitter->failed |=
            !art_model(art, sitter->costume, i % HEADINGS, POSE_WALK, i / HEADINGS, &fault) ||
            !art_posed_shadow(art, sitter->costume, i % HEADINGS, POSE_WALK, i / HEADINGS, &fault);
    }
    art_free(art);
}

static void bake_portrait(void *context)
{
    Sitter *sitter = context;
    Fault fault;
    Art *art = art_new(&sitter->assets, 1, &fault);
    sitter->failed |= !art || !art_portrait(art, sitter->costume, CARD_PORTRAIT, &fault);
    art_free(art);
}

/** All that a first start does but open a window, and the writing of a picture besides. */
static void show_first_level(void *context)
{
    const char *command = "exec '" BENCH_SORTIE "' render -o '" BENCH_SCRATCH "/first.png'";
    ((Sitter *)context)->failed |= system(command) != 0; // NOLINT(cert-env33-c): the command is fixed.
}

static bool all_baked(void *context)
{
    return !((const Sitter *)context)->failed;
}

void bench_art(Bench *bench)
{
    Fault fault;
    Folder *assets = folder_open_engine("assets", &fault);
    bench_require(assets, fault.text);
    Sitter knight = {assets, {.model = "knight", .scale = 1, .build = BUILD_FIGURE}, false};
    Sitter golem = {assets, {.model = "golem", .scale = 2, .build = BUILD_FIGURE}, false};
    int sprites = HEADINGS * art_frame_count(POSE_WALK);
    const char *peer = "a frame at 60 a second";
    BenchRow rows[] = {
        {"bake: a unit and its shadow", peer, 20, sprites, &knight, bake_walk, NULL, all_baked},
        {"bake: a 2x2 unit and its shadow", peer, 8, sprites, &golem, bake_walk, NULL, all_baked},
        {"bake: a portrait, loading included", peer, 2, 1, &knight, bake_portrait, NULL, all_baked},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        bench_run_against(bench, &rows[i], FRAME_NANOSECONDS);
    }
    BenchRow start = {"bake: from the start to a level's picture",
                      "two seconds",
                      4,
                      1,
                      &(Sitter){0},
                      show_first_level,
                      NULL,
                      all_baked};
    bench_run_against(bench, &start, 2e9);
    folder_close(assets);
}
