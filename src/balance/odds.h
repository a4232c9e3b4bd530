/** Estimates with 95% confidence intervals. */
#pragma once

#include <stdint.h>

typedef struct Estimate {
    double value, least, most;
} Estimate;

/** A share of at least one trial, with Wilson's score interval. */
Estimate odds_of_share(int64_t successes, int64_t trials);

/**
 * The change in a share between two runs of the same trials, of which `gained` succeeded only in the second
 * and `lost` only in the first. The interval is Agresti and Min's for matched pairs.
 */
Estimate odds_of_change(int64_t gained, int64_t lost, int64_t pairs);
