#include "screen/ui/listing.h"

#include "base/utf8.h"

#include <string.h>

enum { MOST_LINES = 4000, LINES_DROPPED = 500, LONGEST_LINE = 4096 };

static void drop_oldest(Listing *listing, size_t count)
{
    for (size_t i = 0; i < listing->count; i++) {
        if (i < count) {
            free(listing->items[i].text);
        } else {
            listing->items[i - count] = listing->items[i];
        }
    }
    listing->count -= count;
}

void listing_add(Listing *listing, Tone tone, const char *text)
{
    do {
        size_t length = strcspn(text, "\n");
        if (listing->count == MOST_LINES) {
            drop_oldest(listing, LINES_DROPPED);
        }
        char *line = strndup(text, length < LONGEST_LINE ? length : LONGEST_LINE);
        if (!line || !VEC_PUSH(listing, (ListingLine){line, tone})) {
            free(line);
        }
        text += length;
    } while (*text++);
}

static void write_line(void *context, Tone tone, const char *text)
{
    listing_add(context, tone, text);
}

Writer listing_writer(Listing *listing)
{
    return (Writer){listing, write_line};
}

void listing_free(Listing *listing)
{
    drop_oldest(listing, listing->count);
    VEC_FREE(listing);
}

/** Up to the last space that fits, unless that would leave half of the row empty. */
static int size_of_row(const char *text, int columns)
{
    int size = 0;
    int after_space = 0;
    for (int column = 0; text[size] && (column < columns || byte_continues_a_character(text[size])); size++) {
        column += !byte_continues_a_character(text[size]);
        after_space = text[size] == ' ' && column > columns / 2 ? size + 1 : after_space;
    }
    return text[size] && after_space ? after_space : size;
}

bool listing_next_row(const Listing *listing, int columns, ListingRow *row)
{
    if (row->start && row->start[row->size]) {
        row->start += row->size;
        row->start += strspn(row->start, " ");
    } else if (row->next_line < listing->count) {
        row->start = listing->items[row->next_line].text;
        row->tone = listing->items[row->next_line++].tone;
    } else {
        return false;
    }
    row->size = size_of_row(row->start, columns);
    return true;
}
