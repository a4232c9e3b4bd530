/** Scratch tables, which note their first write so that clearing costs nothing when there was none. */
#pragma once

#include "sandbox/state.h"

void cache_open(lua_State *lua);
/** Call it before a raw write to any table. */
void cache_note_write(lua_State *lua, int index);

/** Sets `__index` in a frozen table's contents until the caches are next emptied. */
void cache_lend_index(lua_State *lua, int contents, int value);
