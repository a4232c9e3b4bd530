/** libtcod as the peer of paths and reach. Where it is not installed, the functions here are NULL. */
#pragma once

#include "bench/courses.h"

#define TCOD_PATH_PEER "libtcod A*"
#define TCOD_REACH_PEER "libtcod Dijkstra"

/** Queries for reach in four directions, with the sum of every stop's cell and cost as their answer. */
typedef struct ReachJob {
    Course course;
    int budget;
    const FloorId *starts;
    int start_count;
    int64_t ours;
    int64_t theirs;
} ReachJob;

static inline int64_t reach_digest(FloorId cell, int64_t steps)
{
    return (cell + INT64_C(1)) * (steps + 1);
}

/** Answers every query of a Course, into Query.theirs. Serves as BenchRow.theirs. */
extern void (*const TCOD_RUN_COURSE)(void *course);

extern void (*const TCOD_RUN_REACH)(void *job);
