/**
 * A frozen table keeps its identity but is empty. Its fields live in a second table, its contents, behind a
 * metatable, its guard, that forwards reads and refuses writes.
 */
#pragma once

#include "sandbox/state.h"

bool frozen_is(lua_State *lua, int index);

/** Whether the value stands for a table that C keeps. */
bool frozen_is_stand_in(lua_State *lua, int index);

/** Freezes one table, and nothing that it refers to. */
void frozen_seal(lua_State *lua, int index);

/** Pushes the metatable that a script gave the table, or nil, and says which. */
bool frozen_push_script_metatable(lua_State *lua, int index);

/** Lua reads a metatable raw, so a live table whose metatable has frozen is pointed at the contents. */
void frozen_repoint_metatables(lua_State *lua);

/** Raises if the metatable at `index` asks for something that depends on the garbage collector. */
void frozen_check_metatable(lua_State *lua, int index);

/** The raw and metatable functions, which look through a guard. */
extern const luaL_Reg FROZEN_FUNCTIONS[];
