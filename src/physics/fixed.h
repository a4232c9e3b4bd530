/** Lengths and speeds in fixed point. Only integers are used, so every machine gets the same answers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FIX_CELL = 1 << 16,
    FIX_STEP = FIX_CELL * 7 / 32, /**< A height step, in the proportion that the picture has. */
    TICKS_PER_SECOND = 30,
    FIX_GRAVITY = FIX_CELL / 64, /**< Speeds are per tick, and this is what a tick adds. */
    FIX_TOP_SPEED = FIX_CELL,    /**< Along each axis. */
};

enum { FIX_X, FIX_Y, FIX_Z, FIX_AXES };

/** Cell (0, 0) runs from 0 to FIX_CELL on x and y. */
typedef union Fix3 {
    struct {
        int32_t x, y, z;
    };
    int32_t on[FIX_AXES];
} Fix3;

static inline Fix3 fix3(int32_t x, int32_t y, int32_t z)
{
    return (Fix3){.on = {x, y, z}};
}

static inline Fix3 fix3_add(Fix3 a, Fix3 b)
{
    return fix3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Fix3 fix3_sub(Fix3 a, Fix3 b)
{
    return fix3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline int64_t fix3_dot(Fix3 a, Fix3 b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

/** Rounds towards zero, so that mirrored throws stay mirrored. */
static inline Fix3 fix3_scale(Fix3 a, int64_t times, int64_t over)
{
    return fix3((int32_t)(a.x * times / over), (int32_t)(a.y * times / over), (int32_t)(a.z * times / over));
}

static inline bool fix3_equal(Fix3 a, Fix3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/** The middle of a cell, at a height in steps. */
static inline Fix3 fix3_of_cell(int x, int y, int z)
{
    return fix3(x * FIX_CELL + FIX_CELL / 2, y * FIX_CELL + FIX_CELL / 2, z * FIX_STEP);
}

/** The square root, rounded up. */
int32_t fix_root(int64_t square);

static inline int32_t fix3_length(Fix3 a)
{
    return fix_root(fix3_dot(a, a));
}

/** In the same direction with another length. Zero stays zero. */
Fix3 fix3_resize(Fix3 a, int32_t length);

/** With each part brought within `most` of zero. */
Fix3 fix3_limit(Fix3 a, int32_t most);
