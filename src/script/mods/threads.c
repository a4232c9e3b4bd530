#include "script/mods/threads.h"

#include "script/host/host.h"

#include <pthread.h>
#include <stdlib.h>

enum { STACK_SIZE = 8 << 20 };

/** The first load has said all that there is to say. */
static void ignore_message(void *context, const char *message, bool is_warning)
{
    (void)context, (void)message, (void)is_warning;
}

/**
 * Collecting by generations spares marking the mod again and again. It is not the rule, since a game that a
 * script drops would wait long to be freed, and here C closes each one.
 */
static bool work_on(const SharedWork *shared, Script *script, Fault *fault)
{
    lua_gc(script->lua, LUA_GCGEN, 0, 0);
    bool done = shared->work(shared->context, script, fault);
    lua_gc(script->lua, LUA_GCINC, 0, 0, 0);
    return done;
}

static void *load_and_work(void *context)
{
    const SharedWork *shared = context;
    Fault fault;
    Script *script = script_load(shared->mod, (Reporter){NULL, ignore_message});
    if (script && script_rules(script)->content_hash == script_rules(shared->script)->content_hash) {
        work_on(shared, script, &fault);
    }
    script_free(script);
    return NULL;
}

bool script_work_on_threads(SharedWork shared, Fault *fault)
{
    pthread_t *threads = calloc(shared.jobs, sizeof *threads);
    pthread_attr_t attributes;
    if (!threads || pthread_attr_init(&attributes) != 0) {
        free(threads);
        return fault_out_of_memory(fault);
    }
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    while (started + 1 < shared.jobs &&
           pthread_create(&threads[started], &attributes, load_and_work, &shared) == 0) {
        started++;
    }
    bool done = work_on(&shared, shared.script, fault);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    pthread_attr_destroy(&attributes);
    free(threads);
    return done;
}
