#include "content/storage.h"

#include <string.h>

typedef struct Branch {
    const char *path;
    bool is_linked; /**< Links under a link are not followed, since they could loop. */
} Branch;

typedef struct Listing {
    const Folder *folder;
    const char *suffix;
    Arena *arena;
    VEC(Branch) pending;
    NameList found;
} Listing;

/** False when memory has run out. */
static bool visit(Listing *listing, Branch parent, const char *name)
{
    const Folder *folder = listing->folder;
    FilePath path = {0};
    FilePath place = folder->root;
    if (name[0] == '.' || !file_path_append(&path, parent.path) || !file_path_append(&path, name) ||
        !file_path_append(&place, path.text)) {
        return true;
    }
    EntryKind kind = folder->storage->kind(folder, place.text);
    if (kind == ENTRY_FILE && file_path_ends_in(path.text, listing->suffix)) {
        return storage_add_name(path.text, listing->arena, &listing->found);
    }
    Fault ignored;
    bool follows =
        kind == ENTRY_LINKED_FOLDER && !parent.is_linked && disk_confines(folder, place.text, &ignored);
    if (kind != ENTRY_FOLDER && !follows) {
        return true;
    }
    Branch branch = {arena_copy_text(listing->arena, path.text), parent.is_linked || follows};
    return branch.path && VEC_PUSH(&listing->pending, branch);
}

static bool gather(Listing *listing, const char *subfolder)
{
    const Folder *folder = listing->folder;
    NameList names = {0};
    bool ok = VEC_PUSH(&listing->pending, (Branch){subfolder, false});
    while (ok && listing->pending.count > 0) {
        Branch parent = listing->pending.items[--listing->pending.count];
        FilePath place = folder->root;
        names.count = 0;
        ok = !file_path_append(&place, parent.path) ||
             folder->storage->names(folder, place.text, listing->arena, &names);
        for (size_t i = 0; ok && i < names.count; i++) {
            ok = visit(listing, parent, names.items[i]);
        }
    }
    VEC_FREE(&listing->pending);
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
        return !fault_is_out_of_memory(fault);
    }
    const char *inside = place.text + strlen(folder->root.text);
    inside += folder->root.text[0] && inside[0] == '/';
    Listing listing = {.folder = folder, .suffix = suffix, .arena = arena};
    bool ok = gather(&listing, inside);
    NameList found = listing.found;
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
        ok = !rising || folder->storage->names(folder, place.text, &arena, &names);
        const char *name = first_ending_in(&names, suffix);
        *found = name && file_path_append(nearest, name);
    }
    VEC_FREE(&names);
    arena_free(&arena);
    return ok;
}
