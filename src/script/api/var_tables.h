/** `vars` as Lua sees them: empty tables that stand in for the game's own. */
#pragma once

#include "script/host/host.h"

void var_tables_open(lua_State *lua);

void push_value(lua_State *lua, GameBox *box, Value value);

/** If the table at `index` is a stand-in, pushes a plain one with the same fields. */
bool var_table_push_copy(lua_State *lua, int index);

bool var_table_is(lua_State *lua, int index);

/** Whether the value stands for a table of this game's, and which. Raises if that has been undone. */
bool var_table_of_game(lua_State *lua, int index, const GameBox *box, TableId *id);

/** Makes the empty table at `index` the stand-in for one of the game's. */
void var_table_attach(lua_State *lua, int index, GameBox *box, TableId id);
