/** Where content is read from: a mod's folder or zip, which nothing can reach out of, or ordinary files. */
#pragma once

#include "base/arena.h"
#include "base/fault.h"
#include "content/file_path.h"

#define MAX_FILE_SIZE ((size_t)256 << 20)

/** How deep XML and JSON may nest. */
enum { MAX_FILE_NESTING = 200 };

typedef struct Folder Folder;

/** A file's content, with a NUL after it. Free it with file_data_free. */
typedef struct FileData {
    char *bytes;
    size_t size;
    const char *shown_path; /**< As folder_shown_path gives it. Freed with the rest. */
} FileData;

typedef struct FileList {
    const char **paths;
    int count;
} FileList;

/** Opens a folder or a zip. Any thread may, and the same one may be open many times. */
Folder *folder_open(const char *path, Fault *fault);

/** The engine's own `scripts`, `assets` or `data`, or a folder in one, wherever it is built or installed. */
Folder *folder_open_engine(const char *subfolder, Fault *fault);

/** Runs another program of the running one's folder in its place. It returns only on a fault. */
bool program_become(const char *name, char *const *command_line, Fault *fault);

/** Ordinary files, by absolute path or from the working directory. */
Folder *folder_open_anywhere(Fault *fault);

/** Accepts NULL. */
void folder_close(Folder *folder);

/** The path that the folder was opened by. */
const char *folder_path(const Folder *folder);

/** A path as messages name it: the folder as the user gave it, then the file. */
FilePath folder_shown_path(const Folder *folder, const char *path);

/** Whether there is a file or a subfolder, by the rules of folder_read. */
bool folder_has(const Folder *folder, const char *path);

/** `.` and `..` are resolved first. A name that is alike, as in unicode.h, is found unless two are. */
bool folder_read(const Folder *folder, const char *path, FileData *file, Fault *fault);

/** As folder_read, without a byte order mark. */
bool folder_read_text(const Folder *folder, const char *path, FileData *file, Fault *fault);

/** The same for an ordinary file. */
bool file_read_text(const char *path, FileData *file, Fault *fault);

void file_data_free(FileData *file);

/**
 * The paths of all files below a subfolder ("" for all) that end in `suffix`, in byte order and from the top
 * of the folder. Hidden files are left out, and a subfolder that is not there has none.
 */
bool folder_list(const Folder *folder, const char *subfolder, const char *suffix, Arena *arena,
                 FileList *list, Fault *fault);

/**
 * Looks beside a file, then in the few folders above it, for one that ends in `suffix`. False when memory has
 * run out.
 */
bool folder_find_above(const Folder *folder, const char *path, const char *suffix, FilePath *nearest,
                       bool *found);

/** Replaces an ordinary file in one step, so that a crash or a full disk leaves the old one whole. */
bool file_write_atomically(const char *path, const void *bytes, size_t size, Fault *fault);

/** Writes an ordinary file that must not exist yet, and makes the folders on its way. */
bool file_create(const char *path, const void *bytes, size_t size, Fault *fault);

/** Makes an ordinary folder and those on its way, unless they are there. */
bool folder_make(const char *path, Fault *fault);
