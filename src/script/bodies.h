/** Projectiles and bodies in Lua. */
#pragma once

#include "physics/body.h"
#include "script/bindings.h"

extern const Function MAP_ARCS[];
extern const Type POINT_RESULT;

void push_point(lua_State *lua, Fix3 point);
