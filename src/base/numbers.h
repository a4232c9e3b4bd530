/** Small integer helpers. */
#pragma once

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int64_t value, int least, int most)
{
    if (value < least) {
        return least;
    }
    return value > most ? most : (int)value;
}

/** Division that rounds towards minus infinity. The divisor is positive. */
static inline int int_floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}
