#include "base/journal.h"

#include <limits.h>
#include <string.h>

/** Follows the old bytes in the journal, so that entries can be read backwards. */
typedef struct Trailer {
    void *place;
    size_t size;
} Trailer;

/** What an entry with no place holds: the move that takes back the sliding of a list's tail, in place of a
 * copy of it. */
typedef struct Slide {
    void *to;
    const void *from;
    size_t size;
} Slide;

typedef JOURNAL_LIST(unsigned char) AnyList;

static inline bool add_entry(Journal *journal, void *place, const void *bytes, size_t size)
{
    size_t length = journal->entries.count + size + sizeof(Trailer);
    if (journal->exhausted || !VEC_RESERVE(&journal->entries, length)) {
        journal->exhausted = true;
        return false;
    }
    unsigned char *entry = journal->entries.items + journal->entries.count;
    memcpy(entry, bytes, size);
    memcpy(entry + size, &(Trailer){place, size}, sizeof(Trailer));
    journal->entries.count = length;
    journal->changes++;
    return true;
}

bool journal_keep(Journal *journal, void *place, size_t size)
{
    return add_entry(journal, place, place, size);
}

/** What it overwrites must have been kept. */
static bool slide(Journal *journal, void *to, void *from, size_t size)
{
    if (size && !add_entry(journal, NULL, &(Slide){from, to, size}, sizeof(Slide))) {
        return false;
    }
    memmove(to, from, size);
    return true;
}

static void take_back(Trailer trailer, const unsigned char *bytes)
{
    if (trailer.place) {
        memcpy(trailer.place, bytes, trailer.size);
        return;
    }
    Slide back;
    memcpy(&back, bytes, sizeof back);
    memmove(back.to, back.from, back.size);
}

void *journal_alloc(Journal *journal, size_t count, size_t item_size)
{
    void *memory = arena_alloc(&journal->heap, count, item_size);
    journal->exhausted |= !memory;
    return memory;
}

JournalMark journal_mark(const Journal *journal)
{
    return (JournalMark){journal->entries.count, arena_mark(&journal->heap)};
}

void journal_rewind(Journal *journal, JournalMark mark)
{
    while (journal->entries.count > mark.length) {
        Trailer trailer;
        journal->entries.count -= sizeof trailer;
        memcpy(&trailer, journal->entries.items + journal->entries.count, sizeof trailer);
        journal->entries.count -= trailer.size;
        take_back(trailer, journal->entries.items + journal->entries.count);
    }
    arena_rewind(&journal->heap, mark.heap);
    journal->exhausted = false;
    journal->changes++;
}

void journal_free(Journal *journal)
{
    VEC_FREE(&journal->entries);
    arena_free(&journal->heap);
}

/** The old array stays as it is, for a rewind to return to. */
static bool move_to_larger_array(Journal *journal, AnyList *list, size_t item_size)
{
    int capacity = list->capacity ? list->capacity * 2 : 4;
    unsigned char *items = capacity <= INT_MAX / 2 ? journal_alloc(journal, capacity, item_size) : NULL;
    if (!items) {
        journal->exhausted = true;
        return false;
    }
    if (list->count) {
        memcpy(items, list->items, list->count * item_size);
    }
    list->items = items;
    list->capacity = capacity;
    return true;
}

void *journal_list_insert(Journal *journal, void *list, int index, size_t item_size)
{
    AnyList changed;
    memcpy(&changed, list, sizeof changed);
    if (!journal_keep(journal, list, sizeof changed) ||
        (changed.count == changed.capacity && !move_to_larger_array(journal, &changed, item_size))) {
        return NULL;
    }
    unsigned char *gap = changed.items + index * item_size;
    size_t tail = (changed.count - index) * item_size;
    if (!journal_keep(journal, gap + tail, item_size) || !slide(journal, gap + item_size, gap, tail)) {
        return NULL;
    }
    changed.count++;
    memcpy(list, &changed, sizeof changed);
    return memset(gap, 0, item_size);
}

void journal_list_remove(Journal *journal, void *list, int index, size_t item_size)
{
    AnyList changed;
    memcpy(&changed, list, sizeof changed);
    changed.count--;
    unsigned char *gap = changed.items + index * item_size;
    size_t tail = (changed.count - index) * item_size;
    if (journal_keep(journal, list, sizeof changed) && journal_keep(journal, gap, item_size) &&
        slide(journal, gap, gap + item_size, tail)) {
        memcpy(list, &changed, sizeof changed);
    }
}
