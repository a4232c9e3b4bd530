#include "battle/value.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static bool is_number(Value value)
{
    return value.kind == VALUE_INTEGER || value.kind == VALUE_FLOAT;
}

static double as_float(Value value)
{
    return value.kind == VALUE_FLOAT ? value.number : (double)value.integer;
}

int value_compare(Value a, Value b)
{
    if (a.kind != b.kind) {
        int order = is_number(a) && is_number(b) ? COMPARE(as_float(a), as_float(b)) : 0;
        return order ? order : COMPARE(a.kind, b.kind);
    }
    if (a.kind == VALUE_STRING) {
        int order = memcmp(a.bytes, b.bytes, int_min(a.size, b.size));
        return order ? order : COMPARE(a.size, b.size);
    }
    return a.kind == VALUE_FLOAT ? COMPARE(a.number, b.number) : COMPARE(a.integer, b.integer);
}

static int compare_pairs(const void *a, const void *b)
{
    return value_compare(((const Pair *)a)->key, ((const Pair *)b)->key);
}

void pairs_sort(Pair *pairs, int count)
{
    if (count > 1) {
        qsort(pairs, count, sizeof *pairs, compare_pairs);
    }
}

bool value_keep(Value *value, Arena *arena)
{
    if (value->kind == VALUE_STRING) {
        value->bytes = arena_copy_bytes(arena, value->bytes, value->size);
        return value->bytes != NULL;
    }
    if (value->kind != VALUE_LITERAL) {
        return true;
    }
    Pair *pairs = ARENA_NEW(arena, Pair, value->size);
    for (int i = 0; pairs && i < value->size; i++) {
        pairs[i] = value->pairs[i];
        if (!value_keep(&pairs[i].key, arena) || !value_keep(&pairs[i].value, arena)) {
            return false;
        }
    }
    value->pairs = pairs;
    return pairs != NULL;
}

bool value_is_key(Value value)
{
    if (value.kind == VALUE_FLOAT) {
        return !isnan(value.number) && (fabs(value.number) >= 0x1p63 || floor(value.number) != value.number);
    }
    return value.kind == VALUE_INTEGER || value.kind == VALUE_STRING || value.kind == VALUE_BOOLEAN;
}
