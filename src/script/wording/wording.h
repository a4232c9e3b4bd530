/** Finds the text that a mod shows to players, for translators. A mod marks none of it. */
#pragma once

#include "script/api/reader.h"
#include "script/source/tokens.h"
#include "text/template.h"

/** What the place of a string says of it. */
typedef enum Wording { WORDING_UNKNOWN, WORDING_SHOWN, WORDING_NEVER } Wording;

/** Of a field's value. */
Wording wording_of_key(Token key);

/** Where its place does not say, a string is for players if it starts with a capital or has two words. */
bool wording_is_shown(Wording wording, const char *text);

/** Adds the text in a Lua file, that of handlers too. `lua` only decodes strings. May raise. */
void wording_scan(lua_State *lua, Template *template, const FileData *file);
