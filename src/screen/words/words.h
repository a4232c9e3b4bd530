/** Short text for the player, built on the stack. */
#pragma once

#include "base/fault.h"
#include "base/text.h"

enum { WORDS_SIZE = 1024 };

/** Zeroed words are empty. Longer text is cut. */
typedef struct Words {
    char text[WORDS_SIZE];
} Words;

/**
 * The engine's or a mod's text in the player's language, or else as it is. Accepts NULL. The result lasts
 * until the language changes; for a mod's text with values in it, only until several more have been asked
 * for.
 */
const char *tr(const char *text) __attribute__((format_arg(1)));

/** The same in the form that goes with a count. */
const char *tr_count(const char *one, const char *many, int count)
    __attribute__((format_arg(1), format_arg(2)));

Words words_of(const char *format, ...) PRINTF_LIKE(1, 2);

/** Appends, after `separator` if there is text already. */
void words_add(Words *words, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);

/** "4", or "4–7". */
Words words_span(int least, int most);

/** With a capital first letter. */
Words words_capital(const char *text);
