/** The standard library as scripts get it: a chosen part of Lua's own, with some functions replaced. */
#pragma once

#include "sandbox/state.h"

/** Fills SLOT_LIBRARIES, where "_G" holds the basic functions. */
void library_open(lua_State *lua);

/** Like luaL_tolstring, but a value with no text of its own gives its type, never an address. */
const char *library_push_text(lua_State *lua, int index);

/** Runs, as part of the running replacement, the function of Lua's own that it replaces. */
int library_run_stock(lua_State *lua);

/* The replacements. Each has the function that it replaces as its upvalue. */
extern const luaL_Reg STRING_FUNCTIONS[];
extern const luaL_Reg SEARCH_FUNCTIONS[];
extern const luaL_Reg UTF8_FUNCTIONS[];
extern const luaL_Reg TABLE_FUNCTIONS[];

/** Whether it is what `string.gmatch` returns, which keeps its own place. */
bool search_is_iterator(lua_CFunction function);
