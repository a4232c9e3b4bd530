#include "text/languages.h"

#include "content/unicode.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define SUBFOLDER "locale"
#define SUFFIX ".po"

/** `PT-br` and `pt_BR.UTF-8` are both `pt_BR`. */
static Language language_of(const char *code)
{
    Language language = {0};
    bool in_region = false;
    for (int i = 0; i < LANGUAGE_CODE_SIZE - 1 && code[i] && code[i] != '.'; i++) {
        int letter = code[i] == '-' ? '_' : (unsigned char)code[i];
        in_region |= letter == '_';
        language.code[i] = (char)(in_region ? toupper(letter) : tolower(letter));
    }
    return language;
}

static Language language_of_file(const char *path)
{
    return language_of(strrchr(path, '/') + 1);
}

static bool read_file(const Folder *folder, const char *path, Phrasebook *book, Fault *fault)
{
    FileData file;
    if (!folder_read_text(folder, path, &file, fault)) {
        return false;
    }
    bool read = phrasebook_read(book, file.bytes, file.size, file.shown_path, fault);
    file_data_free(&file);
    return read;
}

static bool read_code(const Folder *folder, const char *code, Phrasebook *book, Fault *fault)
{
    Arena arena = {0};
    FileList files;
    bool read = folder_list(folder, SUBFOLDER, SUFFIX, &arena, &files, fault);
    for (int i = 0; read && i < files.count; i++) {
        read = strcmp(language_of_file(files.paths[i]).code, code) != 0 ||
               read_file(folder, files.paths[i], book, fault);
    }
    arena_free(&arena);
    return read;
}

bool languages_load(LocaleFolders folders, const char *code, Phrasebook *book, Fault *fault)
{
    Language whole = language_of(code);
    Language general = whole;
    general.code[strcspn(general.code, "_")] = '\0';
    bool read = true;
    for (int i = folders.count - 1; i >= 0; i--) {
        read &=
            strcmp(general.code, whole.code) == 0 || read_code(folders.items[i], general.code, book, fault);
        read &= read_code(folders.items[i], whole.code, book, fault);
    }
    return read;
}

static void note(Languages *languages, const Folder *folder, const char *path)
{
    Language found = language_of_file(path);
    int at = 0;
    while (at < languages->count && strcmp(languages->items[at].code, found.code) != 0) {
        at++;
    }
    if (at == MAX_LANGUAGES) {
        return;
    }
    if (at == languages->count) {
        snprintf(found.name, sizeof found.name, "%.*s", LANGUAGE_CODE_SIZE, language_of_file(path).code);
        languages->items[languages->count++] = found;
    }
    Phrasebook book = {0};
    if (read_file(folder, path, &book, &(Fault){0}) && book.language_name) {
        snprintf(languages->items[at].name, LANGUAGE_NAME_SIZE, "%s", book.language_name);
        text_mend_end(languages->items[at].name);
    }
    phrasebook_free(&book);
}

static int compare_codes(const void *a, const void *b)
{
    return strcmp(((const Language *)a)->code, ((const Language *)b)->code);
}

bool languages_list(LocaleFolders folders, Languages *languages, Fault *fault)
{
    *languages = (Languages){{{"en", "English"}}, 1};
    Arena arena = {0};
    bool listed = true;
    for (int i = folders.count - 1; listed && i >= 0; i--) {
        FileList files;
        listed = folder_list(folders.items[i], SUBFOLDER, SUFFIX, &arena, &files, fault);
        for (int j = 0; listed && j < files.count; j++) {
            note(languages, folders.items[i], files.paths[j]);
        }
    }
    arena_free(&arena);
    qsort(languages->items + 1, languages->count - 1, sizeof(Language), compare_codes);
    return listed;
}

void languages_check(const Folder *folder, void (*report)(void *context, const Fault *fault), void *context)
{
    Fault fault;
    Arena arena = {0};
    FileList files;
    if (!folder_list(folder, SUBFOLDER, SUFFIX, &arena, &files, &fault)) {
        report(context, &fault);
        files.count = 0;
    }
    for (int i = 0; i < files.count; i++) {
        Phrasebook book = {0};
        if (!read_file(folder, files.paths[i], &book, &fault)) {
            report(context, &fault);
        }
        phrasebook_free(&book);
    }
    arena_free(&arena);
}
