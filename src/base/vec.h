/** Growable arrays. A zeroed one is empty, and growth reports failure instead of aborting. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define VEC(Type)                                                                                            \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        size_t count;                                                                                        \
        size_t capacity;                                                                                     \
    }

/** Makes room for `wanted` items in all. False when memory has run out. */
#define VEC_RESERVE(vec, wanted)                                                                             \
    ((wanted) <= (vec)->capacity || vec_grow(&(vec)->items, &(vec)->capacity, (wanted), sizeof *(vec)->items))

/** Appends a value. False when memory has run out. */
#define VEC_PUSH(vec, ...)                                                                                   \
    (VEC_RESERVE(vec, (vec)->count + 1) && ((vec)->items[(vec)->count] = (__VA_ARGS__), (vec)->count++, true))

#define VEC_FREE(vec) (free((vec)->items), (vec)->items = NULL, (vec)->count = (vec)->capacity = 0)

/** The slow half of VEC_RESERVE. `items` is the address of the array's pointer. */
bool vec_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);
