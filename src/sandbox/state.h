/** What the files of the sandbox share. */
#pragma once

#include "base/vec.h"
#include "sandbox/pool.h"
#include "sandbox/sandbox.h"

#include <lauxlib.h>
#include <locale.h>
#include <time.h>

/** Why the script is being unwound past its own `pcall`s. */
typedef enum Stop {
    STOP_NONE,
    STOP_ABANDONED, /**< Lasts until the nearest sandbox_call. */
    STOP_WORK,      /**< Lasts until the outermost sandbox_end_work. */
    /* The emergency stops last until the outermost sandbox_call. */
    STOP_MEMORY,
    STOP_COPYING,
    STOP_WATCHDOG,
    STOP_INTERRUPTED,
} Stop;

/** Values kept in the registry. */
typedef enum Slot {
    SLOT_LIBRARIES,       /**< Name to library table. Scripts get copies. */
    SLOT_METATABLES,      /**< Table to the metatable that a script gave it. Weak. */
    SLOT_WALKS,           /**< Table to the order that `next` is following through it. Weak keys. */
    SLOT_CACHE_METATABLE, /**< Marks a table as a cache. */
    SLOT_WRITTEN_CACHES,  /**< A set. */
    SLOT_CAPTURES,        /**< For each Capture, its function and then its frozen value. */
    SLOT_CAPTURE_INDEX,   /**< A variable's id to its place in Sandbox.captures. */
    SLOT_RAISED,          /**< The last text of sandbox_raise. */
    SLOT_COUNT,
} Slot;

/** A captured variable that a frozen function assigns. */
typedef struct Capture {
    int upvalue;
    int line; /**< Where the function starts. */
} Capture;

typedef struct Memory {
    Pool pool;
    size_t used;
    size_t tidied;       /**< What was used after the latest collection before a fork. */
    size_t copied;       /**< Handed out since work began, in units of a large block. */
    size_t refused;      /**< The size of a request that Lua may yet repeat after collecting, or 0. */
    bool system_refused; /**< The latest refusal was not for the limit. */
} Memory;

typedef struct Work {
    int depth;
    int64_t left;
    int64_t next_look; /**< The value of `left` at which the watchdog next looks at the clock. */
    time_t last_look;
    double started; /**< The thread's processor time at the first look, or negative before it. */
    double watchdog_seconds;
    bool drives;
    bool counts; /**< Instructions are being counted. */
    int pauses;  /**< Of that count, since the work began. */
} Work;

struct Sandbox {
    SandboxHost host; /**< First, for sandbox_owner. */
    lua_State *lua;
    locale_t c_locale;
    int slots[SLOT_COUNT];
    int call_depth;
    Fault *call_fault; /**< The innermost sandbox_call's. */
    Memory memory;
    Work work;
    Work driver_work; /**< Set aside while a command that it gave is running; else its depth is 0. */
    volatile Stop stop;
    const char *volatile interruption; /**< Why, for STOP_INTERRUPTED. */
    LineListener lines;
    PrintListener prints;
    Pulse pulse;
    double pulse_seconds;
    bool has_frozen_metatables; /**< So that reading a frozen table may run a script's function. */
    bool has_walks;
    bool has_written_caches;
    VEC(Capture) captures;
    VEC(unsigned char) dump;
    Fault stop_fault; /**< Empty until the stop has been described. */
};

static inline Sandbox *sandbox_of(lua_State *lua)
{
    return *(Sandbox **)lua_getextraspace(lua);
}

static inline void slot_push(lua_State *lua, Slot slot)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox_of(lua)->slots[slot]);
}

/** Removes every field of a table. It allocates nothing, so it never raises. */
static inline void table_empty(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_pushnil(lua);
    while (lua_next(lua, index)) {
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, index);
        lua_pop(lua, 1);
    }
}

/** Pushes a new table with the same fields. */
static inline void table_push_copy(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    lua_pushnil(lua);
    while (lua_next(lua, index)) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}
