#include "art/sprite_cache.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

typedef struct CachedSprite {
    Sprite sprite;
    unsigned char key[];
} CachedSprite;

/** The slot that holds the key, or the empty one where it belongs. */
static CachedSprite **slot_of(const SpriteCache *cache, const void *key, size_t key_size)
{
    size_t slot = XXH3_64bits(key, key_size) & (cache->capacity - 1);
    while (cache->slots[slot] && memcmp(cache->slots[slot]->key, key, key_size) != 0) {
        slot = (slot + 1) & (cache->capacity - 1);
    }
    return &cache->slots[slot];
}

const Sprite *sprite_cache_find(const SpriteCache *cache, const void *key, size_t key_size)
{
    const CachedSprite *found = cache->capacity ? *slot_of(cache, key, key_size) : NULL;
    return found ? &found->sprite : NULL;
}

static bool make_room(SpriteCache *cache, size_t key_size)
{
    if (2 * cache->count < cache->capacity) {
        return true;
    }
    SpriteCache grown = {.capacity = cache->capacity ? 2 * cache->capacity : 16, .count = cache->count};
    grown.slots = calloc(grown.capacity, sizeof(CachedSprite *));
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < cache->capacity; i++) {
        if (cache->slots[i]) {
            *slot_of(&grown, cache->slots[i]->key, key_size) = cache->slots[i];
        }
    }
    free(cache->slots);
    *cache = grown;
    return true;
}

const Sprite *sprite_cache_add(SpriteCache *cache, const void *key, size_t key_size, Sprite sprite,
                               Fault *fault)
{
    CachedSprite *added = make_room(cache, key_size) ? malloc(sizeof *added + key_size) : NULL;
    if (!added) {
        image_free(&sprite.image);
        fault_out_of_memory(fault);
        return NULL;
    }
    added->sprite = sprite;
    memcpy(added->key, key, key_size);
    *slot_of(cache, key, key_size) = added;
    cache->count++;
    return &added->sprite;
}

void sprite_cache_free(SpriteCache *cache)
{
    for (size_t i = 0; i < cache->capacity; i++) {
        if (cache->slots[i]) {
            image_free(&cache->slots[i]->sprite.image);
            free(cache->slots[i]);
        }
    }
    free(cache->slots);
    *cache = (SpriteCache){0};
}
