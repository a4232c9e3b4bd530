#include "script/source/tokens.h"

#include <ctype.h>
#include <string.h>

static void step(Scanner *scanner)
{
    // As in Lua, CR, LF and CRLF each end a line.
    scanner->line += *scanner->at == '\n' || (*scanner->at == '\r' && scanner->at[1] != '\n');
    scanner->at += *scanner->at != '\0';
}

/** Passes `[==[ ... ]==]`, if that is what comes next. */
static bool skip_long_bracket(Scanner *scanner)
{
    size_t level = *scanner->at == '[' ? strspn(scanner->at + 1, "=") : 0;
    if (scanner->is_json || *scanner->at != '[' || scanner->at[level + 1] != '[') {
        return false;
    }
    while (*scanner->at &&
           !(*scanner->at == ']' && strspn(scanner->at + 1, "=") == level && scanner->at[level + 1] == ']')) {
        step(scanner);
    }
    scanner->at += *scanner->at ? level + 2 : 0;
    return true;
}

static void skip_blanks(Scanner *scanner)
{
    while (isspace((unsigned char)*scanner->at) || strncmp(scanner->at, "--", 2) == 0) {
        if (*scanner->at != '-') {
            step(scanner);
            continue;
        }
        scanner->at += 2;
        if (!skip_long_bracket(scanner)) {
            scanner->at += strcspn(scanner->at, "\r\n");
        }
    }
}

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

Token token_next(Scanner *scanner)
{
    const char *start = scanner->at;
    if (*start == '"' || *start == '\'') {
        for (step(scanner); *scanner->at && *scanner->at != *start; step(scanner)) {
            if (*scanner->at == '\\') {
                step(scanner);
            }
        }
        step(scanner);
    } else if (is_word_character(*start)) {
        while (is_word_character(*scanner->at)) {
            scanner->at++;
        }
    } else if (!skip_long_bracket(scanner)) {
        step(scanner);
    }
    Token token = {start, (int)(scanner->at - start)};
    skip_blanks(scanner);
    return token;
}

Scanner scanner_of(const char *text, bool is_json)
{
    // A first line that starts with # is for the shell.
    Scanner scanner = {text + (*text == '#' ? strcspn(text, "\r\n") : 0), 1, is_json};
    skip_blanks(&scanner);
    return scanner;
}

bool token_is(Token token, const char *text)
{
    return strncmp(token.start, text, token.length) == 0 && !text[token.length];
}
