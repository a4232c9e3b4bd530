/** A battle as a line of JSON. docs/balance.md has the format. */
#pragma once

#include "balance/ledger.h"
#include "balance/variant.h"
#include "game/save.h"

typedef struct BattleResult {
    int64_t seed;
    const Team *winner; /**< NULL for a draw. */
    int turns;
    int actions;
    GameHash hash;
} BattleResult;

/* All of these return NULL when memory has run out. */

/** A name as a JSON string. In one that is not UTF-8, the bytes past ASCII are spelled as in Lua: `\233`. */
json_t *row_text(const char *name);

/** The fields that all rows of a run share. */
json_t *row_setting(const Rules *rules, ModStamp mod, const Level *level, const Variant *variant);

/** Without a line end, for the caller to free. */
char *row_write(const BattleResult *result, const Ledger *ledger, json_t *setting);
