/** Lines of text for a fixed-width font, broken into rows as they are shown. */
#pragma once

#include "base/vec.h"
#include "screen/words/words.h"
#include "script/host/writer.h"

typedef struct ListingLine {
    char *text;
    Tone tone;
} ListingLine;

/** A zeroed one is empty. It keeps the latest few thousand lines. */
typedef VEC(ListingLine) Listing;

/** A line that there is no memory for is left out. */
void listing_add(Listing *listing, Tone tone, const char *text);

Writer listing_writer(Listing *listing);

/** Leaves it empty. */
void listing_free(Listing *listing);

/** A zeroed one is before the first. */
typedef struct ListingRow {
    size_t next_line;
    const char *start;
    int size;
    Tone tone;
} ListingRow;

/** False after the last. */
bool listing_next_row(const Listing *listing, int columns, ListingRow *row);
