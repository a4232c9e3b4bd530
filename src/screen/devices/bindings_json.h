/** Bindings as the settings keep them: `{ "undo": { "keys": ["U", ""], "pad": ["leftshoulder", ""] } }`. */
#pragma once

#include "base/fault.h"
#include "screen/devices/bindings.h"

#include <jansson.h>

/** Those that differ from the defaults. NULL when memory has run out. */
json_t *bindings_to_json(const Bindings *bindings);

/** Accepts NULL. After a fault the bindings still hold all that was right, and can be played with. */
bool bindings_from_json(Bindings *bindings, json_t *changes, Fault *fault);
