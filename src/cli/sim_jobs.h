/** Plays a range of seeds on several threads, and hands over the results in seed order. */
#pragma once

#include "script/script.h"

typedef struct BattleResult {
    int64_t seed;
    bool failed; /**< Then only `failure` is set, unless there was no memory even for that. */
    char *failure;
    const char *winner; /**< NULL for a draw. */
    int turns;
    int actions;
    GameHash hash;
} BattleResult;

typedef struct Simulation {
    Script *script; /**< For one of the threads; the others load `mod` for themselves. */
    const char *mod;
    const char *level;
    int64_t first_seed, last_seed;
    int jobs;
    /** Called by one thread at a time. Returning false stops the run. */
    bool (*take)(void *context, const BattleResult *result);
    void *context;
} Simulation;

bool simulation_run(const Simulation *simulation, Fault *fault);
