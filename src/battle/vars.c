#include "battle/vars.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static Pair *slot_for(const VarTable *table, Value key)
{
    uint64_t hash = key.kind == VALUE_STRING ? XXH3_64bits(key.bytes, key.size)
                                             : XXH3_64bits(&key.integer, sizeof key.integer);
    for (;; hash++) {
        Pair *slot = &table->slots[hash & (table->capacity - 1)];
        if (slot->key.kind == VALUE_NIL ||
            (slot->key.kind == key.kind && value_compare(slot->key, key) == 0)) {
            return slot;
        }
    }
}

static Value table_get(const VarTable *table, Value key)
{
    return table->capacity ? slot_for(table, key)->value : (Value){0};
}

Value vars_get(const World *world, TableId id, Value key)
{
    return table_get(vars_table(world, id), key);
}

static bool rehash(World *world, VarTable *table)
{
    int live = 0;
    for (int i = 0; i < table->capacity; i++) {
        live += table->slots[i].value.kind != VALUE_NIL;
    }
    VarTable grown = *table;
    grown.used = live;
    for (grown.capacity = 4; grown.capacity < (live + 1) * 2;) {
        grown.capacity *= 2;
    }
    grown.slots = journal_alloc(&world->journal, grown.capacity, sizeof(Pair));
    for (int i = 0; grown.slots && i < table->capacity; i++) {
        if (table->slots[i].value.kind != VALUE_NIL) {
            *slot_for(&grown, table->slots[i].key) = table->slots[i];
        }
    }
    WORLD_SET(world, *table, grown);
    return !world_failed(world);
}

static Value stored(World *world, Value value, int depth)
{
    if (value.kind == VALUE_LITERAL) {
        return value_table(vars_new(world, depth, value));
    }
    world->journal.exhausted |= !value_keep(&value, &world->journal.heap);
    return value;
}

static void update_length(World *world, VarTable *table, int64_t key, bool present)
{
    int length = table->length;
    if (!present && key >= 1 && key <= length) {
        length = (int)key - 1;
    }
    while (present && table_get(table, value_integer(length + 1)).kind != VALUE_NIL) {
        length++;
    }
    if (length != table->length) {
        WORLD_SET(world, table->length, length);
    }
}

void vars_set(World *world, TableId id, Value key, Value value)
{
    if (world_failed(world)) {
        return;
    }
    VarTable *table = vars_table(world, id);
    value = stored(world, value, table->depth + 1);
    Pair *slot = table->capacity ? slot_for(table, key) : NULL;
    if (!slot || slot->key.kind == VALUE_NIL) {
        if (value.kind == VALUE_NIL ||
            ((table->used + 1) * 4 > table->capacity * 3 && !rehash(world, table))) {
            return;
        }
        slot = slot_for(table, key);
        WORLD_SET(world, table->used, table->used + 1);
        key = stored(world, key, 0);
    } else {
        key = slot->key;
    }
    WORLD_SET(world, *slot, (Pair){key, value});
    if (key.kind == VALUE_INTEGER) {
        update_length(world, table, key.integer, value.kind != VALUE_NIL);
    }
}

void vars_merge(World *world, TableId id, Value literal)
{
    for (int i = 0; literal.kind == VALUE_LITERAL && i < literal.size; i++) {
        vars_set(world, id, literal.pairs[i].key, literal.pairs[i].value);
    }
}

TableId vars_new(World *world, int depth, Value literal)
{
    TableId id = world->tables.count;
    VarTable *table = journal_alloc(&world->journal, 1, sizeof *table);
    VarTable **entry = JOURNAL_APPEND(&world->journal, &world->tables);
    if (entry) {
        *table = (VarTable){.depth = depth, .generation = ++world->last_generation};
        *entry = table;
        vars_merge(world, id, literal);
    }
    return id;
}

int vars_sorted(const VarTable *table, Pair *pairs)
{
    int count = 0;
    for (int i = 0; i < table->capacity; i++) {
        if (table->slots[i].value.kind != VALUE_NIL) {
            pairs[count++] = table->slots[i];
        }
    }
    pairs_sort(pairs, count);
    return count;
}

bool vars_check_value(const World *world, Value value, int depth, Fault *fault)
{
    if (value.kind == VALUE_TABLE && !vars_table(world, value.integer)) {
        return fault_set(fault, "it names a table of vars that this game does not have");
    }
    if (value.kind != VALUE_LITERAL) {
        return true;
    }
    if (depth > MAX_VALUE_DEPTH) {
        return fault_set(fault, "vars are nested too deeply; the limit is %d levels", MAX_VALUE_DEPTH);
    }
    for (int i = 0; i < value.size; i++) {
        if (!vars_check_value(world, value.pairs[i].value, depth + 1, fault)) {
            return false;
        }
    }
    return true;
}
