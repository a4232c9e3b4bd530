#include "base/text_buffer.h"

#include <string.h>

bool text_append(Text *text, const char *bytes, size_t size)
{
    if (!VEC_RESERVE(text, text->count + size + 1)) {
        return false;
    }
    memcpy(text->items + text->count, bytes, size);
    text->count += size;
    text->items[text->count] = '\0';
    return true;
}
