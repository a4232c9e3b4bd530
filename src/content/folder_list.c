#include "content/storage.h"

#include <string.h>

/** Hidden entries and links to folders, which could loop, are left out. */
static bool gather(const Folder *folder, const char *subfolder, const char *suffix, Arena *arena,
                   NameList *found)
{
    NameList pending = {0};
    NameList names = {0};
    bool ok = storage_add_name(subfolder, arena, &pending);
    while (ok && pending.count > 0) {
        const char *parent = pending.items[--pending.count];
        FilePath place = folder->root;
        names.count = 0;
        ok = !file_path_append(&place, parent) || folder->storage->names(place.text, arena, &names);
        for (size_t i = 0; ok && i < names.count; i++) {
            FilePath path = {0};
            place = folder->root;
            if (names.items[i][0] == '.' || !file_path_append(&path, parent) ||
                !file_path_append(&path, names.items[i]) || !file_path_append(&place, path.text)) {
                continue;
            }
            EntryKind kind = folder->storage->kind(place.text);
            if (kind == ENTRY_FOLDER) {
                ok = storage_add_name(path.text, arena, &pending);
            } else if (kind == ENTRY_FILE && file_path_ends_in(path.text, suffix)) {
                ok = storage_add_name(path.text, arena, found);
            }
        }
    }
    VEC_FREE(&pending);
    VEC_FREE(&names);
    return ok;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(const Folder *folder, const char *subfolder, const char *suffix, Arena *arena,
                 FileList *list, Fault *fault)
{
    *list = (FileList){0};
    FilePath place;
    if (!storage_locate(folder, subfolder, &place, fault)) {
        return true;
    }
    const char *inside = place.text + strlen(folder->root.text);
    inside += folder->root.text[0] && inside[0] == '/';
    NameList found = {0};
    bool ok = gather(folder, inside, suffix, arena, &found);
    if (ok && found.count > 0) {
        qsort((void *)found.items, found.count, sizeof *found.items, compare_paths);
        list->paths = ARENA_NEW(arena, const char *, found.count);
        ok = list->paths != NULL;
        for (; ok && (size_t)list->count < found.count; list->count++) {
            list->paths[list->count] = found.items[list->count];
        }
    }
    VEC_FREE(&found);
    return ok || fault_out_of_memory(fault);
}

/** Of several, the first in byte order. */
static const char *first_ending_in(const NameList *names, const char *suffix)
{
    const char *first = NULL;
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (name[0] != '.' && file_path_ends_in(name, suffix) && (!first || strcmp(name, first) < 0)) {
            first = name;
        }
    }
    return first;
}

bool folder_find_above(const Folder *folder, const char *path, const char *suffix, FilePath *nearest,
                       bool *found)
{
    enum { MOST_LEVELS = 8 };
    Arena arena = {0};
    NameList names = {0};
    FilePath place;
    Fault ignored;
    *nearest = (FilePath){0};
    *found = false;
    bool ok = true;
    bool rising = file_path_append(nearest, path);
    for (int level = 0; ok && rising && !*found && level < MOST_LEVELS; level++) {
        names.count = 0;
        rising = file_path_append(nearest, "..") && storage_locate(folder, nearest->text, &place, &ignored);
        ok = !rising || folder->storage->names(place.text, &arena, &names);
        const char *name = first_ending_in(&names, suffix);
        *found = name && file_path_append(nearest, name);
    }
    VEC_FREE(&names);
    arena_free(&arena);
    return ok;
}
