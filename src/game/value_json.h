/**
 * Values as JSON, exactly. What JSON lacks is tagged: {"float": "inf"}, {"hex": "ff00"} for bytes that are
 * not text, and {"table": 3}. A literal is an array of its keys and values in turn.
 */
#pragma once

#include "battle/value.h"

#include <jansson.h>

/** NULL when memory has run out. */
json_t *value_to_json(Value value);

/** False if it is no value, or memory has run out. */
bool value_from_json(const json_t *json, Arena *arena, Value *value);
