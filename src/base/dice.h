/** A seeded random generator (SplitMix64) that rolls the same on every machine. */
#pragma once

#include <stdint.h>

typedef struct Dice {
    uint64_t state;
} Dice;

/** Dice for one purpose. Different streams of one seed are unrelated. */
Dice dice_seeded(uint64_t seed, uint64_t stream);

static inline uint64_t dice_next(Dice *dice)
{
    dice->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = dice->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/** A whole number from `least` to `most`, each equally likely. */
int64_t dice_between(Dice *dice, int64_t least, int64_t most);

/** Folds a value into a signature, which tells whether anything that went into it has changed. */
static inline uint64_t dice_mix(uint64_t signature, uint64_t value)
{
    return dice_next(&(Dice){signature + value});
}
