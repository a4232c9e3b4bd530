#include "screen/files/saves.h"

#include "content/user_folder.h"
#include "screen/words/words.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

enum { MOST_NAME_BYTES = 48, WHOLE_PLAYTHROUGHS = 8 };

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

bool saves_user_path(const char *name, FilePath *path, Fault *fault)
{
    Fault reason;
    return user_folder_path(name, path, &reason) ||
           fault_set(fault, tr("There is no folder for saves: %s"), reason.text);
}

static bool path_ending_in(const Script *script, const char *ending, FilePath *path, Fault *fault)
{
    return saves_user_path(words_of("%s%s", safe_name(script_mod(script).name).text, ending).text, path,
                           fault);
}

bool saves_quick_path(const Script *script, FilePath *path, Fault *fault)
{
    return path_ending_in(script, ".save", path, fault);
}

bool saves_new_slot_path(const Script *script, FilePath *path, Fault *fault)
{
    for (int slot = 1; path_ending_in(script, words_of(".slot-%d.save", slot).text, path, fault); slot++) {
        if (access(path->text, F_OK) != 0) {
            return true;
        }
    }
    return false;
}

bool saves_new_replay_path(const Script *script, FilePath *path, Fault *fault)
{
    for (time_t moment = time(NULL);; moment++) {
        struct tm local;
        char ending[64];
        strftime(ending, sizeof ending, "-%Y%m%d-%H%M%S.replay", localtime_r(&moment, &local));
        bool named = path_ending_in(script, ending, path, fault);
        if (!named || access(path->text, F_OK) != 0) {
            return named;
        }
    }
}

static bool auto_path(const Script *script, int64_t playthrough, const char *which, FilePath *path,
                      Fault *fault)
{
    return path_ending_in(script, words_of(".auto-%" PRId64 "-%s.save", playthrough, which).text, path,
                          fault);
}

bool saves_auto_path(const Script *script, int64_t playthrough, bool of_level, FilePath *path, Fault *fault)
{
    if (of_level) {
        return auto_path(script, playthrough, "level", path, fault);
    }
    FilePath other;
    if (!auto_path(script, playthrough, "a", path, fault) ||
        !auto_path(script, playthrough, "b", &other, fault)) {
        return false;
    }
    Card first = saves_card(path->text);
    Card second = saves_card(other.text);
    // One that is missing or has lost its card goes first, whatever its time.
    if (first.playthrough && (!second.playthrough || second.time < first.time)) {
        *path = other;
    }
    return true;
}

FilePath saves_picture_path(const char *path)
{
    FilePath picture;
    snprintf(picture.text, sizeof picture.text, "%.*s.png", MAX_PATH_SIZE - 5, path);
    return picture;
}

/** By what follows the mod's name in the file's. False for a file that is not one of the mod's. */
static bool classify(const char *ending, SavedFile *file)
{
    static const char SLOT[] = ".slot-";
    if (fnmatch("-????????"
                "-??????.replay",
                ending, 0) == 0 ||
        fnmatch(".*.replay", ending, 0) == 0) {
        file->kind = FILE_REPLAY;
        return true;
    }
    file->is_quick = strcmp(ending, ".save") == 0;
    file->kind = fnmatch(".auto-*", ending, 0) == 0 ? FILE_AUTOSAVE : FILE_SAVE;
    file->slot = strncmp(ending, SLOT, strlen(SLOT)) == 0 ? SDL_atoi(ending + strlen(SLOT)) : 0;
    return file->is_quick || fnmatch(".*.save", ending, 0) == 0;
}

static int newest_first(const void *a, const void *b)
{
    const SavedFile *first = a;
    const SavedFile *second = b;
    if (first->card.time == second->card.time) {
        return strcmp(first->path.text, second->path.text);
    }
    return first->card.time < second->card.time ? 1 : -1;
}

bool saves_list(const Script *script, SavedFiles *files, Fault *fault)
{
    FilePath home;
    files->count = 0;
    if (!saves_user_path("", &home, fault)) {
        return false;
    }
    DIR *folder = opendir(home.text);
    if (!folder) {
        return fault_at(fault, home.text, 0, "cannot read: %s", strerror(errno));
    }
    Words mod = safe_name(script_mod(script).name);
    size_t length = strlen(mod.text);
    bool listed = true;
    for (const struct dirent *entry = readdir(folder); entry && listed; entry = readdir(folder)) {
        SavedFile file = {.path = home};
        if (strncmp(entry->d_name, mod.text, length) == 0 && classify(entry->d_name + length, &file) &&
            SDL_strlcat(file.path.text, entry->d_name, MAX_PATH_SIZE) < MAX_PATH_SIZE) {
            file.card = saves_card(file.path.text);
            listed = VEC_PUSH(files, file) || fault_out_of_memory(fault);
        }
    }
    closedir(folder);
    if (files->count) {
        qsort(files->items, files->count, sizeof *files->items, newest_first);
    }
    return listed;
}

Replay *saves_read_replay(const char *path, Fault *fault)
{
    FileData file;
    if (!file_read_text(path, &file, fault)) {
        return NULL;
    }
    Replay *replay = replay_open(file.bytes, file.size, fault);
    file_data_free(&file);
    if (!replay) {
        fault_prefix(fault, "%s: ", path);
    }
    return replay;
}

bool saves_delete(const char *path, Fault *fault)
{
    if (remove(path) != 0) {
        return fault_at(fault, path, 0, "cannot delete: %s", strerror(errno));
    }
    remove(saves_picture_path(path).text);
    return true;
}

static bool is_prunable(const SavedFile *file)
{
    return file->kind == FILE_AUTOSAVE && file->card.playthrough && file->card.format <= SAVE_FORMAT;
}

/** Whether another autosave of the same game has come further, or as far and is newer. */
static bool is_outdone(const SavedFiles *files, const SavedFile *file)
{
    for (const SavedFile *other = files->items; other < files->items + files->count; other++) {
        if (is_prunable(other) && other->card.origin == file->card.origin &&
            (other->card.commands > file->card.commands ||
             (other->card.commands == file->card.commands && other < file))) {
            return true;
        }
    }
    return false;
}

void saves_prune(const Script *script)
{
    SavedFiles files = {0};
    Fault ignored;
    int64_t latest[WHOLE_PLAYTHROUGHS] = {0};
    bool listed = saves_list(script, &files, &ignored);
    for (size_t i = 0; listed && i < files.count; i++) {
        const SavedFile *file = &files.items[i];
        if (!is_prunable(file)) {
            continue;
        }
        int rank = 0;
        while (rank < WHOLE_PLAYTHROUGHS && latest[rank] && latest[rank] != file->card.playthrough) {
            rank++;
        }
        if (rank < WHOLE_PLAYTHROUGHS) {
            latest[rank] = file->card.playthrough;
        } else if (is_outdone(&files, file)) {
            saves_delete(file->path.text, &ignored);
        }
    }
    VEC_FREE(&files);
}
