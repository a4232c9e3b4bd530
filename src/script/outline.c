#include "script/outline.h"

#include <ctype.h>
#include <string.h>

typedef struct Scanner {
    Outline *outline;
    const char *at;
    int line;
    bool is_json;
} Scanner;

typedef struct Token {
    const char *start;
    int length;
} Token;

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

static Token next_token(Scanner *scanner)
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

static bool token_is(Token token, const char *text)
{
    return strncmp(token.start, text, token.length) == 0 && !text[token.length];
}

/** Commas inside brackets and blocks do not end a field. */
static int nesting_change(Token token)
{
    return (token_is(token, "(") || token_is(token, "[") || token_is(token, "function") ||
            token_is(token, "if") || token_is(token, "do") || token_is(token, "repeat")) -
           (token_is(token, ")") || token_is(token, "]") || token_is(token, "end") ||
            token_is(token, "until"));
}

static bool opens_table(const Scanner *scanner)
{
    return *scanner->at == '{' || (scanner->is_json && *scanner->at == '[');
}

static bool closes_table(const Scanner *scanner)
{
    return !*scanner->at || *scanner->at == '}' || (scanner->is_json && *scanner->at == ']');
}

/** Reads `name =`, `["name"] =` or `"name":` ahead, without moving on. */
static Token peek_key(Scanner ahead)
{
    Token key = next_token(&ahead);
    if (token_is(key, "[") && !ahead.is_json) {
        key = next_token(&ahead);
        next_token(&ahead);
    }
    if (*ahead.at != (ahead.is_json ? ':' : '=') || ahead.at[1] == '=') {
        return (Token){0};
    }
    bool quoted = key.length >= 2 && (*key.start == '"' || *key.start == '\'');
    return quoted ? (Token){key.start + 1, key.length - 2} : key;
}

static int scan_table(Scanner *scanner);

static Spot scan_field(Scanner *scanner)
{
    Token key = peek_key(*scanner);
    Spot spot = {key.start, key.length, scanner->line, NO_SPOT, NO_SPOT};
    for (int nesting = 0; !closes_table(scanner);) {
        if (opens_table(scanner)) {
            int inner = scan_table(scanner);
            spot.inner = spot.inner == NO_SPOT ? inner : spot.inner;
            continue;
        }
        Token token = next_token(scanner);
        if (nesting == 0 && (token_is(token, ",") || token_is(token, ";"))) {
            break;
        }
        nesting += nesting_change(token);
    }
    return spot;
}

static int scan_table(Scanner *scanner)
{
    Outline *outline = scanner->outline;
    size_t table = outline->tables.count;
    bool listed = VEC_PUSH(&outline->tables, (OutlinedTable){scanner->line, NO_SPOT});
    next_token(scanner);
    for (int last = NO_SPOT; !closes_table(scanner);) {
        Spot spot = scan_field(scanner);
        if (listed && VEC_PUSH(&outline->spots, spot)) {
            int *link =
                last == NO_SPOT ? &outline->tables.items[table].first : &outline->spots.items[last].next;
            last = *link = (int)outline->spots.count - 1;
        }
    }
    next_token(scanner);
    return listed ? outline->tables.items[table].first : NO_SPOT;
}

void outline_make(Outline *outline, const char *text, bool is_json)
{
    Scanner scanner = {outline, text, 1, is_json};
    for (skip_blanks(&scanner); *scanner.at;) {
        if (opens_table(&scanner)) {
            scan_table(&scanner);
        } else {
            next_token(&scanner);
        }
    }
}

void outline_free(Outline *outline)
{
    VEC_FREE(&outline->spots);
    VEC_FREE(&outline->tables);
}

int outline_table_on(const Outline *outline, int line)
{
    size_t low = 0;
    for (size_t high = outline->tables.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (outline->tables.items[middle].line < line) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < outline->tables.count && (line == 0 || outline->tables.items[low].line == line);
    return found ? outline->tables.items[low].first : NO_SPOT;
}

int outline_find(const Outline *outline, int first, const char *key, int item)
{
    for (int i = first; i != NO_SPOT; i = outline->spots.items[i].next) {
        const Spot *spot = &outline->spots.items[i];
        if (key ? spot->key && token_is((Token){spot->key, spot->key_length}, key)
                : !spot->key && --item == 0) {
            return i;
        }
    }
    return NO_SPOT;
}
