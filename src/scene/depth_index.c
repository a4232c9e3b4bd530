#include "scene/depth_index.h"

#include <string.h>

typedef struct Interval {
    int32_t least, most;
} Interval;

static Interval across_screen(const Box *box)
{
    return (Interval){box->least[AXIS_X] - box->most[AXIS_Y], box->most[AXIS_X] - box->least[AXIS_Y]};
}

static Interval down_screen(const Box *box)
{
    return (Interval){box->least[AXIS_X] + box->least[AXIS_Y] - 2 * box->most[AXIS_Z],
                      box->most[AXIS_X] + box->most[AXIS_Y] - 2 * box->least[AXIS_Z]};
}

static Interval joined(Interval a, Interval b)
{
    return (Interval){int_min(a.least, b.least), int_max(a.most, b.most)};
}

static Scale scale_for(Interval range, uint64_t slots)
{
    return (Scale){range.least, range.most, (slots << 32) / (uint64_t)(range.most - range.least + 1)};
}

/** A counting sort, which keeps the given order among boxes of nearly one depth. */
static inline void rank_boxes(const DepthIndex *given, Tier *tier, const Box *boxes, const uint32_t *chosen)
{
    // Copies, which the compiler knows that no store below can change.
    const DepthIndex index = *given;
    const Tier own = *tier;
    uint32_t *ends = memset(own.bucket_ends, 0, own.bucket_count * sizeof *ends);
    for (uint32_t i = 0; i < own.count; i++) {
        ends[slot_of(own.depth, depth_of(&index, boxes[chosen ? chosen[i] : i].least))]++;
    }
    for (uint32_t bucket = 0, start = own.first_rank; bucket < own.bucket_count; bucket++) {
        uint32_t size = ends[bucket];
        ends[bucket] = start;
        start += size;
    }
    for (uint32_t i = 0; i < own.count; i++) {
        uint32_t which = chosen ? chosen[i] : i;
        const Box *box = &boxes[which];
        uint32_t rank = ends[slot_of(own.depth, depth_of(&index, box->least))]++;
        Interval across = across_screen(box);
        Interval down = down_screen(box);
        index.nodes[rank] = (Node){part_of_whole(box, which), slot_of(index.across, across.least),
                                   slot_of(index.across, across.most), slot_of(index.down, down.least),
                                   slot_of(index.down, down.most)};
        if (!chosen) {
            index.ranks[which] = rank;
        }
    }
}

static void spread_lanes(Lanes *lanes)
{
    uint64_t started = 0;
    uint64_t unfinished = 0;
    for (int lane = 0; lane < LANES; lane++) {
        lanes->started[lane] = started |= lanes->started[lane];
        lanes->unfinished[LANES - 1 - lane] = unfinished |= lanes->unfinished[LANES - 1 - lane];
    }
}

static void fill_grid(const DepthIndex *index, Tier *tier, const Box *boxes)
{
    const Node *end = &index->nodes[tier->first_rank + tier->count];
    tier->first_word = tier->first_rank / WORD_BITS;
    const Node *node = &index->nodes[tier->first_rank];
    for (uint32_t at = tier->first_word; node < end; at++) {
        Word *word = memset(&index->words[at], 0, sizeof *word);
        uint64_t all = 0;
        uint64_t overhanging = 0;
        for (uint64_t bit = 1; bit && node < end; bit <<= 1, node++) {
            word->columns.started[node->first_column] |= bit;
            word->columns.unfinished[node->last_column] |= bit;
            word->rows.started[node->first_row] |= bit;
            word->rows.unfinished[node->last_row] |= bit;
            all |= bit;
            overhanging |= bit * (boxes[node->part.index].overhang != 0);
        }
        index->undrawn[at] = all;
        index->overhanging[at] = overhanging;
        spread_lanes(&word->columns);
        spread_lanes(&word->rows);
    }
}

void depth_index_all(DepthIndex *index, Tier *tier, const Box *boxes)
{
    Interval depth = {INT32_MAX, INT32_MIN};
    Interval across = depth;
    Interval down = depth;
    for (size_t i = 0; i < tier->count; i++) {
        int32_t far = depth_of(index, boxes[i].least);
        depth = joined(depth, (Interval){far, far});
        across = joined(across, across_screen(&boxes[i]));
        down = joined(down, down_screen(&boxes[i]));
    }
    tier->depth = scale_for(depth, tier->bucket_count);
    index->across = scale_for(across, LANES);
    index->down = scale_for(down, LANES);
    rank_boxes(index, tier, boxes, NULL);
    fill_grid(index, tier, boxes);
}

void depth_index_some(DepthIndex *index, Tier *tier, const Tier *first, const Box *boxes,
                      const uint32_t *chosen)
{
    tier->depth = scale_for((Interval){first->depth.least, first->depth.most}, tier->bucket_count);
    rank_boxes(index, tier, boxes, chosen);
    fill_grid(index, tier, boxes);
}
