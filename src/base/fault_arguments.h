/** For a function that takes a format and `...`. */
#pragma once

#include "base/fault.h"

/** Appends to the fault what the function was given. `format` is its last named parameter. */
#define FAULT_APPEND_ARGUMENTS(fault, format)                                                                \
    do {                                                                                                     \
        va_list arguments;                                                                                   \
        va_start(arguments, format);                                                                         \
        fault_append_list(fault, format, arguments);                                                         \
        va_end(arguments);                                                                                   \
    } while (0)

/** The same in place of what the fault held. */
#define FAULT_SET_ARGUMENTS(fault, format)                                                                   \
    do {                                                                                                     \
        (fault)->text[0] = '\0';                                                                             \
        FAULT_APPEND_ARGUMENTS(fault, format);                                                               \
    } while (0)
