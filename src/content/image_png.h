/** PNG goes through libpng, which compares checksums and unpacks no more than the picture needs. */
#pragma once

#include "content/image.h"

bool file_is_png(const FileData *file);

/** Fills an image of the size that the file states. False if it is damaged, or memory has run out. */
bool image_fill_from_png(const FileData *file, const Image *image);
