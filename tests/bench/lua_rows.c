/** The engine as a script meets it: `map:path`, and a command with its undo. */
#include "base/numbers.h"
#include "bench/bench.h"
#include "bench/lua_jobs.h"
#include "bench/tcod_peer.h"

#include <stdio.h>

enum { PATH_QUERIES = 200, COMMANDS = 20000 };

/** The target of 200,000 a second. */
#define COMMAND_BASELINE 5000.0

#define JOBS BENCH_FOLDER "/lua_rows.lua"

static void push_rows(lua_State *lua, const Grid *grid, bool of_heights)
{
    char row[GRID_MAX_SIDE];
    lua_newtable(lua);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const Floor *floor = &grid->floors[y * grid->width + x];
            row[x] = (char)(floor->solid ? '#' : grid->terrain_names[floor->terrain][0]);
            row[x] = (char)(of_heights ? "0123456789abcdefghijklmnopqrstuvwxyz"[floor->z] : row[x]);
        }
        lua_pushlstring(lua, row, grid->width);
        list_append(lua);
    }
}

static void push_walls(lua_State *lua, const Grid *grid)
{
    lua_newtable(lua);
    for (int i = 0; i < grid->area * SIDE_COUNT; i++) {
        if (grid->floors[i / SIDE_COUNT].walls[i % SIDE_COUNT]) {
            push_place(lua, place_of(grid, i / SIDE_COUNT));
            set_text(lua, "side", SIDE_NAMES[i % SIDE_COUNT]);
            list_append(lua);
        }
    }
}

static void push_queries(lua_State *lua, const Course *course)
{
    const Grid *grid = &course->grid;
    lua_newtable(lua);
    for (const Query *query = course->queries; query < course->queries + course->query_count; query++) {
        const int ends[] = {grid_x(grid, query->from), grid_y(grid, query->from), grid_x(grid, query->to),
                            grid_y(grid, query->to)};
        lua_newtable(lua);
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            lua_pushinteger(lua, ends[i]);
            list_append(lua);
        }
        list_append(lua);
    }
}

/** It starts with the course, so that it can also be given to the peer. */
typedef struct PathJob {
    Course course;
    lua_State *lua;
} PathJob;

enum { ROWS = 2, HEIGHTS, WALLS, QUERIES };

static void run_paths(void *context)
{
    PathJob *job = context;
    lua_State *lua = job->lua;
    for (int argument = ROWS; argument <= WALLS; argument++) {
        lua_pushvalue(lua, argument);
    }
    run_job(lua, "new_map", 3);
    lua_pushvalue(lua, QUERIES);
    run_job(lua, "paths", 2);
    for (int i = 0; i < job->course.query_count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        job->course.queries[i].ours = lua_tonumber(lua, -1);
    }
    lua_settop(lua, QUERIES);
}

static BenchTimes time_paths(Bench *bench, const char *name, PathJob *job)
{
    Script *script = open_jobs(JOBS);
    lua_State *lua = job->lua = script->lua;
    push_rows(lua, &job->course.grid, false);
    if (job->course.rugged) {
        push_rows(lua, &job->course.grid, true);
    } else {
        lua_pushnil(lua);
    }
    push_walls(lua, &job->course.grid);
    push_queries(lua, &job->course);
    BenchTimes times = bench_run(bench, &(BenchRow){name, TCOD_PATH_PEER, 0, job->course.query_count, job,
                                                    run_paths, TCOD_RUN_COURSE, course_agrees});
    script_free(script);
    return times;
}

void bench_lua_paths(Bench *bench)
{
    char name[128];
    for (int set = 0; set < COURSE_SET_COUNT; set++) {
        BenchMean mean = {0};
        PathJob job;
        for (int index = 0; course_open(&job.course, set, index, PATH_QUERIES); index++) {
            snprintf(name, sizeof name, "lua-path/%s/%s", COURSE_SET_NAMES[set], job.course.name);
            if (bench_wants(bench, name)) {
                bench_mean_add(&mean, time_paths(bench, name, &job));
            }
            course_free(&job.course);
        }
        snprintf(name, sizeof name, "lua-path/%s/geometric-mean", COURSE_SET_NAMES[set]);
        bench_mean_print(bench, &mean, name, TCOD_PATH_PEER, 14);
    }
}

typedef struct CommandJob {
    lua_State *lua;
    const char *verb;
    int count;
    bool succeeded;
} CommandJob;

enum { GAME = 2 };

static void run_commands(void *context)
{
    CommandJob *job = context;
    lua_pushvalue(job->lua, GAME);
    lua_pushinteger(job->lua, job->count);
    run_job(job->lua, job->verb, 2);
    job->succeeded = lua_toboolean(job->lua, -1);
    lua_settop(job->lua, GAME);
}

static bool job_succeeded(void *context)
{
    return ((const CommandJob *)context)->succeeded;
}

/** The target is 3% of a tick. */
static void time_ticks(Bench *bench, const char *name, int spacing)
{
    enum { TICKS = 300, BASELINE = 1000000 };
    if (!bench_wants(bench, name)) {
        return;
    }
    Script *script = open_jobs(JOBS);
    CommandJob job = {.lua = script->lua, .verb = "ticks", .count = TICKS};
    lua_pushinteger(job.lua, spacing);
    run_job(job.lua, "new_crowd", 1);
    bench_run_against(
        bench, &(BenchRow){name, "1 ms a tick", 1, TICKS, &job, run_commands, NULL, job_succeeded}, BASELINE);
    script_free(script);
}

void bench_lua_commands(Bench *bench)
{
    time_ticks(bench, "explore-tick/spread", 16);
    time_ticks(bench, "explore-tick/crowded", 2);
    static const char *const VERBS[] = {"move", "use", "wall"};
    static const int SIDES[] = {24, 256, GRID_MAX_SIDE};
    for (size_t i = 0; i < COUNT_OF(VERBS) * COUNT_OF(SIDES); i++) {
        char name[128];
        int side = SIDES[i % COUNT_OF(SIDES)];
        CommandJob job = {.verb = VERBS[i / COUNT_OF(SIDES)], .count = COMMANDS};
        snprintf(name, sizeof name, "lua-%s-and-undo/map-%d", job.verb, side);
        if (!bench_wants(bench, name)) {
            continue;
        }
        Script *script = open_jobs(JOBS);
        job.lua = script->lua;
        lua_pushinteger(job.lua, side);
        run_job(job.lua, "new_game", 1);
        bench_run_against(
            bench,
            &(BenchRow){name, "200,000 a second", 1, COMMANDS, &job, run_commands, NULL, job_succeeded},
            COMMAND_BASELINE);
        script_free(script);
    }
}
