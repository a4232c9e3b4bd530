/** What the two written forms of the API share: the records that it mentions, and the names of types. */
#pragma once

#include "script/api/objects.h"
#include "script/mods/mods.h"

enum { MAX_RECORDS = 256 };

/** Every named record that the API mentions, in the order met. */
typedef struct Records {
    const Type *items[MAX_RECORDS];
    int count;
} Records;

void records_collect(Records *records);

/** As LuaLS writes it. `bar` stands between alternatives. */
void write_type_name(FILE *out, const Type *type, const char *bar);
