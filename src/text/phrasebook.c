#include "text/phrasebook.h"

#include "content/unicode.h"
#include "text/format.h"
#include "text/po_read.h"

#include <stdio.h>
#include <string.h>

/** A value may itself have been made from a format, but not for ever. */
enum { VALUE_SIZE = 256, MOST_NESTED_VALUES = 2 };

static int compare_texts(const void *left, const void *right)
{
    const Phrase *a = left;
    const Phrase *b = right;
    int order = strcmp(a->text, b->text);
    return order ? order : strcmp(a->plural ? a->plural : "", b->plural ? b->plural : "");
}

static int compare_phrases(const void *left, const void *right)
{
    int order = compare_texts(left, right);
    return order ? order : ((const Phrase *)right)->order - ((const Phrase *)left)->order;
}

static int compare_patterns(const void *left, const void *right)
{
    const Pattern *a = left;
    const Pattern *b = right;
    return a->weight != b->weight ? b->weight - a->weight : strcmp(a->format, b->format);
}

static void add_pattern(Phrasebook *book, const Phrase *phrase, const char *format)
{
    FormatValues places;
    bool is_pattern = format_list_places(phrase->plural ? phrase->plural : format, &places) &&
                      (phrase->plural ? format_fits(format, &places) : strchr(format, '%') != NULL);
    int weight = is_pattern && !phrase->is_exact ? format_weight(format) : 0;
    if (weight) {
        book->patterns.items[book->patterns.count++] = (Pattern){format, phrase, weight};
    }
}

/** There is room for two patterns to a phrase, or for as many as there were. */
static void sort(Phrasebook *book)
{
    Phrase *phrases = book->phrases.items;
    if (!book->phrases.count) {
        return;
    }
    qsort(phrases, book->phrases.count, sizeof *phrases, compare_phrases);
    size_t kept = 0;
    book->patterns.count = 0;
    for (size_t i = 0; i < book->phrases.count; i++) {
        if (kept && compare_texts(&phrases[kept - 1], &phrases[i]) == 0) {
            continue;
        }
        Phrase *phrase = &phrases[kept++];
        *phrase = phrases[i];
        phrase->order = -1;
        add_pattern(book, phrase, phrase->text);
        if (phrase->plural) {
            add_pattern(book, phrase, phrase->plural);
        }
    }
    book->phrases.count = kept;
    qsort(book->patterns.items, book->patterns.count, sizeof(Pattern), compare_patterns);
}

bool phrasebook_read(Phrasebook *book, const char *bytes, size_t size, const char *name, Fault *fault)
{
    size_t count = book->phrases.count;
    const char *language_name = book->language_name;
    bool read = po_read(book, bytes, size, name, fault) &&
                (VEC_RESERVE(&book->patterns, 2 * book->phrases.count) || fault_out_of_memory(fault));
    if (!read) {
        book->phrases.count = count;
        book->language_name = language_name;
    }
    sort(book);
    return read;
}

void phrasebook_make_exact(Phrasebook *book)
{
    for (size_t i = 0; i < book->phrases.count; i++) {
        book->phrases.items[i].is_exact = true;
    }
    book->patterns.count = 0;
}

void phrasebook_free(Phrasebook *book)
{
    arena_free(&book->arena);
    VEC_FREE(&book->phrases);
    VEC_FREE(&book->patterns);
    book->language_name = NULL;
}

static const Phrase *find(const Phrasebook *book, const char *text, const char *plural)
{
    Phrase wanted = {.text = text, .plural = plural};
    return book->phrases.count
               ? bsearch(&wanted, book->phrases.items, book->phrases.count, sizeof wanted, compare_texts)
               : NULL;
}

static const char *form_for(const Phrase *phrase, int64_t count)
{
    uint64_t form = 0;
    plural_evaluate(phrase->rule, count < 0 ? -(uint64_t)count : (uint64_t)count, &form);
    return phrase->forms[form < (uint64_t)phrase->form_count ? form : 0];
}

const char *phrasebook_count(const Phrasebook *book, const char *one, const char *many, int64_t count)
{
    const Phrase *phrase = find(book, one, many);
    return phrase ? form_for(phrase, count) : count == 1 ? one : many;
}

/** The first `%d`. "One coin" has none, so it is given its 1. */
static int64_t count_among(const Phrase *phrase, FormatValues *values)
{
    FormatValues places;
    format_list_places(phrase->plural, &places);
    while (values->count < places.count) {
        values->items[values->count++] = (Slice){"1", 1};
    }
    for (int i = 0; i < places.count; i++) {
        if (places.items[i].start[places.items[i].length - 1] == 'd') {
            return strtoll(values->items[i].start, NULL, 10);
        }
    }
    return 1;
}

static const char *translate(const Phrasebook *book, const char *text, char *buffer, size_t size, int depth);

static void fill(const Phrasebook *book, const Phrase *phrase, FormatValues values, char *buffer, size_t size,
                 int depth)
{
    const char *form = phrase->plural ? form_for(phrase, count_among(phrase, &values)) : phrase->forms[0];
    char sources[MAX_FORMAT_VALUES][VALUE_SIZE];
    char buffers[MAX_FORMAT_VALUES][VALUE_SIZE];
    for (int i = 0; i < values.count && depth < MOST_NESTED_VALUES; i++) {
        Slice *value = &values.items[i];
        if (snprintf(sources[i], VALUE_SIZE, "%.*s", value->length, value->start) < VALUE_SIZE) {
            value->start = translate(book, sources[i], buffers[i], VALUE_SIZE, depth + 1);
            value->length = (int)strlen(value->start);
        }
    }
    format_fill(form, &values, buffer, size);
    text_mend_end(buffer);
}

/** "Label: description" has no fixed words to be known by, so it is known by its halves. */
static bool translate_halves(const Phrasebook *book, const char *text, char *buffer, size_t size)
{
    const char *colon = strstr(text, ": ");
    const Phrase *rest = colon ? find(book, colon + 2, NULL) : NULL;
    if (!rest) {
        return false;
    }
    char start[VALUE_SIZE];
    snprintf(start, sizeof start, "%.*s", (int)(colon - text), text);
    const Phrase *label = find(book, start, NULL);
    snprintf(buffer, size, "%s: %s", label ? label->forms[0] : start, rest->forms[0]);
    text_mend_end(buffer);
    return colon - text < VALUE_SIZE && (!strchr(buffer, '%') || strchr(text, '%'));
}

static const char *translate(const Phrasebook *book, const char *text, char *buffer, size_t size, int depth)
{
    const Phrase *phrase = find(book, text, NULL);
    FormatValues values;
    // What is still a format is about to be printed, and must keep its places.
    if (phrase || (strchr(text, '%') && format_list_places(text, &values))) {
        return phrase ? phrase->forms[0] : text;
    }
    for (size_t i = 0; i < book->patterns.count; i++) {
        const Pattern *pattern = &book->patterns.items[i];
        if (format_match(pattern->format, text, &values)) {
            fill(book, pattern->phrase, values, buffer, size, depth);
            return strchr(buffer, '%') && !strchr(text, '%') ? text : buffer;
        }
    }
    return translate_halves(book, text, buffer, size) ? buffer : text;
}

const char *phrasebook_translate(const Phrasebook *book, const char *text, char *buffer, size_t size)
{
    return translate(book, text, buffer, size, 0);
}
