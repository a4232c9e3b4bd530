/** Where the console's and the inspector's text goes. */
#pragma once

#include "base/fault.h"

typedef enum Tone {
    TONE_PLAIN,
    TONE_HEADING,
    TONE_DIM,
    TONE_ERROR,
    TONE_PRINTED, /**< By a script's `print`. */
} Tone;

typedef struct Writer {
    void *context;
    /** Takes whole lines, with no break after the last. */
    void (*write)(void *context, Tone tone, const char *text);
} Writer;

void writer_line(Writer writer, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/** Writes errors to standard error, and the rest to standard output or with `all_to_error` there too. */
Writer writer_to_terminal(bool all_to_error);
