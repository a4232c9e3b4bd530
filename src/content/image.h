/** Pictures in memory. */
#pragma once

#include "content/folder.h"

#include <stdint.h>

enum { MAX_IMAGE_SIDE = 8192 };

/** Alpha is straight, not premultiplied. */
typedef struct Color {
    uint8_t r, g, b, a;
} Color;

typedef struct Image {
    int width;
    int height;
    Color *pixels; /**< Row by row from the top. */
} Image;

/** Whether a made picture may have this size: any shape that has no more pixels than the largest file. */
bool image_check_size(double width, double height, Fault *fault);

/** A transparent image. */
bool image_init(Image *image, int width, int height, Fault *fault);
bool image_load(Image *image, const Folder *folder, const char *path, Fault *fault);

/** The same from the bytes of a file. The fault gives the reason alone. */
bool image_decode(Image *image, const FileData *file, Fault *fault);

/** The same for its size alone, from its header. */
bool image_measure(const FileData *file, int *width, int *height, Fault *fault);

bool image_save_png(const Image *image, const char *path, Fault *fault);
void image_free(Image *image);
