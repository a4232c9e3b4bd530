/** Paths as text, with no look at the disk. */
#pragma once

#include <stdbool.h>

enum { MAX_PATH_SIZE = 4096 };

typedef struct FilePath {
    char text[MAX_PATH_SIZE];
} FilePath;

/**
 * Adds each part of `relative`, and resolves `.`, `..` and backslashes on the way. An absolute one replaces
 * the path. False when the result is too long.
 */
bool file_path_append(FilePath *path, const char *relative);

/** The path that the file `referrer` means by `relative`. False when it is too long. */
bool file_path_beside(FilePath *path, const char *referrer, const char *relative);

/** Whether a resolved path leaves the folder that it starts from. */
bool file_path_escapes(const FilePath *path);

/** Whether the path ends in `suffix`, in any letter case. */
bool file_path_ends_in(const char *path, const char *suffix);
