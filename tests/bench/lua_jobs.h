/** Runs the functions that a script of this folder has put in its global `jobs`. */
#pragma once

#include "script/host/push.h"

/** Leaves the script's jobs at the bottom of the Lua stack, and the script as the code that is running. */
Script *open_jobs(const char *path);

/** Replaces the arguments on top of the stack with the job's result. */
void run_job(lua_State *lua, const char *name, int argument_count);
