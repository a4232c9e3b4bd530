/** Builds the tables that bindings return. */
#pragma once

#include "script/host/host.h"

/** What making one small table is worth, in instructions. */
enum { WORK_PER_RESULT = 30 };

void push_place(lua_State *lua, Place place);
void push_cost(lua_State *lua, Cost cost);

/** Sets a field of the table on top of the stack. NULL text, false and NOWHERE are left out. */
void set_integer(lua_State *lua, const char *key, lua_Integer value);
void set_text(lua_State *lua, const char *key, const char *text);
void set_flag(lua_State *lua, const char *key, bool flag);
void set_place(lua_State *lua, const char *key, Place place);

/** Pops a value onto the end of the list under it. */
void list_append(lua_State *lua);

/** Copies the fields of the table at the absolute index `from`, which may be frozen, into the one on top. */
void table_merge(lua_State *lua, int from);

/** These return 1, and may leave more on the stack under their result. */
int push_path(lua_State *lua, const Grid *grid, const Mobility *mobility, SearchResult result,
              const Path *path);
int push_reach(lua_State *lua, const Grid *grid, const Mobility *mobility, SearchResult result,
               const Reach *reach);

/** Raises if the search ran out of memory. */
bool search_found(lua_State *lua, SearchResult result);

/** Counts a search against the work budget. */
void charge_search(lua_State *lua, const Grid *grid, Cost budget);
