/** Where each field of each table stands in a Lua or JSON file, so that a message can give its very line. */
#pragma once

#include "base/vec.h"

enum { NO_SPOT = -1 };

/** One field of a table constructor. */
typedef struct Spot {
    const char *key; /**< NULL for an item of a list. */
    int key_length;
    int line;
    int inner; /**< The first field of the first table in its value, or NO_SPOT. */
    int next;
} Spot;

typedef struct OutlinedTable {
    int line;
    int first;
} OutlinedTable;

/** It points into the text that it was made from. */
typedef struct Outline {
    VEC(Spot) spots;
    VEC(OutlinedTable) tables; /**< In the order that they open. */
} Outline;

/** The text has already been parsed without fault. If memory runs out, the outline is only shorter. */
void outline_make(Outline *outline, const char *text, bool is_json);
void outline_free(Outline *outline);

/** The first field of the first table that opens on a line, or with line 0 anywhere. */
int outline_table_on(const Outline *outline, int line);

/** Among `first` and the fields after it, the one with that key, or with a NULL key that item, from 1. */
int outline_find(const Outline *outline, int first, const char *key, int item);
