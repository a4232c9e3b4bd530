/** The arithmetic of shares, which walked lines and whole views must round alike. */
#pragma once

#include "base/numbers.h"
#include "sight/line.h"

static inline Share share_through(Share share, int percent)
{
    return (share * percent + 99) / 100;
}

/** The percent that gets through smoke, of which `at_full_density` would. */
static inline int smoke_passes(const Smoke *smoke, int at_full_density)
{
    return 100 - (100 - at_full_density) * int_min(smoke->density, 100) / 100;
}

static inline int smoke_top(const Smoke *smoke)
{
    return (smoke->z + SMOKE_STEPS) * SIGHT_STEP;
}

/** A share is always multiplied up from the same end of its line, so that it is rounded the same from both.
 */
static inline bool line_runs_backwards(int dx, int dy)
{
    return dy ? dy < 0 : dx < 0;
}
