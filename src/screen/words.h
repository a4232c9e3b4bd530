/** Short text for the player, built on the stack. */
#pragma once

#include "base/fault.h"

enum { WORDS_SIZE = 1024 };

/** Zeroed words are empty. Longer text is cut. */
typedef struct Words {
    char text[WORDS_SIZE];
} Words;

Words words_of(const char *format, ...) PRINTF_LIKE(1, 2);

/** Appends, after `separator` if there is text already. */
void words_add(Words *words, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);

/** "1 turn" or "3 turns". */
Words words_count(int count, const char *noun);

/** "4", or "4–7". */
Words words_span(int least, int most);

/** With a capital first letter. */
Words words_capital(const char *text);
