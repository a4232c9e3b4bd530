/** Translations into one language, from any number of gettext `.po` files. */
#pragma once

#include "base/arena.h"
#include "base/fault.h"
#include "base/vec.h"
#include "text/plural.h"

typedef struct Phrase {
    const char *text;
    const char *plural; /**< NULL unless the text depends on a count. */
    const char *forms[MAX_PLURAL_FORMS];
    int form_count;
    const char *rule; /**< Picks among the forms. */
    int order;        /**< Of two for one text, the later holds. */
    bool is_exact;    /**< It is never taken as a pattern. */
} Phrase;

/** A text with places for values, by which a finished text can be recognised. */
typedef struct Pattern {
    const char *format;
    const Phrase *phrase;
    int weight;
} Pattern;

/** A zeroed one is empty. */
typedef struct Phrasebook {
    Arena arena;
    VEC(Phrase) phrases;
    VEC(Pattern) patterns;     /**< The most particular first. */
    const char *language_name; /**< As the last file that gives one does; or NULL. */
} Phrasebook;

/**
 * Adds a file's translations, but for those that are empty, fuzzy or obsolete. Each is safe to give to printf
 * in place of its text. After a fault the book is as it was. A NUL must follow the bytes.
 */
bool phrasebook_read(Phrasebook *book, const char *bytes, size_t size, const char *name, Fault *fault);

/** Keeps all that has been read so far from being taken as patterns. */
void phrasebook_make_exact(Phrasebook *book);

void phrasebook_free(Phrasebook *book);

/**
 * The translation, or else the text itself. A text that was made from a format is translated as that format,
 * with its values translated in turn, and is written into `buffer`.
 */
const char *phrasebook_translate(const Phrasebook *book, const char *text, char *buffer, size_t size);

/** The format that goes with a count. */
const char *phrasebook_count(const Phrasebook *book, const char *one, const char *many, int64_t count);
