/** From a path as a file names it to the entry that it means. */
#include "content/storage.h"

#include "base/names.h"
#include "content/unicode.h"

#include <stdio.h>
#include <string.h>

static bool choose_name(const NameList *names, const char *wanted, const char **chosen, Fault *fault)
{
    NearestName nearest = nearest_name_to(wanted);
    const char *other = NULL;
    *chosen = NULL;
    for (size_t i = 0; i < names->count; i++) {
        nearest_name_offer(&nearest, names->items[i]);
        if (names_are_alike(names->items[i], wanted)) {
            other = *chosen;
            *chosen = names->items[i];
        }
    }
    if (other) {
        bool ordered = strcmp(other, *chosen) < 0;
        return fault_set(fault, "could be \"%s\" or \"%s\", which differ only in letter case",
                         ordered ? other : *chosen, ordered ? *chosen : other);
    }
    if (!*chosen) {
        fault_set(fault, "no such file");
        return fault_suggest(fault, &nearest);
    }
    return true;
}

/** Moves `place` on to its entry of this name, in whatever letter case the storage has it. */
static bool step_into(const Folder *folder, FilePath *place, const char *name, Fault *fault)
{
    FilePath exact = *place;
    if (!file_path_append(&exact, name)) {
        return fault_set(fault, "the path is too long");
    }
    if (folder->storage->kind(folder, exact.text) != ENTRY_NONE) {
        *place = exact;
        return true;
    }
    Arena arena = {0};
    NameList names = {0};
    const char *chosen = NULL;
    bool ok = (folder->storage->names(folder, place->text, &arena, &names) || fault_out_of_memory(fault)) &&
              choose_name(&names, name, &chosen, fault) &&
              (file_path_append(place, chosen) || fault_set(fault, "the path is too long"));
    VEC_FREE(&names);
    arena_free(&arena);
    return ok;
}

bool storage_locate(const Folder *folder, const char *path, FilePath *place, Fault *fault)
{
    bool confined = folder->root.text[0] != '\0';
    if (!confined && folder->storage->kind(folder, path) != ENTRY_NONE) {
        snprintf(place->text, sizeof place->text, "%s", path);
        return true;
    }
    FilePath resolved = {0};
    if (!file_path_append(&resolved, path)) {
        return fault_set(fault, "the path is too long");
    }
    if (confined && file_path_escapes(&resolved)) {
        return fault_set(fault, "outside %s, and a mod reads only its own files", folder->shown);
    }
    *place = resolved.text[0] == '/' ? (FilePath){"/"} : folder->root;
    char *rest = NULL;
    for (char *name = strtok_r(resolved.text, "/", &rest); name; name = strtok_r(NULL, "/", &rest)) {
        if (!step_into(folder, place, name, fault)) {
            return false;
        }
    }
    return true;
}

bool folder_has(const Folder *folder, const char *path)
{
    FilePath place;
    Fault ignored;
    return storage_locate(folder, path, &place, &ignored) &&
           folder->storage->kind(folder, place.text) != ENTRY_NONE;
}
