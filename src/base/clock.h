#pragma once

#include <time.h>

/** From any start, on a clock that nobody sets. The rules never read it. */
static inline double steady_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
