/** Watches the captured variables that frozen functions assign. */
#pragma once

#include "sandbox/state.h"

/** Brings the Lua function at `function`, an absolute index, under sandbox_check_captures. */
void captures_watch(lua_State *lua, int function);
