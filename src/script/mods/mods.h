/** What loading a mod is made of, for the tools that do it in steps of their own. */
#pragma once

#include "script/api/schema.h"

/** All that scripts can define and call. */
extern const Api API;

/** `sortie.mod`; and `sortie.start`, `restore` and `replay`. */
extern const Function PACKAGE_FUNCTIONS[], STARTING_FUNCTIONS[];

/** Loads a mod with its dependencies and freezes it, reporting each fault. NULL is the shipped campaign. */
bool script_load_mod(Script *script, const char *path);

/** Has a driver's definitions ready for a game, loading the campaign if nothing else was given. Raises. */
void link_for_driver(lua_State *lua, bool wants_rules);

/** Api.link_late. */
void link_late(lua_State *lua);

/** Reports each model of a folder, and each sheet, that cannot be drawn. */
void inspect_models(Script *script, const Folder *folder);

/** Reports each sound of the main mod that cannot be played, and each that a handler names in vain. */
void inspect_sounds(Script *script);

/** Warns of each exit and goal of a battle's level that nobody can reach. It leaves the doors open. */
void inspect_ways(Script *script, Battle *battle);
