#include "sandbox/pool.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifndef __has_feature
#define __has_feature(name)                                                                                  \
    0 // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): clang's own.
#endif

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
// It watches only the blocks that malloc gives.
enum { POOL_SIZE = POOL_GRAIN };
#else
/** Pages that are never used take no memory. */
enum { POOL_SIZE = 16 << 20 };
#endif

static size_t grains(size_t size)
{
    return (size + POOL_GRAIN - 1) / POOL_GRAIN;
}

static bool holds(const Pool *pool, const void *block)
{
    return (uintptr_t)block - (uintptr_t)pool->bytes < POOL_SIZE;
}

bool pool_open(Pool *pool)
{
    *pool = (Pool){.bytes = malloc(POOL_SIZE)};
    return pool->bytes != NULL;
}

void pool_close(Pool *pool)
{
    free(pool->bytes);
}

static void *take(Pool *pool, size_t size)
{
    if (size > POOL_LARGEST) {
        return malloc(size);
    }
    void **unused = &pool->unused[grains(size)];
    void *block = *unused;
    size_t whole = grains(size) * POOL_GRAIN;
    if (block) {
        *unused = *(void **)block;
        // It was freed long ago, so it is seldom in the nearest cache.
        __builtin_prefetch(*unused, 1);
    } else if (whole <= POOL_SIZE - pool->used) {
        block = pool->bytes + pool->used;
        pool->used += whole;
    }
    return block ? block : malloc(size);
}

void pool_release(Pool *pool, void *block, size_t size)
{
    if (holds(pool, block)) {
        *(void **)block = pool->unused[grains(size)];
        pool->unused[grains(size)] = block;
    } else if (block) {
        free(block);
    }
}

void *pool_resize(Pool *pool, void *block, size_t old_size, size_t new_size)
{
    if (!block) {
        return take(pool, new_size);
    }
    if (!holds(pool, block)) {
        return realloc(block, new_size);
    }
    void *moved = take(pool, new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        pool_release(pool, block, old_size);
    }
    return moved;
}

void pool_abandon_gaps(Pool *pool)
{
    memset((void *)pool->unused, 0, sizeof pool->unused);
}
