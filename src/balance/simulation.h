/** Plays a range of seeds on several threads, and hands over the results in seed order. */
#pragma once

#include "balance/row.h"
#include "script/host/profile.h"

#include <stdatomic.h>

typedef struct Played {
    BattleResult result; /**< Its winner is a team of Simulation.script. */
    char *row;           /**< If rows are wanted. */
    char *commentary;    /**< If it is wanted; of a battle that failed, as far as it got. */
    bool failed; /**< Then only the seed and `failure` are set, unless there was no memory even for that. */
    char *failure;
} Played;

typedef struct Simulation {
    Script *script; /**< With the variant applied. For one thread; the others load `mod` for themselves. */
    const char *mod;
    const char *level;
    const Variant *variant;
    int64_t first_seed, last_seed;
    int jobs;
    bool wants_rows;
    bool wants_commentary;
    Profile *profile; /**< Takes the handlers' times, unless it is NULL. */
    /** May be NULL. Once it is not 0 no battle starts, and those that do not end in a second are dropped. */
    const atomic_int *interrupt;
    /** Called by one thread at a time. Returning false stops the run. */
    bool (*take)(void *context, const Played *played);
    void *context;
} Simulation;

bool simulation_run(const Simulation *simulation, Fault *fault);
