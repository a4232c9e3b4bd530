#pragma once

#include <stdbool.h>
#include <stddef.h>

/** Whether a byte of UTF-8 is not the first of its character. */
static inline bool byte_continues_a_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/** The bytes of the mark that some editors put at the start of a text; 0 if it has none. */
static inline size_t byte_order_mark_length(const char *text)
{
    return text[0] == '\xEF' && text[1] == '\xBB' && text[2] == '\xBF' ? 3 : 0;
}
