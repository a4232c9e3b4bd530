/** The order of a table's keys: numbers, strings by their bytes, false, true, then engine objects by rank. */
#pragma once

#include "sandbox/state.h"

/** Pushes a list of the `count` keys of the table at `table`, in order. Raises on a key that has no order. */
void keys_push_sorted(lua_State *lua, int table, lua_Integer count);

/** Pushes the least key above the one at `after`, or nil, and returns how many keys the table has. */
lua_Integer keys_push_following(lua_State *lua, int table, int after);
