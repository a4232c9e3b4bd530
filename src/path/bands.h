/** A rough priority queue: a ring of lists, each for a band of keys. It serves searches that may repeat a
 * node. */
#pragma once

#include "base/vec.h"

#include <stdint.h>

enum { BANDS = 128 };

typedef struct Waiting {
    int32_t node;
    uint32_t mark; /**< The low bits of the node's mark. If they have changed, a better way has been found. */
} Waiting;

typedef VEC(Waiting) Band;

/** A zeroed one is empty. */
typedef struct Bands {
    Band ring[BANDS];
    Band wave; /**< What was taken last. */
} Bands;

static inline Band *bands_at(Bands *bands, uint64_t index)
{
    return &bands->ring[index % BANDS];
}

/** Moves the first list from `*index` on that holds anything to `wave`, and the index to it. False if none
 * does. */
static inline bool bands_take(Bands *bands, int64_t *index)
{
    for (int64_t end = *index + BANDS; *index < end; ++*index) {
        Band *band = bands_at(bands, *index);
        if (band->count) {
            Band taken = *band;
            *band = (Band){bands->wave.items, 0, bands->wave.capacity};
            bands->wave = taken;
            return true;
        }
    }
    return false;
}

static inline void bands_empty(Bands *bands)
{
    for (int i = 0; i < BANDS; i++) {
        bands->ring[i].count = 0;
    }
}

static inline void bands_free(Bands *bands)
{
    for (int i = 0; i < BANDS; i++) {
        VEC_FREE(&bands->ring[i]);
    }
    VEC_FREE(&bands->wave);
}
