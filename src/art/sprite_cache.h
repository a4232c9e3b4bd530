/** Sprites by the bytes of all that decides their look. */
#pragma once

#include "art/art.h"

/** A zeroed cache is empty. All of one cache's keys have the same size. */
typedef struct SpriteCache {
    struct CachedSprite **slots;
    size_t capacity;
    size_t count;
} SpriteCache;

const Sprite *sprite_cache_find(const SpriteCache *cache, const void *key, size_t key_size);

/** Takes over the sprite's image, even on a fault. The key must be new. */
const Sprite *sprite_cache_add(SpriteCache *cache, const void *key, size_t key_size, Sprite sprite,
                               Fault *fault);

void sprite_cache_free(SpriteCache *cache);
