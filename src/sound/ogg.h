/** Tells whether an Ogg Vorbis file can be played. */
#pragma once

#include "content/folder.h"

bool ogg_is_one(const FileData *file);
bool ogg_measure(const FileData *file, double *seconds, Fault *fault);

/** Decodes all of it, to find damage in the middle. */
bool ogg_check(const FileData *file, Fault *fault);
