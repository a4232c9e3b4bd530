#include "text/format.h"

#include "base/numbers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/** A format of many places could otherwise try every way of cutting up a text. */
enum { MOST_MATCH_TRIES = 2000 };

#define DIGITS "0123456789"

/** A run of plain text, or a place. */
typedef struct Piece {
    Slice text; /**< Of a place, what follows its number. Empty at a stray `%`. */
    bool is_place;
    int number; /**< From 1, or 0 for the next value. */
} Piece;

static Piece next_piece(const char **format)
{
    const char *at = *format;
    if (at[0] != '%' || at[1] == '%') {
        int length = at[0] == '%' ? 1 : (int)strcspn(at, "%");
        *format += at[0] == '%' ? 2 : length;
        return (Piece){.text = {at, length}};
    }
    Piece piece = {.is_place = true,
                   .number = at[1] >= '1' && at[1] <= '9' && at[2] == '$' ? at[1] - '0' : 0};
    at += piece.number ? 3 : 1;
    size_t length = strspn(at, DIGITS "+-.*");
    length += strspn(at + length, "lz");
    bool is_sound = at[length] && strchr("cdfgisux", at[length]);
    piece.text = (Slice){at, is_sound ? (int)length + 1 : 0};
    *format = at + piece.text.length;
    return piece;
}

static bool slices_equal(Slice a, Slice b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

bool format_list_places(const char *format, FormatValues *places)
{
    *places = (FormatValues){0};
    int unnumbered = 0;
    bool has_numbers = false;
    bool has_stars = false;
    while (*format) {
        Piece piece = next_piece(&format);
        if (!piece.is_place) {
            continue;
        }
        int index = piece.number ? piece.number - 1 : unnumbered++;
        if (!piece.text.length || index >= MAX_FORMAT_VALUES ||
            (places->items[index].length && !slices_equal(places->items[index], piece.text))) {
            return false;
        }
        has_numbers |= piece.number != 0;
        has_stars |= memchr(piece.text.start, '*', piece.text.length) != NULL;
        places->items[index] = piece.text;
        places->count = int_max(places->count, index + 1);
    }
    for (int i = 0; i < places->count; i++) {
        if (!places->items[i].length) {
            return false;
        }
    }
    return !has_numbers || !(unnumbered || has_stars);
}

bool format_fits(const char *format, const FormatValues *places)
{
    FormatValues own;
    bool fits = format_list_places(format, &own) && own.count <= places->count;
    for (int i = 0; fits && i < own.count; i++) {
        fits = slices_equal(own.items[i], places->items[i]);
    }
    return fits;
}

int format_weight(const char *format)
{
    int weight = 0;
    bool has_letter = false;
    while (*format) {
        Piece piece = next_piece(&format);
        for (int i = 0; !piece.is_place && i < piece.text.length; i++, weight++) {
            has_letter |= isalpha((unsigned char)piece.text.start[i]) || (piece.text.start[i] & 0x80);
        }
    }
    return has_letter ? weight : 0;
}

/** The most of `text` that a place could have made. */
static int longest_value(Slice place, const char *text)
{
    char kind = place.start[place.length - 1];
    return (int)(kind == 's' || kind == 'c' ? strlen(text)
                 : kind == 'x'              ? strspn(text, DIGITS "abcdef")
                               : strspn(text, kind == 'f' || kind == 'g' ? DIGITS "+-." : DIGITS "+-"));
}

static bool match_from(const char *format, const char *text, FormatValues *values, int next, int *tries)
{
    while (*format) {
        Piece piece = next_piece(&format);
        if (!piece.is_place) {
            if (strncmp(text, piece.text.start, piece.text.length) != 0) {
                return false;
            }
            text += piece.text.length;
            continue;
        }
        int index = piece.number ? piece.number - 1 : next;
        values->count = int_max(values->count, index + 1);
        int longest = longest_value(piece.text, text);
        for (int length = 1; length <= longest; length++) {
            if (*format != '%' && text[length] != *format) {
                continue;
            }
            values->items[index] = (Slice){text, length};
            if (++*tries > MOST_MATCH_TRIES) {
                return false;
            }
            if (match_from(format, text + length, values, next + 1, tries)) {
                return true;
            }
        }
        return false;
    }
    return !*text;
}

bool format_match(const char *format, const char *text, FormatValues *values)
{
    values->count = 0;
    return match_from(format, text, values, 0, &(int){0});
}

void format_fill(const char *format, const FormatValues *values, char *out, size_t size)
{
    out[0] = '\0';
    int next = 0;
    for (size_t used = 0; *format && used < size;) {
        Piece piece = next_piece(&format);
        Slice text = piece.is_place ? values->items[piece.number ? piece.number - 1 : next++] : piece.text;
        used += snprintf(out + used, size - used, "%.*s", text.length, text.start);
    }
}
