/** Maps with queries on them, for timing paths from C and from Lua against the same peer. */
#pragma once

#include "path/path.h"

typedef struct Query {
    FloorId from; /**< Courses have one storey, so this is `y * width + x`. */
    FloorId to;
    double optimum; /**< The published length, or 0 where there is none. */
    double ours;    /**< The cost that we found, in steps; negative for no way. */
    double theirs;  /**< The same from the peer; 0 until it has run. */
} Query;

typedef struct Course {
    char name[64];
    Grid grid;
    /** Has heights, low walls and the terrains "grass", "mud" and "scree". Other courses are flat grass. */
    bool rugged;
    Mobility
        mobility; /**< Walks, with diagonals; those terrains cost 1, 2 and 3; the rest are the defaults. */
    Query *queries;
    int query_count;
} Course;

typedef enum CourseSet { COURSES_MOVING_AI, COURSES_FLAT, COURSES_RUGGED, COURSE_SET_COUNT } CourseSet;

extern const char *const COURSE_SET_NAMES[COURSE_SET_COUNT];

/**
 * Makes a set's course number `index`, with at most `query_count` queries of all lengths. False past the
 * last. The Moving AI set is read from the folder that SORTIE_MOVINGAI names, and is empty without it.
 */
bool course_open(Course *course, CourseSet set, int index, int query_count);
void course_free(Course *course);

/** A course with no floors or queries yet. */
void course_init(Course *course, const char *name, int width, int height);

/** Open flat ground with the three terrains strewn evenly over it, and no queries. */
void course_patchwork(Course *course, int side);

bool course_read_moving_ai(Course *course, int index, int query_count);

/** Answers every query with a new finder, into Query.ours. Takes a Course, to serve as BenchRow.ours. */
void course_run_ours(void *context);

/** Whether Query.ours matches each published length and what the peer found. Serves as BenchRow.agree. */
bool course_agrees(void *context);

bool courses_check_all_scenarios(void);
