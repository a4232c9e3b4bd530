/**
 * `vars` as Lua sees them: empty tables that stand for the game's own. In a handler, a plain table that is
 * stored in one becomes such a stand-in itself, so that later writes through the same variable are not lost.
 */
#pragma once

#include "script/host.h"

void var_tables_open(lua_State *lua);

void push_value(lua_State *lua, GameBox *box, Value value);

/** If the table at `index` is a stand-in, pushes a plain one with the same fields. */
bool var_table_push_copy(lua_State *lua, int index);
