#include "screen/words/language.h"

#include "screen/words/words.h"

#include <SDL.h>

enum { TEXTS_AT_ONCE = 32 };

static Phrasebook book;

const char *tr(const char *text)
{
    static Words buffers[TEXTS_AT_ONCE];
    static int next;
    const char *said = text ? phrasebook_translate(&book, text, buffers[next].text, WORDS_SIZE) : NULL;
    next = (next + (said == buffers[next].text)) % TEXTS_AT_ONCE;
    return said;
}

const char *tr_count(const char *one, const char *many, int count)
{
    return phrasebook_count(&book, one, many, count);
}

static LocaleFolders folders_of(const Script *script)
{
    LocaleFolders folders = {0};
    folders.items = script_asset_folders(script, &folders.count);
    return folders;
}

bool language_list(const Script *script, Languages *languages, Fault *fault)
{
    return languages_list(folders_of(script), languages, fault);
}

static Words system_language(void)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Words code = words_of("%s", locales && locales->language ? locales->language : "en");
    if (locales && locales->country) {
        words_add(&code, "_", "%s", locales->country);
    }
    SDL_free(locales);
    return code;
}

bool language_use(const Script *script, const char *code, Fault *fault)
{
    language_forget();
    Words chosen = *code ? words_of("%s", code) : system_language();
    LocaleFolders mods = folders_of(script);
    mods.count--;
    LocaleFolders assets = {mods.items + mods.count, 1};
    bool read = languages_load(assets, chosen.text, &book, fault);
    // The engine translates its formats before it fills them, and "%s falls" must not catch a mod's "Night
    // falls".
    phrasebook_make_exact(&book);
    read &= languages_load((LocaleFolders){(const Folder *[]){script_stock_folder(script)}, 1}, chosen.text,
                           &book, fault);
    return languages_load(mods, chosen.text, &book, fault) && read;
}

void language_forget(void)
{
    phrasebook_free(&book);
}
