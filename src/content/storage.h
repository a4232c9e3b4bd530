/** What a Folder is made of: the disk or a zip. Only the folder's own files include this. */
#pragma once

#include "base/vec.h"
#include "content/file_path.h"
#include "content/folder.h"

typedef enum EntryKind { ENTRY_NONE, ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINKED_FOLDER } EntryKind;

typedef VEC(const char *) NameList;
typedef VEC(char) Bytes;

/** Paths here are whole: they start with the folder's root. */
typedef struct Storage {
    EntryKind (*kind)(const char *path);
    /** Adds the names in a folder; none if it is no folder. False when memory has run out. */
    bool (*names)(const char *path, Arena *arena, NameList *names);
    /** The fault gives the reason alone, without the path. */
    bool (*read)(const Folder *folder, const char *path, Bytes *bytes, Fault *fault);
    /** May be NULL. */
    void (*close)(Folder *folder);
} Storage;

struct Folder {
    const Storage *storage;
    const char *path;
    const char *shown;       /**< How messages name the folder. */
    FilePath root;           /**< Empty for ordinary files, which nothing confines. */
    const char *substituted; /**< The place of a file that reads as `substitute`, or NULL. */
    FileData substitute;
    Arena arena;
};

extern const Storage DISK_STORAGE;

/** Sets the storage and root of a folder whose path names a zip. */
bool zip_mount(Folder *folder, Fault *fault);

/** The folder of the running program, or NULL. */
const char *program_folder(void);

/** Finds the storage's own path of an entry. The fault gives the reason alone. */
bool storage_locate(const Folder *folder, const char *path, FilePath *place, Fault *fault);

bool storage_add_name(const char *name, Arena *arena, NameList *names);

/** Makes room for a file of this size and its NUL, or refuses it as too large. */
bool storage_reserve(Bytes *bytes, unsigned long long size, Fault *fault);
