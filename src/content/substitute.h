/** Lets the loaders read a file that is being edited, before it is saved. */
#pragma once

#include "content/folder.h"

/** The ordinary file that a path means. A zip has none. */
bool folder_place_on_disk(const Folder *folder, const char *path, FilePath *place, Fault *fault);

/** From now on the file at that place reads as `content`, which is borrowed. One file at a time. */
bool folder_substitute(Folder *folder, const char *place, FileData content, Fault *fault);
