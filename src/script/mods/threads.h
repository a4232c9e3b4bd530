/** One job on several threads, each with a copy of the mod of its own. */
#pragma once

#include "script/script.h"

typedef struct SharedWork {
    Script *script; /**< For the calling thread. The others load `mod` for themselves. */
    const char *mod;
    int jobs;
    /** Takes shares of the job until none is left, since a thread that cannot start or load never calls it.
     */
    bool (*work)(void *context, Script *script, Fault *fault);
    void *context;
} SharedWork;

/** Returns when every thread is done, with the result of the calling thread's work. */
bool script_work_on_threads(SharedWork shared, Fault *fault);
