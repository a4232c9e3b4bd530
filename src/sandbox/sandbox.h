/** A Lua state that is safe to give a stranger's code, and that runs the same in every process. */
#pragma once

#include "base/fault.h"
#include "base/pulse.h"

#include <lua.h>
#include <stdint.h>

enum {
    SANDBOX_WORK_LIMIT = 250 * 1000 * 1000, /**< Instructions, and library work at their price. */
    SANDBOX_MEMORY_MEGABYTES = 512,
};

/**
 * A metatable that C sets belongs to the engine: scripts can neither see nor replace it, and it never
 * freezes. One with a `__next` metamethod makes a stand-in for a table that C keeps: `next` calls that, and
 * the raw functions go through its other metamethods.
 */
typedef struct Sandbox Sandbox;

/** What the sandbox needs from its owner. */
typedef struct SandboxHost {
    void *owner;
    /** A number from `least` to `most` for `math.random`. It may raise a Lua error. */
    lua_Integer (*roll)(lua_State *lua, lua_Integer least, lua_Integer most);
    /** Gives an engine object its own place in the order of `pairs`. False for a value that has none. */
    bool (*rank)(lua_State *lua, int index, int64_t *rank);
} SandboxHost;

Sandbox *sandbox_new(SandboxHost host, Fault *fault);
void sandbox_free(Sandbox *sandbox);

/** Spares each forked process sweeping the same garbage and filling its gaps, which would copy every page. */
void sandbox_prepare_to_fork(Sandbox *sandbox);

lua_State *sandbox_lua(const Sandbox *sandbox);

/** SandboxHost.owner, in a few instructions: every binding starts here. */
static inline void *sandbox_owner(lua_State *lua)
{
    // A sandbox starts with its host.
    return (*(const SandboxHost **)lua_getextraspace(lua))->owner;
}

/**
 * The one protected call. Like lua_pcall it takes the function and its arguments from the stack, and on
 * failure it leaves nothing there. The fault reads `file:line: message`, then a traceback. It nests: a
 * fault that sandbox_raise passes on keeps its first traceback and gains no second place.
 */
bool sandbox_call(lua_State *lua, int argument_count, int result_count, Fault *fault);

/** Runs C that may raise or allocate under sandbox_call, with `context` as a light userdata at index 1. */
bool sandbox_protect(lua_State *lua, lua_CFunction body, void *context, Fault *fault);

/**
 * As sandbox_protect, for the owner's own frozen code. Its instructions are not counted, which nearly halves
 * their time, so each of its loops must be bounded by work that is charged, and it must call no function
 * that it finds in a stranger's data. Any other call within it is counted.
 */
bool sandbox_protect_trusted(lua_State *lua, lua_CFunction body, void *context, Fault *fault);

/** False outside any work, and as a rule in trusted code. */
bool sandbox_counts_instructions(const Sandbox *sandbox);

/**
 * Work is counted from here until the matching sandbox_end_work, and past a fixed count it is an error that
 * no `pcall` can hold. Pairs nest, and only the outermost starts a new count. Code outside a pair is free.
 * No Lua error may pass between the two calls, so raise only after ending the work.
 */
void sandbox_begin_work(Sandbox *sandbox);
void sandbox_end_work(Sandbox *sandbox);
int64_t sandbox_work_left(const Sandbox *sandbox);

/**
 * As sandbox_begin_work, for code that gives commands: each pair within it has a count of its own, which is
 * not taken from this one. The watchdog still covers them all.
 */
void sandbox_begin_driving(Sandbox *sandbox);

/** The thread's processor time, without that of pulses. */
double sandbox_seconds(const Sandbox *sandbox);

/** Takes what `print` writes, with its line break. It must not raise. */
typedef struct PrintListener {
    void *context;
    void (*hear)(void *context, const char *text, size_t size);
} PrintListener;

/** With a zeroed listener it goes to standard output again. */
void sandbox_listen_to_prints(Sandbox *sandbox, PrintListener listener);

/** An emergency stop from outside, which a signal handler may call. `reason` must outlast the stop. */
void sandbox_interrupt(Sandbox *sandbox, const char *reason);

/** The pulse must leave the Lua state alone. The watchdog does not count its time. A zeroed one turns it off.
 */
void sandbox_set_pulse(Sandbox *sandbox, Pulse pulse);

/** Told of each line as it starts to run. It must not raise. */
typedef struct LineListener {
    void *context;
    void (*hear)(void *context, const char *file, int line);
} LineListener;

/** A zeroed listener turns it off. */
void sandbox_listen_to_lines(Sandbox *sandbox, LineListener listener);

/** False when a frozen function has assigned a variable that it captured. It is named, and put back. */
bool sandbox_check_captures(Sandbox *sandbox, Fault *fault);

/** Empties every table that sandbox_push_cache made. Free when none was written. */
void sandbox_clear_caches(Sandbox *sandbox);

/* The rest may raise, so they are for bindings and for code under sandbox_protect. */

/** Raises a fault that already names its place, as it is. */
int sandbox_raise(lua_State *lua, const Fault *fault);

/**
 * Unwinds to the nearest sandbox_call, past every `pcall` of the script's. That call returns false with an
 * empty fault.
 */
int sandbox_abandon(lua_State *lua);

/** Counts work done in C, in instructions' worth. */
void sandbox_charge(lua_State *lua, int64_t work);

/** Pushes a new table of globals with the safe library in it. Reading an undefined global raises. */
void sandbox_push_globals(lua_State *lua);

/** Compiles source text, never bytecode, with the table at `globals` as its globals, and pushes it. */
void sandbox_push_chunk(lua_State *lua, const char *file, const char *text, size_t size, int globals);

/**
 * Freezes all that the value at `index` reaches through fields, metatables and captured variables. A later
 * write to any such table raises at its line, and its functions come under sandbox_check_captures.
 */
void sandbox_freeze(lua_State *lua, int index);

/** Pushes the table that holds the fields of the table at `index`, which is another if it is frozen. */
void sandbox_push_contents(lua_State *lua, int index);

/** Whether a script gave the table a metatable, be it frozen or not. */
bool sandbox_has_script_metatable(lua_State *lua, int index);

/** Pushes a scratch table that never freezes. C must not write to it with raw sets. */
void sandbox_push_cache(lua_State *lua);

bool sandbox_is_cache(lua_State *lua, int index);

/** Pushes a list of a plain table's keys in the order of `pairs`, and returns how many there are. */
lua_Integer sandbox_push_keys(lua_State *lua, int index);

/** Tells of each line of the chunk at `chunk` that has code, perhaps more than once. */
void sandbox_list_lines(lua_State *lua, int chunk, void (*hear)(void *context, int line), void *context);

/** A hash of a Lua function's code, which its place, layout and comments do not change. */
uint64_t sandbox_digest(lua_State *lua, int function);

/** Replaces the chunk on top with one that errors and tracebacks pass over, as they do C. */
void sandbox_hide_lines(lua_State *lua);

typedef void FaultListener(void *context, const Fault *fault);

/** Tells of each global that the chunk at `chunk`, or a function in it, reads and that `globals` lacks. */
void sandbox_check_globals(lua_State *lua, int chunk, int globals, FaultListener *listener, void *context);

/** Tells of a captured variable that the function at `index` could assign, were it called. */
void sandbox_check_assignments(lua_State *lua, int index, FaultListener *listener, void *context);
