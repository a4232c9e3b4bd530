/**
 * Finds the boxes that may be behind one. They are ranked by the depth of their far corner, and a grid over
 * the screen holds sets of ranks as bits, so a few ANDs give those that overlap a box.
 */
#pragma once

#include "scene/untangle.h"

enum { WORD_BITS = 64, LANES = 128, WEIGHT_BITS = 16 };

/** Spreads a range of values over so many slots. What is outside it goes in the first or the last. */
typedef struct Scale {
    int32_t least, most;
    uint64_t slots_a_value; /**< In parts of 2 to the power of 32. */
} Scale;

typedef struct Node {
    BoxPart part;
    uint8_t first_column, last_column, first_row, last_row;
} Node;

/** The grid for one word of ranks: who starts at or before each lane, and who ends at or after it. */
typedef struct Lanes {
    uint64_t started[LANES];
    uint64_t unfinished[LANES];
} Lanes;

typedef struct Word {
    Lanes columns, rows;
} Word;

/** Some of the boxes, with ranks that start on a word of their own. */
typedef struct Tier {
    uint32_t first_rank, count;
    uint32_t first_word; /**< All its ranks before that are drawn. */
    uint32_t bucket_count;
    Scale depth;
    uint32_t *bucket_ends; /**< By depth, the first rank that is further on. */
} Tier;

typedef struct DepthIndex {
    int64_t weight_x, weight_y;
    Scale across, down;
    Node *nodes;     /**< By rank. */
    uint32_t *ranks; /**< By box. */
    Word *words;
    uint64_t *undrawn;
    uint64_t *overhanging;
} DepthIndex;

static inline int32_t depth_of(const DepthIndex *index, const int32_t corner[AXIS_COUNT])
{
    return (int32_t)((corner[AXIS_X] * index->weight_x + corner[AXIS_Y] * index->weight_y) >> WEIGHT_BITS);
}

static inline uint32_t slot_of(Scale scale, int32_t value)
{
    uint32_t along = (uint32_t)(int_min(int_max(value, scale.least), scale.most) - scale.least);
    return (uint32_t)(along * scale.slots_a_value >> 32);
}

static inline uint64_t rank_bit(uint32_t rank)
{
    return UINT64_C(1) << rank % WORD_BITS;
}

/** Those in a word of ranks that are not yet drawn and may overlap a node. */
static inline uint64_t undrawn_around(const DepthIndex *index, uint32_t word, const Node *node)
{
    const Word *grid = &index->words[word];
    return grid->columns.started[node->last_column] & grid->columns.unfinished[node->first_column] &
           grid->rows.started[node->last_row] & grid->rows.unfinished[node->first_row] & index->undrawn[word];
}

/** No rank of a tier from this one on is behind a node. */
static inline uint32_t end_of_reach(const DepthIndex *index, const Tier *tier, const Node *node)
{
    return tier->bucket_ends[slot_of(tier->depth, depth_of(index, node->part.most))];
}

/** Fits the grid to all the boxes and ranks them, as not yet drawn. */
void depth_index_all(DepthIndex *index, Tier *tier, const Box *boxes);

/** Ranks the chosen boxes in a further tier, over the depths of `first`. */
void depth_index_some(DepthIndex *index, Tier *tier, const Tier *first, const Box *boxes,
                      const uint32_t *chosen);
