#include "script/source/outline.h"

#include "script/source/tokens.h"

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
    Token key = token_next(&ahead);
    if (token_is(key, "[") && !ahead.is_json) {
        key = token_next(&ahead);
        token_next(&ahead);
    }
    if (*ahead.at != (ahead.is_json ? ':' : '=') || ahead.at[1] == '=') {
        return (Token){0};
    }
    bool quoted = key.length >= 2 && (*key.start == '"' || *key.start == '\'');
    return quoted ? (Token){key.start + 1, key.length - 2} : key;
}

static int scan_table(Outline *outline, Scanner *scanner);

static Spot scan_field(Outline *outline, Scanner *scanner)
{
    Token key = peek_key(*scanner);
    Spot spot = {key.start, key.length, scanner->line, NO_SPOT, NO_SPOT};
    for (int nesting = 0; !closes_table(scanner);) {
        if (opens_table(scanner)) {
            int inner = scan_table(outline, scanner);
            spot.inner = spot.inner == NO_SPOT ? inner : spot.inner;
            continue;
        }
        Token token = token_next(scanner);
        if (nesting == 0 && (token_is(token, ",") || token_is(token, ";"))) {
            break;
        }
        nesting += nesting_change(token);
    }
    return spot;
}

static int scan_table(Outline *outline, Scanner *scanner)
{
    size_t table = outline->tables.count;
    bool listed = VEC_PUSH(&outline->tables, (OutlinedTable){scanner->line, NO_SPOT});
    token_next(scanner);
    for (int last = NO_SPOT; !closes_table(scanner);) {
        Spot spot = scan_field(outline, scanner);
        if (listed && VEC_PUSH(&outline->spots, spot)) {
            int *link =
                last == NO_SPOT ? &outline->tables.items[table].first : &outline->spots.items[last].next;
            last = *link = (int)outline->spots.count - 1;
        }
    }
    token_next(scanner);
    return listed ? outline->tables.items[table].first : NO_SPOT;
}

void outline_make(Outline *outline, const char *text, bool is_json)
{
    for (Scanner scanner = scanner_of(text, is_json); *scanner.at;) {
        if (opens_table(&scanner)) {
            scan_table(outline, &scanner);
        } else {
            token_next(&scanner);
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
