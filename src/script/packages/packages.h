/** Mods as units of loading: their files, their globals and `require`. */
#pragma once

#include "script/host/host.h"

/** Pushes new globals with the safe library and `sortie` in them. */
void packages_push_globals(lua_State *lua);

/** Adds a package that reads from `folder`, which it takes over, and gives it globals. Returns its number. */
int packages_add(lua_State *lua, Folder *folder, const char *base, bool is_driver);

/** Runs the package's first file. */
void packages_run(lua_State *lua, int package);

/** Raises unless top-level code is running. `what` is the function of `sortie` that needs it to be. */
void packages_require_loading(lua_State *lua, const char *what);

/** The folder and the path that the running package means by a name, which may start with `dependency:`. */
const Folder *packages_locate(lua_State *lua, const char *name, FilePath *path);

/** Reads a text file of the running package's, and keeps it. Valid until the next file is read. */
const FileData *packages_read(lua_State *lua, const char *name, bool is_json);

/** The same for a file that has been located. */
const FileData *packages_read_from(lua_State *lua, const Folder *folder, const char *path, bool is_json);

/**
 * Parses a JSON file into `*json`, runs `body` under sandbox_protect, and frees it again. While a mod loads
 * a fault is reported and gives false, and otherwise it raises.
 */
bool packages_use_json(lua_State *lua, const FileData *file, json_t **json, lua_CFunction body,
                       void *context);

/** Compiles a file with the table at `globals` as its globals, and pushes it. */
void packages_push_chunk(lua_State *lua, const FileData *file, int globals);

/** Freezes all that the mods' code can reach. */
void packages_freeze(lua_State *lua);

/* driver.c */

/** Adds a working `math.randomseed` to the globals on top of the stack. */
void driver_allow_seeding(lua_State *lua);

/** Adds what only a `run` script has to the globals on top of the stack. */
void driver_extend_globals(lua_State *lua);
