/** Bytes that grow at their end. */
#pragma once

#include "base/vec.h"

typedef VEC(char) Text;

/** Keeps a NUL after the text. False when memory has run out. */
bool text_append(Text *text, const char *bytes, size_t size);

static inline const char *text_of(const Text *text)
{
    return text->items ? text->items : "";
}
