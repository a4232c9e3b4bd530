/** The tables behind `vars`. They are journaled, so undo and saves cover them with no help from the mod. */
#pragma once

#include "battle/world.h"

struct VarTable {
    Pair *slots; /**< Open addressing. A key stays when its value becomes nil. */
    int capacity;
    int used;
    int length; /**< What `#` gives: the keys from 1 to this all have values, and the next has none. */
    int depth;  /**< How many tables it was made inside of. */
    uint32_t generation;
};

/** NULL for an id that no table has. */
static inline VarTable *vars_table(const World *world, int64_t id)
{
    return id >= 0 && id < world->tables.count ? world->tables.items[id] : NULL;
}

/** A new table with the pairs of `literal`, which may be nil. Its id is void if the world has failed. */
TableId vars_new(World *world, int depth, Value literal);

Value vars_get(const World *world, TableId id, Value key);

/** Copies strings and literals. A float key has no whole value, and is not NaN. */
void vars_set(World *world, TableId id, Value key, Value value);

/** Sets each pair of `literal`, which may be nil. */
void vars_merge(World *world, TableId id, Value literal);

/** Writes the table's pairs in order to `pairs`, which has room for VarTable.used, and returns how many. */
int vars_sorted(const VarTable *table, Pair *pairs);

/** Whether a value from a file or a script is nested within the limit, and names only tables that exist. */
bool vars_check_value(const World *world, Value value, int depth, Fault *fault);
