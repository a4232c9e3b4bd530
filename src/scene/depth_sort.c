/*
 * Boxes are ranked by the depth of their far corner, which is nearly the right order. A depth-first search
 * then draws each after those behind it. No edges are stored: a grid over the screen holds sets of ranks as
 * bits, so a few ANDs give the boxes that are not yet drawn, overlap this one and start behind its near
 * corner.
 */
#include "scene/depth_sort.h"

#include "base/numbers.h"

#include <string.h>

enum { WORD_BITS = 64, LANES = 128, FEWEST_BUCKETS = 512, FULL_WEIGHT = 1 << 16 };

/** Spreads a range of values over at most so many slots. */
typedef struct Scale {
    int32_t least;
    int shift;
} Scale;

typedef struct Interval {
    int32_t least, most;
} Interval;

typedef struct Node {
    int32_t least[AXIS_COUNT];
    uint32_t index;
    int32_t most[AXIS_COUNT];
    uint8_t first_column, last_column, first_row, last_row;
} Node;

/** The screen's grid for one word of ranks: who starts at or before each lane, and who ends at or after it.
 */
typedef struct Lanes {
    uint64_t started[LANES];
    uint64_t unfinished[LANES];
} Lanes;

typedef struct Word {
    Lanes columns, rows;
} Word;

/** A box that waits while those behind it are drawn. */
typedef struct Visit {
    uint32_t rank;
    uint32_t word;
    uint64_t untried;
} Visit;

typedef struct Search {
    size_t count, word_count, bucket_count;
    int64_t weight_x, weight_y;
    Scale depth, across, down;
    Node *nodes; /**< By rank. */
    Word *words;
    uint64_t *unvisited;
    uint64_t *overhanging;
    uint32_t *bucket_ends;
    Visit *visits;
    uint32_t first_word; /**< All ranks before it are visited. */
    uint32_t *next_out;
} Search;

static int32_t depth_of(const Search *search, const int32_t corner[AXIS_COUNT])
{
    return (int32_t)((corner[AXIS_X] * search->weight_x + corner[AXIS_Y] * search->weight_y) / FULL_WEIGHT);
}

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

static Scale scale_for(Interval range, size_t slots)
{
    Scale scale = {range.least, 0};
    while ((size_t)(range.most - range.least) >> scale.shift >= slots) {
        scale.shift++;
    }
    return scale;
}

static uint32_t slot_of(Scale scale, int32_t value)
{
    return (uint32_t)(value - scale.least) >> scale.shift;
}

static void choose_scales(Search *search, const Box *boxes)
{
    Interval depth = {INT32_MAX, INT32_MIN};
    Interval across = depth;
    Interval down = depth;
    for (size_t i = 0; i < search->count; i++) {
        depth = joined(depth, (Interval){depth_of(search, boxes[i].least), depth_of(search, boxes[i].most)});
        across = joined(across, across_screen(&boxes[i]));
        down = joined(down, down_screen(&boxes[i]));
    }
    search->depth = scale_for(depth, search->bucket_count);
    search->across = scale_for(across, LANES);
    search->down = scale_for(down, LANES);
}

/** A counting sort, which keeps the given order among boxes of nearly one depth. */
static void rank_boxes(Search *search, const Box *boxes)
{
    uint32_t *ends = search->bucket_ends;
    for (size_t i = 0; i < search->count; i++) {
        ends[slot_of(search->depth, depth_of(search, boxes[i].least))]++;
    }
    for (uint32_t bucket = 0, start = 0; bucket < search->bucket_count; bucket++) {
        uint32_t size = ends[bucket];
        ends[bucket] = start;
        start += size;
    }
    for (uint32_t i = 0; i < search->count; i++) {
        const Box *box = &boxes[i];
        uint32_t rank = ends[slot_of(search->depth, depth_of(search, box->least))]++;
        Node *node = &search->nodes[rank];
        memcpy(node->least, box->least, sizeof node->least);
        memcpy(node->most, box->most, sizeof node->most);
        node->index = i;
        node->first_column = slot_of(search->across, across_screen(box).least);
        node->last_column = slot_of(search->across, across_screen(box).most);
        node->first_row = slot_of(search->down, down_screen(box).least);
        node->last_row = slot_of(search->down, down_screen(box).most);
        search->overhanging[rank / WORD_BITS] |= (uint64_t)(box->overhang != 0) << rank % WORD_BITS;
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

static void fill_grid(Search *search)
{
    for (size_t index = 0; index < search->word_count; index++) {
        Word *word = memset(&search->words[index], 0, sizeof *word);
        const Node *node = &search->nodes[index * WORD_BITS];
        uint64_t all = 0;
        for (uint64_t bit = 1; bit && node < search->nodes + search->count; bit <<= 1, node++) {
            word->columns.started[node->first_column] |= bit;
            word->columns.unfinished[node->last_column] |= bit;
            word->rows.started[node->first_row] |= bit;
            word->rows.unfinished[node->last_row] |= bit;
            all |= bit;
        }
        search->unvisited[index] = all;
        spread_lanes(&word->columns);
        spread_lanes(&word->rows);
    }
}

/**
 * Slid along the line of sight, `back` shares each axis with `front` from `enter` to `leave`. They overlap on
 * screen if those stretches overlap, and `back` is behind if that happens on the way towards the viewer.
 */
static bool is_behind(const Node *back, const Node *front)
{
    int32_t leave[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        leave[axis] = front->most[axis] - back->least[axis];
    }
    int32_t first_leave = int_min(leave[AXIS_X], int_min(leave[AXIS_Y], leave[AXIS_Z]));
    if (first_leave <= 0) {
        return false;
    }
    int32_t enter[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        enter[axis] = front->least[axis] - back->most[axis];
    }
    int32_t last_enter = int_max(enter[AXIS_X], int_max(enter[AXIS_Y], enter[AXIS_Z]));
    // An axis is not held against itself, since that of two parallel sheets is a single point.
    return (enter[AXIS_X] < int_min(leave[AXIS_Y], leave[AXIS_Z])) &
           (enter[AXIS_Y] < int_min(leave[AXIS_X], leave[AXIS_Z])) &
           (enter[AXIS_Z] < int_min(leave[AXIS_X], leave[AXIS_Y])) & (last_enter + first_leave > 0);
}

static uint64_t neighbours_in(const Search *search, uint32_t index, const Node *node)
{
    const Word *word = &search->words[index];
    return word->columns.started[node->last_column] & word->columns.unfinished[node->first_column] &
           word->rows.started[node->last_row] & word->rows.unfinished[node->first_row];
}

static Visit begin_visit(Search *search, uint32_t rank)
{
    search->unvisited[rank / WORD_BITS] &= ~(UINT64_C(1) << rank % WORD_BITS);
    return (Visit){rank, search->first_word, neighbours_in(search, search->first_word, &search->nodes[rank])};
}

/** Finds the next unvisited box behind the one being visited. */
static bool next_behind(const Search *search, Visit *visit, uint32_t *rank)
{
    const Node *node = &search->nodes[visit->rank];
    uint32_t last_word =
        (search->bucket_ends[slot_of(search->depth, depth_of(search, node->most))] - 1) / WORD_BITS;
    for (;;) {
        visit->untried &= search->unvisited[visit->word];
        while (visit->untried) {
            *rank = visit->word * WORD_BITS + __builtin_ctzll(visit->untried);
            visit->untried &= visit->untried - 1;
            if (is_behind(&search->nodes[*rank], node)) {
                return true;
            }
        }
        if (visit->word >= last_word) {
            return false;
        }
        visit->untried = neighbours_in(search, ++visit->word, node);
    }
}

static void draw_from(Search *search, uint32_t rank)
{
    Visit *waiting = search->visits;
    Visit visit = begin_visit(search, rank);
    for (;;) {
        if (next_behind(search, &visit, &rank)) {
            *waiting++ = visit;
            visit = begin_visit(search, rank);
            continue;
        }
        *search->next_out++ = search->nodes[visit.rank].index;
        if (waiting == search->visits) {
            return;
        }
        visit = *--waiting;
    }
}

/** The lowest unvisited rank, or the count of boxes once there is none. */
static uint32_t first_unvisited(Search *search)
{
    for (; search->first_word < search->word_count; search->first_word++) {
        uint64_t unvisited = search->unvisited[search->first_word];
        if (unvisited) {
            return search->first_word * WORD_BITS + __builtin_ctzll(unvisited);
        }
    }
    return search->count;
}

static void draw_all(Search *search, const Box *boxes)
{
    for (uint32_t word = 0; word < search->word_count; word++) {
        for (uint64_t plain; (plain = search->unvisited[word] & ~search->overhanging[word]);) {
            uint32_t next = word * WORD_BITS + __builtin_ctzll(plain);
            uint32_t first = first_unvisited(search);
            const Box *waiting = &boxes[search->nodes[first].index];
            bool is_due = depth_of(search, waiting->most) + waiting->overhang <=
                          depth_of(search, search->nodes[next].least);
            draw_from(search, is_due ? first : next);
        }
    }
    for (uint32_t first; (first = first_unvisited(search)) < search->count;) {
        draw_from(search, first);
    }
}

static bool lay_out_scratch(DepthSort *sort, Search *search)
{
    size_t zeroed = search->word_count + search->bucket_count / 2;
    size_t bytes = search->count * (sizeof(Node) + sizeof(Visit)) + search->word_count * sizeof(Word);
    if (!VEC_RESERVE(&sort->scratch, zeroed + search->word_count + bytes / sizeof(uint64_t))) {
        return false;
    }
    search->overhanging = memset(sort->scratch.items, 0, zeroed * sizeof(uint64_t));
    search->bucket_ends = (uint32_t *)(search->overhanging + search->word_count);
    search->unvisited = sort->scratch.items + zeroed;
    search->words = (Word *)(search->unvisited + search->word_count);
    search->visits = (Visit *)(search->words + search->word_count);
    search->nodes = (Node *)(search->visits + search->count);
    return true;
}

bool depth_sort(DepthSort *sort, const Box *boxes, size_t count)
{
    sort->order.count = 0;
    if (count == 0) {
        return true;
    }
    Search search = {
        .count = count,
        .word_count = (count + WORD_BITS - 1) / WORD_BITS,
        .bucket_count = FEWEST_BUCKETS + count / 2 * 2,
        .weight_x = (int64_t)((1 - sort->discount_x) * FULL_WEIGHT),
        .weight_y = (int64_t)((1 - sort->discount_y) * FULL_WEIGHT),
    };
    if (!VEC_RESERVE(&sort->order, count) || !lay_out_scratch(sort, &search)) {
        return false;
    }
    search.next_out = sort->order.items;
    choose_scales(&search, boxes);
    rank_boxes(&search, boxes);
    fill_grid(&search);
    draw_all(&search, boxes);
    sort->order.count = count;
    return true;
}

void depth_sort_free(DepthSort *sort)
{
    VEC_FREE(&sort->order);
    VEC_FREE(&sort->scratch);
}
