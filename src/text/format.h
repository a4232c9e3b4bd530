/** Text with places for values, written as for printf and string.format. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_FORMAT_VALUES = 9 };

typedef struct Slice {
    const char *start;
    int length;
} Slice;

/** What each value looks like in a format, such as `d` or `.2f`; or what stood there in a finished text. */
typedef struct FormatValues {
    Slice items[MAX_FORMAT_VALUES];
    int count;
} FormatValues;

/** False where a `%` is neither doubled nor a place, or where numbered places leave one out. */
bool format_list_places(const char *format, FormatValues *places);

/** Whether a format can be given the values that were meant for these places. It may leave out the last. */
bool format_fits(const char *format, const FormatValues *places);

/** How many bytes of a sound format are not places, or 0 if none of them is a letter. */
int format_weight(const char *format);

/** Finds the values that would make `text` of a sound format. */
bool format_match(const char *format, const char *text, FormatValues *values);

/** Writes a sound format with those values. What does not fit is cut. */
void format_fill(const char *format, const FormatValues *values, char *out, size_t size);
