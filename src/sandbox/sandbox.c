#include "sandbox/budget.h"
#include "sandbox/cache.h"
#include "sandbox/errors.h"
#include "sandbox/library.h"

static void make_weak(lua_State *lua, Slot slot, const char *mode)
{
    slot_push(lua, slot);
    lua_createtable(lua, 0, 1);
    lua_pushstring(lua, mode);
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

/** Lua collects when its heap has doubled, so a small one would be marked very often. This is never touched.
 */
static void add_ballast(lua_State *lua)
{
    enum { BALLAST = 384 << 10 };
    lua_newuserdatauv(lua, BALLAST, 0);
    luaL_ref(lua, LUA_REGISTRYINDEX);
}

static int open_state(lua_State *lua)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        lua_newtable(lua);
        sandbox_of(lua)->slots[slot] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    add_ballast(lua);
    make_weak(lua, SLOT_METATABLES, "kv");
    make_weak(lua, SLOT_WALKS, "k");
    cache_open(lua);
    library_open(lua);
    return 0;
}

static bool start(Sandbox *sandbox, Fault *fault)
{
    sandbox->c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    sandbox->lua = pool_open(&sandbox->memory.pool) ? lua_newstate(budget_allocate, sandbox) : NULL;
    if (!sandbox->c_locale || !sandbox->lua) {
        return fault_out_of_memory(fault);
    }
    *(Sandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    return sandbox_protect(sandbox->lua, open_state, NULL, fault);
}

Sandbox *sandbox_new(SandboxHost host, Fault *fault)
{
    Sandbox *sandbox = calloc(1, sizeof *sandbox);
    if (!sandbox) {
        fault_out_of_memory(fault);
        return NULL;
    }
    sandbox->host = host;
    sandbox->work.watchdog_seconds = WATCHDOG_SECONDS;
    if (!start(sandbox, fault)) {
        sandbox_free(sandbox);
        return NULL;
    }
    return sandbox;
}

void sandbox_free(Sandbox *sandbox)
{
    if (!sandbox) {
        return;
    }
    if (sandbox->lua) {
        lua_close(sandbox->lua);
    }
    if (sandbox->c_locale) {
        freelocale(sandbox->c_locale);
    }
    pool_close(&sandbox->memory.pool);
    VEC_FREE(&sandbox->captures);
    VEC_FREE(&sandbox->dump);
    free(sandbox);
}

void sandbox_prepare_to_fork(Sandbox *sandbox)
{
    Memory *memory = &sandbox->memory;
    // With less garbage the next collection is still far off.
    if (memory->used > memory->tidied + memory->tidied / 4) {
        lua_gc(sandbox->lua, LUA_GCCOLLECT);
        memory->tidied = memory->used;
    }
    pool_abandon_gaps(&memory->pool);
}

lua_State *sandbox_lua(const Sandbox *sandbox)
{
    return sandbox->lua;
}

/** lua_pcall in the C locale, on the function that follows the handler at `base`. It leaves the handler. */
static bool call_handled(Sandbox *sandbox, int base, int argument_count, int result_count, Fault *fault)
{
    Fault *outer_fault = sandbox->call_fault;
    sandbox->call_fault = fault;
    locale_t outer_locale = sandbox->call_depth++ == 0 ? uselocale(sandbox->c_locale) : (locale_t)0;
    int status = lua_pcall(sandbox->lua, argument_count, result_count, base);
    if (--sandbox->call_depth == 0) {
        uselocale(outer_locale);
    }
    sandbox->call_fault = outer_fault;
    if (budget_stopped(sandbox)) {
        lua_settop(sandbox->lua, base);
        return budget_report_stop(sandbox, fault);
    }
    if (status == LUA_ERRERR) {
        return fault_set(fault, "stack overflow while an error was being handled");
    }
    return status == LUA_OK || (status == LUA_ERRMEM && fault_out_of_memory(fault));
}

static bool fail_for_lack_of_stack(Sandbox *sandbox, Fault *fault)
{
    return budget_stopped(sandbox) ? budget_report_stop(sandbox, fault) : fault_out_of_memory(fault);
}

bool sandbox_call(lua_State *lua, int argument_count, int result_count, Fault *fault)
{
    Sandbox *sandbox = sandbox_of(lua);
    int base = lua_gettop(lua) - argument_count;
    if (!lua_checkstack(lua, 1)) {
        lua_settop(lua, base - 1);
        return fail_for_lack_of_stack(sandbox, fault);
    }
    lua_pushcfunction(lua, errors_handle);
    lua_insert(lua, base);
    budget_count_instructions(sandbox);
    if (!call_handled(sandbox, base, argument_count, result_count, fault)) {
        lua_settop(lua, base - 1);
        return false;
    }
    lua_remove(lua, base);
    return true;
}

static bool protect(lua_State *lua, lua_CFunction body, void *context, Fault *fault)
{
    if (!lua_checkstack(lua, 3)) {
        return fail_for_lack_of_stack(sandbox_of(lua), fault);
    }
    int top = lua_gettop(lua);
    lua_pushcfunction(lua, errors_handle);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, context);
    bool done = call_handled(sandbox_of(lua), top + 1, 1, 0, fault);
    lua_settop(lua, top);
    return done;
}

bool sandbox_protect(lua_State *lua, lua_CFunction body, void *context, Fault *fault)
{
    Sandbox *sandbox = sandbox_of(lua);
    bool counted = sandbox->work.counts;
    budget_count_instructions(sandbox);
    bool done = protect(lua, body, context, fault);
    if (!counted) {
        budget_pause_count(sandbox);
    }
    return done;
}

bool sandbox_protect_trusted(lua_State *lua, lua_CFunction body, void *context, Fault *fault)
{
    return (sandbox_of(lua)->has_frozen_metatables ? sandbox_protect : protect)(lua, body, context, fault);
}

void sandbox_push_chunk(lua_State *lua, const char *file, const char *text, size_t size, int globals)
{
    globals = lua_absindex(lua, globals);
    if (!errors_compile(lua, lua_pushfstring(lua, "@%s", file), text, size)) {
        lua_error(lua);
    }
    lua_remove(lua, -2);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
}
