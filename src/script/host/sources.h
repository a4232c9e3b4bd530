/** The text files that the host has read, kept for the lines of messages. */
#pragma once

#include "script/host/host.h"

/** Reads a file and keeps it. The result is valid until the next is read, and its text for good. Raises. */
const FileData *sources_read(Script *script, const Folder *folder, const char *path, bool is_json);

/** NULL for a file that was not read through here. */
const Outline *sources_outline(Script *script, const char *file);

/** A copy of a file's name that lasts as long as the script host. */
const char *sources_lasting_name(Script *script, const char *file);
