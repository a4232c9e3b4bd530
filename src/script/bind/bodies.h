/** Projectiles and bodies in Lua. */
#pragma once

#include "physics/body.h"
#include "script/bind/bindings.h"

extern const Function MAP_ARCS[], BODY_QUERIES[], BODY_CHANGES[];
extern const Type POINT_RESULT;

void push_point(lua_State *lua, Fix3 point);

/** Adds the fields of an event about a body to the table on top of the stack. */
void set_body_news(lua_State *lua, const Event *event);
