/** The translations that folders hold, as `locale/CODE.po`. Earlier folders take the place of later ones. */
#pragma once

#include "content/folder.h"
#include "text/phrasebook.h"

enum { MAX_LANGUAGES = 64, LANGUAGE_CODE_SIZE = 24, LANGUAGE_NAME_SIZE = 96 };

typedef struct Language {
    char code[LANGUAGE_CODE_SIZE];
    char name[LANGUAGE_NAME_SIZE]; /**< In itself. */
} Language;

/** English, then the rest by their codes. */
typedef struct Languages {
    Language items[MAX_LANGUAGES];
    int count;
} Languages;

typedef struct LocaleFolders {
    const Folder *const *items;
    int count;
} LocaleFolders;

/** One whose file has a fault is listed too, by its code, so that choosing it shows the fault. */
bool languages_list(LocaleFolders folders, Languages *languages, Fault *fault);

/** Reads all that there is for a code; for `pt_BR`, `pt` and then that. After a fault the rest is still read.
 */
bool languages_load(LocaleFolders folders, const char *code, Phrasebook *book, Fault *fault);

/** Reads each translation of a folder, and tells of each fault. */
void languages_check(const Folder *folder, void (*report)(void *context, const Fault *fault), void *context);
