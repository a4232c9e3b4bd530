/** Lets a search try four moves on the lowest storey without asking which are open: the others go nowhere. */
#pragma once

#include "path/chart.h"

enum { SETS_OF_FOUR = 1 << SIDE_COUNT };

typedef struct Strides {
    int64_t offsets[2][SETS_OF_FOUR][SIDE_COUNT];
} Strides;

static inline void strides_init(Strides *strides, const Chart *chart)
{
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        for (int set = 0; set < SETS_OF_FOUR; set++) {
            for (int i = 0; i < SIDE_COUNT; i++) {
                strides->offsets[diagonal][set][i] =
                    set >> i & 1 ? chart->offsets[diagonal * SIDE_COUNT + i] : 0;
            }
        }
    }
}

/** The offsets of the four straight or diagonal moves, with 0 for those not among `moves`. */
static inline const int64_t *strides_for(const Strides *strides, uint8_t moves, bool diagonal)
{
    return strides->offsets[diagonal][diagonal ? moves / SETS_OF_FOUR : moves % SETS_OF_FOUR];
}
