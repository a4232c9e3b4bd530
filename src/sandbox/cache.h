/** Scratch tables, which note their first write so that clearing costs nothing when there was none. */
#pragma once

#include "sandbox/state.h"

void cache_open(lua_State *lua);
/** Call it before a raw write to any table. */
void cache_note_write(lua_State *lua, int index);
