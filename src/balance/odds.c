#include "balance/odds.h"

#include <math.h>

/** 95% of a normal distribution lies within this many deviations of its mean. */
#define Z 1.959963984540054

Estimate odds_of_share(int64_t successes, int64_t trials)
{
    double hits = (double)successes;
    double count = (double)trials;
    double middle = (hits + Z * Z / 2) / (count + Z * Z);
    double spread = Z * sqrt(hits * (count - hits) / count + Z * Z / 4) / (count + Z * Z);
    return (Estimate){hits / count, successes == 0 ? 0 : middle - spread,
                      successes == trials ? 1 : middle + spread};
}

Estimate odds_of_change(int64_t gained, int64_t lost, int64_t pairs)
{
    double net = (double)(gained - lost);
    double count = (double)pairs + 2;
    double spread = Z * sqrt((double)(gained + lost) + 1 - net * net / count) / count;
    return (Estimate){net / (double)pairs, fmax(-1, net / count - spread), fmin(1, net / count + spread)};
}
