/** Turns Lua's errors into faults with a place and a traceback. */
#pragma once

#include "sandbox/state.h"

/** Where every message about lost state points. */
#define STATE_ADVICE                                                                                         \
    "keep state in `vars` (such as game.vars), which is saved and undone, or scratch data in sortie.cache()"

/** The chunk's whole name, which Lua's own `short_src` cuts. Needs lua_getinfo's "S". */
const char *errors_file_of(const lua_Debug *frame);

/** Finds the innermost Lua function on the stack, with its "Sl" filled in. */
bool errors_script_frame(lua_State *lua, lua_Debug *frame);

/** Raises at the line of the innermost Lua function. The format is lua_pushfstring's. */
int errors_raise(lua_State *lua, const char *format, ...);

/** Sets the message, with the running line unless it names one, and a traceback. It allocates nothing. */
void errors_describe(lua_State *lua, const char *message, Fault *fault);

/** Compiles source text. Pushes the function, or else the message and returns false. */
bool errors_compile(lua_State *lua, const char *chunk_name, const char *text, size_t size);

/** The message handler of sandbox_call, which fills Sandbox.call_fault. */
int errors_handle(lua_State *lua);

/** `error`, `pcall` and `xpcall`. */
extern const luaL_Reg ERROR_FUNCTIONS[];
