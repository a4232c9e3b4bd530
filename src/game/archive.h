/**
 * One walk over a structure that can hash it, write it as JSON or read it back, so that the three cannot
 * drift apart. Each function takes the address of the field. After a fault they all do nothing.
 */
#pragma once

#include "battle/rules.h"

#include <jansson.h>

typedef enum ArchiveMode { ARCHIVE_HASH, ARCHIVE_WRITE, ARCHIVE_READ } ArchiveMode;

typedef struct Archive {
    ArchiveMode mode;
    const Rules *rules;
    Arena *arena; /**< Takes what is read. */
    Fault *fault;
    bool failed;
    bool forgiving; /**< What stood where the map now has no floor is read onto the nearest. */
    uint64_t hash;
    /** Gives a table of vars its number in the archive. NULL keeps ids as they are. */
    int64_t (*number_table)(struct Archive *archive, int64_t id);
} Archive;

/** An object or an array within an archive. */
typedef struct Node {
    Archive *archive;
    json_t *json;
} Node;

static inline bool node_is_read(Node node)
{
    return node.archive->mode == ARCHIVE_READ;
}

static inline bool node_failed(Node node)
{
    return node.archive->failed;
}

void archive_fail(Node node, const char *format, ...) PRINTF_LIKE(2, 3);

/** Zeroed room in the archive's arena. NULL, and the archive has failed, when memory has run out. */
void *archive_alloc(Node node, int count, size_t item_size);

Node archive_object(Node node, const char *key);

/** Reading sets `count`; after a fault it is 0. */
Node archive_list(Node node, const char *key, int *count);

/** The object at `index` of a list. Writing appends it. */
Node archive_item(Node list, int index);

void archive_int(Node node, const char *key, int *value, int least, int most);
void archive_int64(Node node, const char *key, int64_t *value, int64_t least, int64_t most);
void archive_bits(Node node, const char *key, uint64_t *value);

/* These leave the field out when it is `absent`, false, NULL, NOWHERE or nil. */
void archive_optional(Node node, const char *key, int *value, int absent, int least, int most);
void archive_bool(Node node, const char *key, bool *value);
void archive_text(Node node, const char *key, const char **text);
void archive_place(Node node, const char *key, Place *place);
void archive_value(Node node, const char *key, Value *value);

/** As archive_text, for a field that must be there. */
void archive_name(Node node, const char *key, const char **text);

/** As archive_value, for one that can be the key of a table, or nil. */
void archive_key(Node node, const char *key, Value *value);

/** An index into a list of words that ends in NULL. Returns the value. */
int archive_word(Node node, const char *key, int value, const char *const *words);

/** The name that a save knows a definition by. Reading returns it, for catalogue_recognise. */
const char *archive_def_name(Node node, const char *key, const Def *def, bool required);

/** A definition, by name. Returns it, or NULL where it is optional and left out. */
const void *archive_def(Node node, const char *key, DefKind kind, const void *def, bool required);
