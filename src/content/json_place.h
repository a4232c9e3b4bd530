/** Finds where a value is written in valid JSON, which jansson does not remember. The text ends in a 0. */
#pragma once

#include <stddef.h>

/** Where the file's one value starts. */
const char *json_place_top(const char *text);

/** Where a value starts in the object or the list that starts at `owner`; `owner` itself if it has none such.
 */
const char *json_place_member(const char *owner, const char *key);
const char *json_place_item(const char *owner, size_t index);

int json_place_line(const char *text, const char *place);
