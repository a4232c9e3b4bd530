/** Memory that is handed out piece by piece, never moves, and is freed together. */
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

/** A zeroed arena is empty. */
typedef struct Arena {
    ArenaBlock *newest;
    size_t used;       /**< Bytes taken from the newest block. */
    ArenaBlock *spare; /**< The last block given back, kept so that undo and retry do not allocate. */
} Arena;

typedef struct ArenaMark {
    ArenaBlock *block;
    size_t used;
} ArenaMark;

/** Zeroed room for `count` items, or NULL when memory has run out. */
void *arena_alloc(Arena *arena, size_t count, size_t item_size);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))

/** A NUL-terminated copy of `length` bytes. */
char *arena_copy_bytes(Arena *arena, const char *bytes, size_t length);
char *arena_copy_text(Arena *arena, const char *text);

ArenaMark arena_mark(const Arena *arena);

/** Gives back all that was allocated since the mark. */
void arena_rewind(Arena *arena, ArenaMark mark);

void arena_free(Arena *arena);
