#include "content/folder.h"

#include "base/names.h"
#include "content/storage.h"
#include "content/substitute.h"

#include <errno.h>
#include <physfs.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Folder *folder_new(const char *path, const char *shown, Fault *fault)
{
    Folder *folder = calloc(1, sizeof *folder);
    if (folder) {
        folder->storage = &DISK_STORAGE;
        folder->path = arena_copy_text(&folder->arena, path);
        folder->shown = arena_copy_text(&folder->arena, shown);
    }
    if (!folder || !folder->path || !folder->shown) {
        folder_close(folder);
        fault_out_of_memory(fault);
        return NULL;
    }
    return folder;
}

static bool find_root(Folder *folder, Fault *fault)
{
    if (DISK_STORAGE.kind(folder->path) == ENTRY_FILE) {
        return zip_mount(folder, fault);
    }
    char *real = realpath(folder->path, NULL);
    if (!real) {
        return fault_at(fault, folder->path, 0, "%s",
                        errno == ENOENT ? "no such folder or zip" : strerror(errno));
    }
    snprintf(folder->root.text, sizeof folder->root.text, "%s", real);
    free(real);
    return true;
}

static Folder *open_confined(const char *path, const char *shown, Fault *fault)
{
    Folder *folder = folder_new(path, shown, fault);
    if (folder && !find_root(folder, fault)) {
        folder_close(folder);
        return NULL;
    }
    return folder;
}

Folder *folder_open(const char *path, Fault *fault)
{
    return open_confined(path, path, fault);
}

Folder *folder_open_engine(const char *subfolder, Fault *fault)
{
    FilePath path = {0};
    const char *program = program_folder();
    bool installed = program && file_path_append(&path, program) &&
                     file_path_append(&path, "../share/sortie") && DISK_STORAGE.kind(path.text) != ENTRY_NONE;
    if (!(installed || file_path_append(&path, SORTIE_SOURCE_TREE)) || !file_path_append(&path, subfolder)) {
        fault_at(fault, subfolder, 0, "the path is too long");
        return NULL;
    }
    return open_confined(path.text, subfolder, fault);
}

bool program_become(const char *name, char *const *command_line, Fault *fault)
{
    FilePath path = {0};
    if (!program_folder() || !file_path_append(&path, program_folder()) || !file_path_append(&path, name)) {
        return fault_at(fault, name, 0, "cannot tell which folder this is in");
    }
    execv(path.text, command_line);
    return fault_at(fault, path.text, 0, "cannot start this: %s", strerror(errno));
}

Folder *folder_open_anywhere(Fault *fault)
{
    return folder_new("", "", fault);
}

void folder_close(Folder *folder)
{
    if (!folder) {
        return;
    }
    if (folder->storage->close) {
        folder->storage->close(folder);
    }
    arena_free(&folder->arena);
    free(folder);
}

const char *folder_path(const Folder *folder)
{
    return folder->path;
}

FilePath folder_shown_path(const Folder *folder, const char *path)
{
    FilePath shown = {0};
    if (!folder->root.text[0] || !file_path_append(&shown, folder->shown) ||
        !file_path_append(&shown, path)) {
        snprintf(shown.text, sizeof shown.text, "%s", path);
    }
    return shown;
}

static bool choose_name(const NameList *names, const char *wanted, const char **chosen, Fault *fault)
{
    NearestName nearest = nearest_name_to(wanted);
    const char *other = NULL;
    *chosen = NULL;
    for (size_t i = 0; i < names->count; i++) {
        nearest_name_offer(&nearest, names->items[i]);
        if (PHYSFS_utf8stricmp(names->items[i], wanted) == 0) {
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
    if (folder->storage->kind(exact.text) != ENTRY_NONE) {
        *place = exact;
        return true;
    }
    Arena arena = {0};
    NameList names = {0};
    const char *chosen = NULL;
    bool ok = (folder->storage->names(place->text, &arena, &names) || fault_out_of_memory(fault)) &&
              choose_name(&names, name, &chosen, fault) &&
              (file_path_append(place, chosen) || fault_set(fault, "the path is too long"));
    VEC_FREE(&names);
    arena_free(&arena);
    return ok;
}

bool storage_locate(const Folder *folder, const char *path, FilePath *place, Fault *fault)
{
    bool confined = folder->root.text[0] != '\0';
    if (!confined && folder->storage->kind(path) != ENTRY_NONE) {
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
    return storage_locate(folder, path, &place, &ignored) && folder->storage->kind(place.text) != ENTRY_NONE;
}

static bool read_bytes(const Folder *folder, const char *path, Bytes *bytes, Fault *fault)
{
    FilePath place;
    if (!storage_locate(folder, path, &place, fault)) {
        return false;
    }
    if (folder->storage->kind(place.text) >= ENTRY_FOLDER) {
        return fault_set(fault, "a folder, where a file is needed");
    }
    if (!folder->substituted || strcmp(folder->substituted, place.text) != 0) {
        return folder->storage->read(folder, place.text, bytes, fault);
    }
    if (!storage_reserve(bytes, folder->substitute.size, fault)) {
        return false;
    }
    bytes->count = folder->substitute.size;
    memcpy(bytes->items, folder->substitute.bytes, bytes->count);
    return true;
}

bool folder_place_on_disk(const Folder *folder, const char *path, FilePath *place, Fault *fault)
{
    if (folder->storage != &DISK_STORAGE) {
        return fault_at(fault, folder->shown, 0, "a zip cannot be edited; unpack it first");
    }
    return storage_locate(folder, path, place, fault) ||
           fault_prefix(fault, "%.*s: ", FAULT_TEXT_SIZE / 4, folder_shown_path(folder, path).text);
}

bool folder_substitute(Folder *folder, const char *place, FileData content, Fault *fault)
{
    if (!folder->substituted || strcmp(folder->substituted, place) != 0) {
        folder->substituted = arena_copy_text(&folder->arena, place);
    }
    folder->substitute = content;
    return folder->substituted || fault_out_of_memory(fault);
}

bool folder_read(const Folder *folder, const char *path, FileData *file, Fault *fault)
{
    *file = (FileData){0};
    FilePath shown = folder_shown_path(folder, path);
    Bytes bytes = {0};
    bool ok = read_bytes(folder, path, &bytes, fault);
    *file = (FileData){.bytes = bytes.items, .size = bytes.count, .shown_path = strdup(shown.text)};
    if (!ok || !(file->shown_path || fault_out_of_memory(fault))) {
        file_data_free(file);
        return fault_prefix(fault, "%.*s: ", FAULT_TEXT_SIZE / 4, shown.text);
    }
    file->bytes[file->size] = '\0';
    return true;
}

bool folder_read_text(const Folder *folder, const char *path, FileData *file, Fault *fault)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    const size_t length = sizeof MARK - 1;
    if (!folder_read(folder, path, file, fault)) {
        return false;
    }
    if (strncmp(file->bytes, MARK, length) == 0) {
        file->size -= length;
        memmove(file->bytes, file->bytes + length, file->size + 1);
    }
    return true;
}

bool file_read_text(const char *path, FileData *file, Fault *fault)
{
    Folder *anywhere = folder_open_anywhere(fault);
    bool read = anywhere && folder_read_text(anywhere, path, file, fault);
    folder_close(anywhere);
    return read;
}

void file_data_free(FileData *file)
{
    free(file->bytes);
    free((void *)file->shown_path);
    *file = (FileData){0};
}
