/** The language that tr() speaks. */
#pragma once

#include "script/script.h"
#include "text/languages.h"

/** Those of the engine and of the mod. */
bool language_list(const Script *script, Languages *languages, Fault *fault);

/** An empty code means the system's. After a fault, all that could be read is in use. */
bool language_use(const Script *script, const char *code, Fault *fault);

/** Frees the translations. */
void language_forget(void);
