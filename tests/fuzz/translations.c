/** `.po` files, whose translations go to printf. */
#include "fuzz/target.h"

#include "base/numbers.h"
#include "text/format.h"
#include "text/phrasebook.h"

static void use_phrase(Rig *rig, const Phrasebook *book, const Phrase *phrase)
{
    static const int64_t COUNTS[] = {0, 1, 2, 22, -1, INT64_MIN};
    char buffer[48];
    phrasebook_translate(book, phrase->text, buffer, sizeof buffer);
    for (size_t i = 0; phrase->plural && i < COUNT_OF(COUNTS); i++) {
        rig_require(rig, phrasebook_count(book, phrase->text, phrase->plural, COUNTS[i]),
                    "a count has a form");
    }
    FormatValues places;
    if (!format_list_places(phrase->plural ? phrase->plural : phrase->text, &places) || !places.count) {
        return;
    }
    for (int i = 0; i < phrase->form_count; i++) {
        rig_require(rig, format_fits(phrase->forms[i], &places), "a translation takes its text's values");
    }
    for (int i = 0; i < places.count; i++) {
        places.items[i] = (Slice){"12", 2};
    }
    char finished[256];
    format_fill(phrase->plural ? phrase->plural : phrase->text, &places, finished, sizeof finished);
    phrasebook_translate(book, finished, buffer, sizeof buffer);
}

static bool run_translation(Rig *rig, Input input)
{
    Phrasebook book = {0};
    Arena arena = {0};
    const char *text = arena_copy_bytes(&arena, input.bytes, input.size);
    bool read = text && phrasebook_read(&book, text, input.size, "input.po", &rig->fault);
    arena_free(&arena);
    rig_require(rig, read || !book.phrases.count, "a fault leaves the book as it was");
    for (size_t i = 0; i < book.phrases.count; i++) {
        use_phrase(rig, &book, &book.phrases.items[i]);
    }
    phrasebook_free(&book);
    return read;
}

const FuzzTarget TRANSLATION_TARGET = {"translation", NULL, run_translation, 3000};
