/** `ipairs`, and `pairs` and `next`, in the order of keys.h. */
#pragma once

#include "sandbox/state.h"

/** Drops what `next` remembers, so that no command's result or price depends on an earlier one. */
void order_forget_walks(Sandbox *sandbox);

extern const luaL_Reg ORDER_FUNCTIONS[];

/** Whether it is what `pairs` returns, which keeps its own place. */
bool order_is_iterator(lua_CFunction function);
