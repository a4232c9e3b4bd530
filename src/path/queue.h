/**
 * A priority queue for keys that never fall below the last one taken: a radix heap with a bucket for every
 * key nearby, so that adding and taking compare nothing. The order of equal keys depends only on the calls.
 */
#pragma once

#include "base/vec.h"

#include <stdint.h>

enum { QUEUE_LEVEL_BITS = 12, QUEUE_BUCKETS = 1 << QUEUE_LEVEL_BITS, QUEUE_LEVELS = 5 };

typedef struct QueueEntry {
    int64_t key; /**< Below 2 to the power of QUEUE_LEVEL_BITS * QUEUE_LEVELS. */
    int32_t item;
    uint32_t next; /**< Entry 0 is never used, and ends a list. */
} QueueEntry;

typedef struct QueueLevel {
    uint64_t filled_words;
    uint64_t filled[QUEUE_BUCKETS / 64];
    uint32_t heads[QUEUE_BUCKETS];
} QueueLevel;

/** A zeroed queue is ready for queue_restart. */
typedef struct Queue {
    VEC(QueueEntry) entries;
    int64_t origin; /**< A key waits on the level of the highest digit in which it differs from this. */
    int grain;
    uint32_t spare; /**< A list of entries that were taken, for use again. */
    QueueLevel levels[QUEUE_LEVELS];
} Queue;

/** Empties the queue. From now on, keys that differ only in their lowest `grain` bits count as equal. */
void queue_restart(Queue *queue, int grain);

/** Brings the lowest keys down to level 0. False when there are none. */
bool queue_refill(Queue *queue);

/** Makes room for `count` calls of queue_add. False when memory has run out. */
static inline bool queue_reserve(Queue *queue, size_t count)
{
    return VEC_RESERVE(&queue->entries, queue->entries.count + count);
}

static inline void queue_link(Queue *queue, uint32_t index, int64_t key)
{
    key >>= queue->grain;
    unsigned depth = (63U - __builtin_clzll((key ^ queue->origin) | 1)) / QUEUE_LEVEL_BITS;
    QueueLevel *level = &queue->levels[depth];
    unsigned bucket = key >> depth * QUEUE_LEVEL_BITS & (QUEUE_BUCKETS - 1);
    queue->entries.items[index].next = level->heads[bucket];
    level->heads[bucket] = index;
    level->filled[bucket / 64] |= UINT64_C(1) << bucket % 64;
    level->filled_words |= UINT64_C(1) << bucket / 64;
}

static inline void queue_add(Queue *queue, int64_t key, int32_t item)
{
    uint32_t index = queue->spare;
    if (index) {
        queue->spare = queue->entries.items[index].next;
    } else {
        index = queue->entries.count++;
    }
    queue->entries.items[index].key = key;
    queue->entries.items[index].item = item;
    queue_link(queue, index, key);
}

static inline unsigned queue_first_bucket(const QueueLevel *level)
{
    unsigned word = __builtin_ctzll(level->filled_words);
    return word * 64 + __builtin_ctzll(level->filled[word]);
}

/** Gives a level's first bucket a new head, or with 0 empties it. */
static inline void queue_set_first(QueueLevel *level, unsigned bucket, uint32_t head)
{
    level->heads[bucket] = head;
    level->filled[bucket / 64] &= level->filled[bucket / 64] - (head == 0);
    level->filled_words &= level->filled_words - (level->filled[bucket / 64] == 0);
}

/** Takes up to `most` entries that have the lowest key, and returns how many. */
static inline int queue_take(Queue *queue, QueueEntry *taken, int most)
{
    QueueLevel *level = &queue->levels[0];
    if (!level->filled_words && !queue_refill(queue)) {
        return 0;
    }
    unsigned bucket = queue_first_bucket(level);
    QueueEntry *entries = queue->entries.items;
    uint32_t last;
    uint32_t next = level->heads[bucket];
    int count = 0;
    do {
        last = next;
        taken[count++] = entries[last];
        next = entries[last].next;
    } while (count < most && next);
    entries[last].next = queue->spare;
    queue->spare = level->heads[bucket];
    queue_set_first(level, bucket, next);
    return count;
}
