#include "screen/saves.h"

#include "screen/words.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <xxhash.h>

enum { MOST_NAME_BYTES = 48 };

/** A name that had to be changed gets its hash, so that two mods never share a file. */
static Words safe_name(const char *name)
{
    Words safe = words_of("%.*s", MOST_NAME_BYTES, name);
    for (char *at = safe.text; *at; at++) {
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_", *at)) {
            *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : '_');
        }
    }
    if (!name[0] || strcmp(safe.text, name) != 0) {
        words_add(&safe, "-", "%08x", (unsigned)XXH3_64bits(name, strlen(name)));
    }
    return safe;
}

static bool path_ending_in(const Script *script, const char *ending, FilePath *path, Fault *fault)
{
    char *folder = SDL_GetPrefPath("", "sortie");
    if (!folder) {
        return fault_set(fault, "there is no folder for saves: %s", SDL_GetError());
    }
    int length = snprintf(path->text, sizeof path->text, "%s%s%s", folder,
                          safe_name(script_mod(script).name).text, ending);
    SDL_free(folder);
    return length < MAX_PATH_SIZE || fault_set(fault, "the path of the folder for saves is too long");
}

bool saves_quick_path(const Script *script, FilePath *path, Fault *fault)
{
    return path_ending_in(script, ".save", path, fault);
}

/** Takes over the text, which is NULL after a fault. */
static bool write_text(const char *path, char *text, Fault *fault)
{
    bool written = text && file_write_atomically(path, text, strlen(text), fault);
    free(text);
    return written;
}

bool saves_write(const Script *script, const Game *game, const char *path, Fault *fault)
{
    return write_text(path, game_save(game, script_mod(script), fault), fault);
}

Game *saves_read(Script *script, const char *path, Fault *fault)
{
    Folder *files = folder_open_anywhere(fault);
    FileData file;
    Game *game = NULL;
    if (files && folder_read_text(files, path, &file, fault)) {
        game = script_restore_game(script, file.bytes, file.size, fault);
        file_data_free(&file);
        if (!game) {
            fault_prefix(fault, "%s: ", path);
        }
    }
    folder_close(files);
    return game;
}

bool saves_record(Script *script, const Game *game, FilePath *path, Fault *fault)
{
    time_t now = time(NULL);
    struct tm local;
    char ending[64];
    strftime(ending, sizeof ending, "-%Y%m%d-%H%M%S.replay", localtime_r(&now, &local));
    return path_ending_in(script, ending, path, fault) &&
           write_text(path->text, script_record_game(script, game, fault), fault);
}
