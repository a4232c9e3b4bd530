/** The plain data that scripts keep in `vars`. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_VALUE_DEPTH = 200 };

/** Indexes World.tables. */
typedef int TableId;

typedef enum ValueKind {
    VALUE_NIL,
    VALUE_INTEGER,
    VALUE_FLOAT,
    VALUE_STRING,
    VALUE_BOOLEAN,
    VALUE_TABLE,   /**< A table in the game's state, shared by reference as in Lua. */
    VALUE_LITERAL, /**< A table in a definition or a command. Storing it makes a new VALUE_TABLE. */
} ValueKind;

typedef struct Pair Pair;

typedef struct Value {
    ValueKind kind;
    int size; /**< A string's bytes, or a literal's pairs. */
    union {
        int64_t integer; /**< Also a boolean, as 0 or 1, and a TableId. */
        double number;
        const char *bytes; /**< Followed by a NUL. */
        const Pair *pairs; /**< In the order of their keys. */
    };
} Value;

struct Pair {
    Value key;
    Value value;
};

static inline Value value_integer(int64_t integer)
{
    return (Value){.kind = VALUE_INTEGER, .integer = integer};
}

static inline Value value_table(TableId table)
{
    return (Value){.kind = VALUE_TABLE, .integer = table};
}

/** The order of keys, which is that of `pairs`: numbers, strings, then booleans. */
int value_compare(Value a, Value b);

void pairs_sort(Pair *pairs, int count);

/** Moves a value's strings and literals into an arena. False when memory has run out. */
bool value_keep(Value *value, Arena *arena);

/** Whether a table can have it as a key. As in Lua, a float with a whole value must be an integer. */
bool value_is_key(Value value);
