/**
 * The pruning of jump point search (Harabor and Grastien), read off the masks of moves so that it holds among
 * walls, cliffs and units too. On even ground many paths cost the same, and only those that take their
 * diagonals first need be tried. A straight step is left out only where another way is strictly cheaper, and
 * a diagonal one only where a way as cheap ends on a straight step, so every node keeps a cheapest way in.
 */
#pragma once

#include "path/chart.h"

/** Straight on and, after a diagonal, its two sides. */
static inline Moves canon_natural(unsigned direction)
{
    static const uint8_t NATURAL[DIRECTIONS] = {0x01, 0x02, 0x04, 0x08, 0x13, 0x26, 0x4C, 0x89};
    return NATURAL[direction];
}

/** None for a diagonal. */
static inline Moves canon_diagonals_ahead(unsigned direction)
{
    static const uint8_t AHEAD[DIRECTIONS] = {0x90, 0x30, 0x60, 0xC0};
    return AHEAD[direction];
}

/**
 * The directions worth trying after a step, given the moves that were open `before` it. A straight step must
 * also turn towards a diagonal ahead that was closed, since no cheaper way passes there.
 */
static inline Moves canon_turns(unsigned direction, Moves before)
{
    // For each set of diagonals, all that is natural after any of them.
    static const uint8_t WITH_SIDES[1 << SIDE_COUNT] = {0x00, 0x13, 0x26, 0x37, 0x4C, 0x5F, 0x6E, 0x7F,
                                                        0x89, 0x9B, 0xAF, 0xBF, 0xCD, 0xDF, 0xEF, 0xFF};
    return canon_natural(direction) | WITH_SIDES[(canon_diagonals_ahead(direction) & ~before) >> SIDE_COUNT];
}

/** Those of the turns that a run cannot pass by. */
static inline Moves canon_forced(unsigned direction, Moves before)
{
    return canon_turns(direction, before) & ~canon_natural(direction);
}
