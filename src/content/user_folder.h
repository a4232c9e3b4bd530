/** The folder for saves, settings and the console's history. */
#pragma once

#include "base/fault.h"
#include "content/file_path.h"

/** The path of a file or folder in `sortie` under the user's XDG data folder. It makes `sortie` if need be.
 */
bool user_folder_path(const char *name, FilePath *path, Fault *fault);
