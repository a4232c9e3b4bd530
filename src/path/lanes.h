/** Eight small numbers, which any processor with vectors takes at once, and squares of eight such rows. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 8 };

typedef int16_t Lanes __attribute__((vector_size(16)));
typedef int64_t LaneHalves __attribute__((vector_size(16)));

static inline Lanes lanes_load(const int16_t *from)
{
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void lanes_store(int16_t *to, Lanes lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

static inline Lanes lanes_all(int value)
{
    return (Lanes){0} + (int16_t)value;
}

/** One instruction. GCC makes it of a loop, and Clang of none. */
static inline Lanes lanes_max(Lanes one, Lanes other)
{
#ifdef __clang__
    return __builtin_elementwise_max(one, other);
#else
    int16_t ones[LANES];
    int16_t others[LANES];
    lanes_store(ones, one);
    lanes_store(others, other);
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        ones[i] = ones[i] > others[i] ? ones[i] : others[i];
    }
    return lanes_load(ones);
#endif
}

static inline Lanes lanes_min(Lanes one, Lanes other)
{
    return ~lanes_max(~one, ~other);
}

static inline bool lanes_any(Lanes lanes)
{
    return ((LaneHalves)lanes)[0] | ((LaneHalves)lanes)[1];
}

/** Each lane gets the value of the one before it, and the first gets 0. */
static inline Lanes lanes_from_before(Lanes lanes)
{
    return __builtin_shufflevector(lanes, (Lanes){0}, 8, 0, 1, 2, 3, 4, 5, 6);
}

static inline Lanes lanes_from_after(Lanes lanes)
{
    return __builtin_shufflevector(lanes, (Lanes){0}, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** Takes lanes from the first halves of two rows in turns. */
static inline Lanes lanes_zip_first(Lanes one, Lanes other)
{
    return __builtin_shufflevector(one, other, 0, 8, 1, 9, 2, 10, 3, 11);
}

static inline Lanes lanes_zip_second(Lanes one, Lanes other)
{
    return __builtin_shufflevector(one, other, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Two rows in one: the first's greatest is among the even lanes, and the second's among the odd. */
static inline Lanes lanes_fold(Lanes one, Lanes other)
{
    return lanes_max(lanes_zip_first(one, other), lanes_zip_second(one, other));
}

/** The greatest of each of eight rows. */
static inline Lanes lanes_greatest(const Lanes rows[LANES])
{
    return lanes_fold(lanes_fold(lanes_fold(rows[0], rows[4]), lanes_fold(rows[2], rows[6])),
                      lanes_fold(lanes_fold(rows[1], rows[5]), lanes_fold(rows[3], rows[7])));
}

typedef struct Square {
    Lanes rows[LANES];
} Square;

static inline Square square_riffle(Square square)
{
    Square riffled;
#pragma GCC unroll 4
    for (int i = 0; i < LANES / 2; i++) {
        riffled.rows[2 * i] = lanes_zip_first(square.rows[i], square.rows[i + LANES / 2]);
        riffled.rows[2 * i + 1] = lanes_zip_second(square.rows[i], square.rows[i + LANES / 2]);
    }
    return riffled;
}

/** Makes its columns its rows. */
static inline Square square_transpose(Square square)
{
    return square_riffle(square_riffle(square_riffle(square)));
}
