#include "path/queue.h"

void queue_restart(Queue *queue, int grain)
{
    for (QueueLevel *level = queue->levels; level < queue->levels + QUEUE_LEVELS; level++) {
        while (level->filled_words) {
            queue_set_first(level, queue_first_bucket(level), 0);
        }
    }
    queue->entries.count = 1;
    queue->spare = 0;
    queue->origin = 0;
    queue->grain = grain;
}

static void spread_first_bucket(Queue *queue, int depth)
{
    QueueLevel *level = &queue->levels[depth];
    unsigned bucket = queue_first_bucket(level);
    uint32_t index = level->heads[bucket];
    queue_set_first(level, bucket, 0);
    int low_bits = depth * QUEUE_LEVEL_BITS;
    queue->origin = queue->entries.items[index].key >> queue->grain >> low_bits << low_bits;
    while (index) {
        QueueEntry entry = queue->entries.items[index];
        queue_link(queue, index, entry.key);
        index = entry.next;
    }
}

bool queue_refill(Queue *queue)
{
    while (!queue->levels[0].filled_words) {
        int depth = 1;
        while (!queue->levels[depth].filled_words) {
            if (++depth == QUEUE_LEVELS) {
                return false;
            }
        }
        spread_first_bucket(queue, depth);
    }
    return true;
}
