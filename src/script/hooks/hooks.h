/** Calls from the rules into Lua. */
#pragma once

#include "script/api/schema.h"

Hooks hooks_for(GameBox *box);

/** Keeps a function of `cast:call` until the command ends. */
HookId hooks_keep_call(lua_State *lua, int index);

/** math.random: the game's dice in a handler, an AI's own in an AI, and fixed dice outside any game. */
lua_Integer hooks_roll(lua_State *lua, lua_Integer least, lua_Integer most);

/** What an AI returns. */
extern const Type ORDER_TYPE;

/** Checks and keeps what a panel returned. */
void panels_read(Reader *reader, int index, struct PanelRows *rows);
void panels_read_marks(Reader *reader, int index, struct PanelRows *rows);
extern const Type PANEL_MARK;

/* events.c */

extern const char *const EVENT_NAMES[EVENT_KIND_COUNT];

bool event_has_amount(EventKind kind);

/** What scripts call Event.other. */
const char *event_other_name(EventKind kind);
extern const Type EVENT_TYPE;

void events_open(lua_State *lua);
void push_event(lua_State *lua, GameBox *box, const Event *event);
