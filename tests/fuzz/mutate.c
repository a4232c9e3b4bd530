#include "fuzz/mutate.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

typedef struct Stretch {
    size_t start, end;
} Stretch;

/** Gives the first piece of some kind that starts at or after `from`, or an empty span. */
typedef Stretch Finder(Input text, size_t from);

static const char *const NUMBERS[] = {
    "0",
    "1",
    "2",
    "3",
    "4",
    "7",
    "-1",
    "-2",
    "31",
    "64",
    "100",
    "255",
    "256",
    "1000",
    "4096",
    "32767",
    "-32768",
    "65536",
    "999999",
    "-999999",
    "1000000000",
    "2147483647",
    "-2147483648",
    "2147483649",
    "4294967295",
    "9223372036854775807",
    "-9223372036854775808",
    "0.5",
    "0.001",
    "1e-30",
    "1e30",
    "-1e300",
};

static const char *const VALUES[] = {
    "null",  "true",      "false",   "\"\"",     "[]",       "{}",
    "[0,0]", "[1,[2,3]]", "\"nan\"", "\"%s%n\"", "\"../x\"", "\"\xc3\xa9\"",
};

static size_t pick(Dice *dice, size_t count)
{
    return count ? dice_next(dice) % count : 0;
}

static bool is_among(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static size_t seek(Input text, size_t at, const char *bytes)
{
    while (at < text.size && !is_among(text.bytes[at], bytes)) {
        at++;
    }
    return at;
}

static size_t after(Input text, size_t at, const char *bytes)
{
    at = seek(text, at, bytes);
    return at + (at < text.size);
}

static Stretch find_number(Input text, size_t from)
{
    Stretch span = {seek(text, from, "0123456789"), 0};
    while (span.start > 0 && span.start < text.size && is_among(text.bytes[span.start - 1], "0123456789.-")) {
        span.start--;
    }
    for (span.end = span.start; span.end < text.size && is_among(text.bytes[span.end], "0123456789.-");) {
        span.end++;
    }
    return span;
}

static Stretch find_quoted(Input text, size_t from)
{
    Stretch span = {0};
    do {
        span.start = seek(text, span.end, "\"");
        span.end = after(text, after(text, span.start, "\""), "\"");
    } while (span.end <= from && span.end < text.size);
    return span;
}

static Stretch find_line(Input text, size_t from)
{
    size_t start = after(text, from, "\n");
    return (Stretch){start, after(text, start, "\n")};
}

/** With the space before it. */
static Stretch find_attribute(Input text, size_t from)
{
    Stretch span = {seek(text, from, "="), 0};
    span.end = after(text, after(text, span.start, "\""), "\"");
    while (span.start > 0 && span.start < text.size && !isspace((unsigned char)text.bytes[span.start])) {
        span.start--;
    }
    return span;
}

/** Up to the comma or the bracket that ends a value of JSON. */
static Stretch value_at(Input text, size_t start)
{
    Stretch span = {start, start};
    for (int depth = 0; span.end < text.size; span.end++) {
        char byte = text.bytes[span.end];
        if (depth == 0 && is_among(byte, ",]}")) {
            break;
        }
        depth += is_among(byte, "[{") - is_among(byte, "]}");
    }
    return span;
}

static Stretch find_value(Input text, size_t from)
{
    return value_at(text, after(text, from, ":"));
}

/** A member or an item, with the comma before it. */
static Stretch find_member(Input text, size_t from)
{
    return (Stretch){seek(text, from, ","), value_at(text, after(text, from, ",")).end};
}

static Input draft_text(const Draft *draft)
{
    return (Input){draft->bytes, draft->size};
}

static Input cut(Input text, Stretch span)
{
    return (Input){text.bytes + span.start, span.end - span.start};
}

static Input any_piece(Input text, Finder *find, Dice *dice)
{
    return cut(text, find(text, pick(dice, text.size)));
}

/** The piece may lie in the draft. */
static void replace(Draft *draft, Stretch span, Input piece)
{
    size_t size = draft->size - (span.end - span.start) + piece.size;
    char *copy = size <= draft->capacity ? malloc(piece.size + 1) : NULL;
    if (copy) {
        memcpy(copy, piece.bytes, piece.size);
        memmove(draft->bytes + span.start + piece.size, draft->bytes + span.end, draft->size - span.end);
        memcpy(draft->bytes + span.start, copy, piece.size);
        draft->size = size;
    }
    free(copy);
}

/** A piece that follows the same few bytes as the span does, so most likely a value of the same field. */
static Input likely_piece(Input text, Stretch span, Input donor, Finder *find, Dice *dice)
{
    enum { CONTEXT = 5, TRIES = 60 };
    Input piece = any_piece(donor, find, dice);
    for (int i = 0; i < TRIES && span.start >= CONTEXT; i++, piece = any_piece(donor, find, dice)) {
        if (piece.bytes >= donor.bytes + CONTEXT &&
            memcmp(piece.bytes - CONTEXT, text.bytes + span.start - CONTEXT, CONTEXT) == 0) {
            break;
        }
    }
    return piece;
}

static void change_value(Draft *draft, Finder *find, Input donor, Dice *dice)
{
    Input text = draft_text(draft);
    Stretch span = find(text, pick(dice, text.size));
    size_t way = pick(dice, 4);
    if (way == 0) {
        replace(draft, span, likely_piece(text, span, donor, find, dice));
    } else if (way == 1 || find == find_quoted) {
        replace(draft, span, any_piece(donor, find, dice));
    } else if (way == 2 && find == find_value) {
        replace(draft, span, input_of(VALUES[pick(dice, COUNT_OF(VALUES))]));
    } else {
        replace(draft, span, input_of(NUMBERS[pick(dice, COUNT_OF(NUMBERS))]));
    }
}

/** Drops a part, repeats it, or adds one from elsewhere. */
static void change_parts(Draft *draft, Finder *find, Input donor, Dice *dice)
{
    Input text = draft_text(draft);
    Stretch span = find(text, pick(dice, text.size));
    size_t way = pick(dice, 8);
    if (way < 3) {
        replace(draft, span, input_of(""));
    } else if (way < 5) {
        replace(draft, (Stretch){span.end, span.end}, any_piece(donor, find, dice));
    }
    for (size_t copies = way == 7 ? pick(dice, 80) : way >= 5; copies > 0; copies--) {
        replace(draft, (Stretch){span.end, span.end}, cut(text, span));
    }
}

static void scramble(Draft *draft, Dice *dice)
{
    size_t start = pick(dice, draft->size);
    size_t length = pick(dice, 2) ? 1 : pick(dice, draft->size);
    for (size_t i = start; i < start + length && i < draft->size; i++) {
        draft->bytes[i] = (char)dice_next(dice);
    }
}

void mutate(Draft *draft, const Inputs *seeds, Dice *dice)
{
    Input text = draft_text(draft);
    Input donor = pick(dice, 2) ? text : seeds->items[pick(dice, seeds->count)];
    bool is_json = text.size && text.bytes[0] == '{';
    bool is_xml = text.size && text.bytes[0] == '<';
    size_t way = pick(dice, 10);
    if (memchr(text.bytes, '\0', text.size) || (way >= 8 && !is_json && !is_xml)) {
        scramble(draft, dice);
    } else if (way < 4) {
        change_value(draft, find_number, donor, dice);
    } else if (way < 5) {
        change_value(draft, find_quoted, donor, dice);
    } else if (is_json) {
        way < 8 ? change_value(draft, find_value, donor, dice)
                : change_parts(draft, find_member, donor, dice);
    } else if (way < 8) {
        change_parts(draft, find_line, donor, dice);
    } else {
        change_parts(draft, find_attribute, donor, dice);
    }
}
