/** Plays random games over levels and seeds, on several threads. The results are the same for any number. */
#pragma once

#include "soak/trial.h"

typedef struct SoakLevel {
    const Level *level;
    int64_t games, commands, failures;
} SoakLevel;

/** One fault, and the first game that met it. */
typedef struct Finding {
    Signature signature;
    size_t level; /**< Indexes Soak.levels. */
    int64_t seed;
    int64_t games;
    char *message;
} Finding;

typedef struct Soak {
    Script *script; /**< For one of the threads; the others load `mod` for themselves. */
    const char *mod;
    int64_t first_seed, last_seed;
    int commands; /**< A game stops after this many. */
    int jobs;
    VEC(SoakLevel) levels;
    VEC(Finding) findings; /**< By level, then seed. */
} Soak;

/** Adds the level of that name, or with NULL every level that needs no party to arrive. */
bool soak_add_levels(Soak *soak, const char *name, Fault *fault);

bool soak_run(Soak *soak, Fault *fault);

/** Plays the finding's game again, shrinks it, and writes the fault and a test. */
void soak_explain(const Soak *soak, const Finding *finding, FILE *messages, FILE *tests);

void soak_free(Soak *soak);
