#pragma once

#include <stdbool.h>

/** Whether a byte of UTF-8 is not the first of its character. */
static inline bool byte_continues_a_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}
