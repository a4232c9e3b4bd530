#include "base/dice.h"

Dice dice_seeded(uint64_t seed, uint64_t stream)
{
    Dice mixer = {seed};
    mixer.state = dice_next(&mixer) ^ stream;
    return (Dice){dice_next(&mixer)};
}

int64_t dice_between(Dice *dice, int64_t least, int64_t most)
{
    uint64_t span = (uint64_t)most - (uint64_t)least;
    if (span == 0) {
        return least;
    }
    // Rejection keeps every value equally likely, which a remainder would not.
    int unused_bits = __builtin_clzll(span);
    uint64_t roll = 0;
    do {
        roll = dice_next(dice) >> unused_bits;
    } while (roll > span);
    return (int64_t)((uint64_t)least + roll);
}
