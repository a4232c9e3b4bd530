/** Calls from the rules into Lua. */
#pragma once

#include "script/host/host.h"

Hooks hooks_for(GameBox *box);

/** math.random: the game's dice in a handler, an AI's own in an AI, and fixed dice outside any game. */
lua_Integer hooks_roll(lua_State *lua, lua_Integer least, lua_Integer most);
