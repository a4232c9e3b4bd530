/** Watches the captured variables that frozen functions assign. */
#pragma once

#include "sandbox/bytecode.h"
#include "sandbox/state.h"

/** Brings the Lua function at `function`, an absolute index, under sandbox_check_captures. */
void captures_watch(lua_State *lua, int function);

/** Dumps a function and gives it to bytecode_scan. */
void captures_scan(lua_State *lua, int function, AssignedUpvalues *assigned, const GlobalListener *listener);
