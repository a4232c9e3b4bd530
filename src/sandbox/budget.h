/** The work budget, the memory cap and the watchdog. */
#pragma once

#include "sandbox/state.h"

/** Prices in instructions, from how long each takes beside a simple one. */
enum {
    WORK_PER_CALL = 4,
    WORK_PER_OBJECT = 12,
    WORK_PER_FIELD = 2,
    WORK_PER_ERROR = 40,
    WORK_PER_CONVERSION = 12,
    WORK_PER_COMPILATION = 100,
    WORK_PER_COMPILED_BYTE = 3,
    COPIED_BYTES_PER_WORK = 16,
    WATCHDOG_SECONDS = 10,
};

/** The state's lua_Alloc. `context` is the Sandbox. */
void *budget_allocate(void *context, void *block, size_t old_size, size_t new_size);

/** From now on, if any work has begun. The hook that counts slows every instruction. */
void budget_count_instructions(Sandbox *sandbox);

/** For when only trusted code is left running. The count may go on all the same. */
void budget_pause_count(Sandbox *sandbox);

/** Whether a stop is under way. Ask after every protected call, since one may have hidden it. */
bool budget_stopped(Sandbox *sandbox);

/** Raises again if a stop is under way. */
void budget_pass_on_stop(lua_State *lua);

/** Reports the stop as the result of a sandbox_call, and ends it if it goes no further. Returns false. */
bool budget_report_stop(Sandbox *sandbox, Fault *fault);
