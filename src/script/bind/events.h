/** Events as Lua tables. */
#pragma once

#include "script/api/schema.h"

extern const char *const EVENT_NAMES[EVENT_KIND_COUNT];

bool event_has_amount(EventKind kind);

/** What scripts call Event.other. */
const char *event_other_name(EventKind kind);
extern const Type EVENT_TYPE;

/** Defines the engine's own events. */
void events_open(lua_State *lua);

void push_event(lua_State *lua, GameBox *box, const Event *event);
