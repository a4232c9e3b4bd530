#include "screen/language.h"

#include "screen/words.h"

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

/** With no mod, the caller closes `assets`. */
static LocaleFolders folders_of(const Script *script, Folder **assets, Fault *fault)
{
    LocaleFolders folders = {0};
    if (script) {
        folders.items = script_asset_folders(script, &folders.count);
    } else if ((*assets = folder_open_engine("assets", fault))) {
        folders = (LocaleFolders){(const Folder *const *)assets, 1};
    }
    return folders;
}

bool language_list(const Script *script, Languages *languages, Fault *fault)
{
    Folder *assets = NULL;
    LocaleFolders folders = folders_of(script, &assets, fault);
    bool listed = languages_list(folders, languages, fault) && folders.count;
    folder_close(assets);
    return listed;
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
    Folder *assets = NULL;
    LocaleFolders folders = folders_of(script, &assets, fault);
    bool read = folders.count && languages_load(folders, *code ? code : system_language().text, &book, fault);
    folder_close(assets);
    return read;
}

void language_forget(void)
{
    phrasebook_free(&book);
}
