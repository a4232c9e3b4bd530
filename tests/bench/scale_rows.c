/** Whether a job's time follows the job, and not the size of the battle or the length of its history. */
#include "bench/bench.h"
#include "bench/lua_jobs.h"

typedef struct ScaleJob {
    lua_State *lua;
    bool failed;
} ScaleJob;

enum { LARGE = 2, SMALL };

static void run_size(ScaleJob *job, int size)
{
    Fault fault;
    lua_pushvalue(job->lua, size);
    bench_require(sandbox_call(job->lua, 0, 1, &fault), fault.text);
    job->failed |= !lua_toboolean(job->lua, -1);
    lua_settop(job->lua, SMALL);
}

static void run_large(void *context)
{
    run_size(context, LARGE);
}

static void run_small(void *context)
{
    run_size(context, SMALL);
}

static bool none_failed(void *context)
{
    return !((const ScaleJob *)context)->failed;
}

#define SMALLER_BATTLE "the same with 200 units on 320x320"
#define SHORTER_GAME "the same after a tenth as many"

void bench_scale(Bench *bench)
{
    /** A target near 0.1 allows the time to grow in step, and one near 1 allows it no growth. */
    static const BenchRow ROWS[] = {
        {"scale/2000-units/start", SMALLER_BATTLE, 0.04, .operations = 1},
        {"scale/2000-units/save-and-load", SMALLER_BATTLE, 0.05, .operations = 1},
        {"scale/2000-units/move", SMALLER_BATTLE, 0.5, .operations = 100},
        {"scale/2000-units/turn", SMALLER_BATTLE, 0.1, .operations = 100},
        {"scale/2000-units-fog/move", SMALLER_BATTLE, 0.05, .operations = 100},
        {"scale/2000-units-fog/smoke", SMALLER_BATTLE, 0.05, .operations = 100},
        {"scale/2000-units-fog/turn", SMALLER_BATTLE, 0.05, .operations = 100},
        {"scale/100000-commands/play", SHORTER_GAME, 0.08, .operations = 1},
        {"scale/100000-commands/autosave", SHORTER_GAME, 0.05, .operations = 10},
        {"scale/100000-commands/load", SHORTER_GAME, 0.08, .operations = 1},
        {"scale/100000-commands/replay", SHORTER_GAME, 0.08, .operations = 1},
        {"scale/108000-ticks/load", SHORTER_GAME, 0.1, .operations = 1},
        {"scale/108000-ticks/load-and-restart", SHORTER_GAME, 0.1, .operations = 1},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (!bench_wants(bench, ROWS[i].name)) {
            continue;
        }
        Script *script = open_jobs(BENCH_FOLDER "/scale_rows.lua");
        ScaleJob job = {.lua = script->lua};
        for (int size = LARGE; size <= SMALL; size++) {
            lua_pushstring(job.lua, ROWS[i].name);
            lua_pushboolean(job.lua, size == LARGE);
            lua_pushinteger(job.lua, ROWS[i].operations);
            run_job(job.lua, "prepare", 3);
        }
        bench_run(bench, &(BenchRow){ROWS[i].name, ROWS[i].peer, ROWS[i].target, ROWS[i].operations, &job,
                                     run_large, run_small, none_failed});
        script_free(script);
    }
}
