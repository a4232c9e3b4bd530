/** The rows of any number of files, merged by level and variant. */
#pragma once

#include "balance/ledger.h"

#include <stdio.h>

enum { MAX_SERIES = 1024, MAX_ROW_SIZE = 16 << 20 };

/** What is kept of each row. */
typedef struct Bout {
    int64_t seed;
    uint64_t hash;
    const char *winner; /**< A key of Series.teams, or NULL for a draw. */
    int turns;
    Origin origin;
} Bout;

/** The battles of one variant on one level. */
typedef struct Series {
    const char *level;
    const char *variant;
    json_t *first_row;
    Origin origin;
    VEC(Bout) bouts;
    json_t *by_seed; /**< Positions in `bouts`. */
    json_t *teams;   /**< Shaped as in a row, with sums for counts. */
    double actions;
    Sketch *sketch;           /**< NULL where the rows have no map. */
    double *heat[HEAT_KINDS]; /**< By square. */
} Series;

/** A zeroed one is empty. */
typedef struct Digest {
    VEC(Series *) series; /**< In the order first met. */
    int64_t battles;
    int64_t repeats;   /**< Rows left out because their seed had been seen. */
    int64_t cut_lines; /**< Last lines left out because they were cut short. */
    Arena arena;
} Digest;

/** Adds a file's rows. `name` must outlive the digest. A last line that was cut short is told to `warnings`.
 */
bool digest_read(Digest *digest, FILE *file, const char *name, FILE *warnings, Fault *fault);

/** Adds one row. A fault does not say where it is, and leaves the digest fit only to be freed. */
bool digest_add(Digest *digest, json_t *row, Origin origin, Fault *fault);

/** NULL where that seed was not played. */
const Bout *series_bout(const Series *series, int64_t seed);

void digest_free(Digest *digest);
