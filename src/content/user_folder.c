#include "content/user_folder.h"

#include "content/folder.h"

#include <stdio.h>
#include <stdlib.h>

bool user_folder_path(const char *name, FilePath *path, Fault *fault)
{
    const char *data = getenv("XDG_DATA_HOME");
    bool has_data = data && *data;
    const char *base = has_data ? data : getenv("HOME");
    if (!base || !*base) {
        return fault_set(fault, "neither XDG_DATA_HOME nor HOME is set");
    }
    FilePath folder;
    if (snprintf(folder.text, MAX_PATH_SIZE, "%s%s/sortie", base, has_data ? "" : "/.local/share") >=
            MAX_PATH_SIZE ||
        snprintf(path->text, MAX_PATH_SIZE, "%s/%s", folder.text, name) >= MAX_PATH_SIZE) {
        return fault_at(fault, base, 0, "the path is too long");
    }
    return folder_make(folder.text, fault);
}
