/** Zips whose bytes depend on nothing but the files' paths and contents. */
#pragma once

#include "content/folder.h"

/** Writes these files of a folder, in the order given. After a fault, part of the zip may be there. */
bool zip_write(const Folder *folder, FileList files, const char *path, Fault *fault);
