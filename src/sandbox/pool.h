/**
 * Lua's small blocks. Nearly all die young and Lua says how large each is, so lists by size serve them
 * several times faster than malloc. Large ones, and small ones once the pool is full, go to malloc.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { POOL_GRAIN = 16, POOL_LARGEST = 2048 };

typedef struct Pool {
    unsigned char *bytes;
    size_t used;
    void *unused[POOL_LARGEST / POOL_GRAIN + 1]; /**< By grains. Each holds the address of the next. */
} Pool;

bool pool_open(Pool *pool);
void pool_close(Pool *pool);

/** As realloc, for a size that is not 0. */
void *pool_resize(Pool *pool, void *block, size_t old_size, size_t new_size);
void pool_release(Pool *pool, void *block, size_t size);

/** Gives up the gaps, so that the next blocks lie together. */
void pool_abandon_gaps(Pool *pool);
