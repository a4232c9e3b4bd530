/** Cuts Lua or JSON that is known to be sound into words, strings and single signs. */
#pragma once

#include <stdbool.h>

typedef struct Scanner {
    const char *at; /**< The start of the next token, past blanks and comments. */
    int line;
    bool is_json;
} Scanner;

/** Empty at the end of the text. */
typedef struct Token {
    const char *start;
    int length;
} Token;

Scanner scanner_of(const char *text, bool is_json);
Token token_next(Scanner *scanner);
bool token_is(Token token, const char *text);
