/**
 * Old values of all that was overwritten, and the memory that the new values live in. Rewinding to a
 * mark serves both rollback and undo, so a change costs what it touches.
 */
#pragma once

#include "base/arena.h"
#include "base/vec.h"

#include <stdint.h>

/** A zeroed journal is empty. */
typedef struct Journal {
    VEC(unsigned char) entries;
    Arena heap;
    uint64_t changes; /**< Rises with each write and each rewind. */
    /** Memory ran out and a write was dropped. The owner must rewind, which clears this. */
    bool exhausted;
} Journal;

typedef struct JournalMark {
    size_t length;
    ArenaMark heap;
} JournalMark;

/** Records the bytes at `place`, which must not move. False, and exhausted, when memory has run out. */
bool journal_keep(Journal *journal, void *place, size_t size);

#define JOURNAL_SET(journal, place, ...)                                                                     \
    (journal_keep((journal), &(place), sizeof(place)) ? (void)((place) = (__VA_ARGS__)) : (void)0)

/** Zeroed memory that lasts until a rewind passes it. NULL, and exhausted, when memory has run out. */
void *journal_alloc(Journal *journal, size_t count, size_t item_size);

JournalMark journal_mark(const Journal *journal);
void journal_rewind(Journal *journal, JournalMark mark);
void journal_free(Journal *journal);

/** An array whose changes are journaled. A zeroed one is empty. */
#define JOURNAL_LIST(Type)                                                                                   \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count;                                                                                           \
        int capacity;                                                                                        \
    }

/** Opens a zeroed gap at `index` and returns it, or NULL when exhausted. The gap needs no journal_keep. */
#define JOURNAL_INSERT(journal, list, index)                                                                 \
    journal_list_insert((journal), (list), (index), sizeof *(list)->items)
#define JOURNAL_APPEND(journal, list) JOURNAL_INSERT(journal, list, (list)->count)
#define JOURNAL_REMOVE(journal, list, index)                                                                 \
    journal_list_remove((journal), (list), (index), sizeof *(list)->items)

void *journal_list_insert(Journal *journal, void *list, int index, size_t item_size);
void journal_list_remove(Journal *journal, void *list, int index, size_t item_size);
