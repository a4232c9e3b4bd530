/** Lua values on their way into `vars`. */
#pragma once

#include "script/api/objects.h"

/** Nil for what cannot be a key. */
Value value_key_at(lua_State *lua, int index);

/** Raises for what cannot be a key. */
Value value_read_key(Reader *reader, int index);

/**
 * Raises for what a save could not hold. In a handler a plain table becomes the stand-in for its own copy, so
 * that later writes through the same variable are not lost.
 */
Value value_read_for_storing(Reader *reader, int index, int depth);

/** Does the same for a script's table, once the command that stored it as `stored` has succeeded. */
void value_follow(lua_State *lua, GameBox *box, int index, Value stored);
