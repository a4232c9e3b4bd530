#include "content/image.h"

#include <errno.h>
#include <math.h>
#include <png.h>
#include <stb_image.h>
#include <stdlib.h>

static bool check_size(double width, double height, int longest_side, Fault *fault)
{
    if (width < 1 || height < 1) {
        return fault_set(fault, "an image of %.0f x %.0f pixels is empty", width, height);
    }
    if (width > longest_side || height > longest_side || width * height > MAX_IMAGE_SIDE * MAX_IMAGE_SIDE) {
        return fault_set(fault, "an image of %.0f x %.0f pixels is past the limit of %d x %d", width, height,
                         MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
    }
    return true;
}

bool image_check_size(double width, double height, Fault *fault)
{
    return check_size(width, height, INT16_MAX, fault);
}

bool image_init(Image *image, int width, int height, Fault *fault)
{
    *image = (Image){0};
    if (!image_check_size(width, height, fault)) {
        return false;
    }
    Color *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels) {
        return fault_out_of_memory(fault);
    }
    *image = (Image){width, height, pixels};
    return true;
}

bool image_measure(const FileData *file, int *width, int *height, Fault *fault)
{
    if (!stbi_info_from_memory((const stbi_uc *)file->bytes, (int)file->size, width, height, NULL)) {
        return fault_set(fault, "not a PNG, JPEG, BMP, GIF or TGA image of up to %d x %d pixels",
                         MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
    }
    /* A BMP that is stored from the top states a negative height. */
    if (!check_size(*width, fabs((double)*height), MAX_IMAGE_SIDE, fault)) {
        return false;
    }
    *height = abs(*height);
    return true;
}

bool image_decode(Image *image, const FileData *file, Fault *fault)
{
    *image = (Image){0};
    const stbi_uc *bytes = (const stbi_uc *)file->bytes;
    int width = 0;
    int height = 0;
    if (!image_measure(file, &width, &height, fault)) {
        return false;
    }
    errno = 0;
    stbi_uc *pixels = stbi_load_from_memory(bytes, (int)file->size, &width, &height, NULL, sizeof(Color));
    if (!pixels) {
        return errno == ENOMEM ? fault_out_of_memory(fault)
                               : fault_set(fault, "the image is damaged or cut short");
    }
    *image = (Image){width, height, (Color *)pixels};
    return true;
}

bool image_load(Image *image, const Folder *folder, const char *path, Fault *fault)
{
    *image = (Image){0};
    FileData file;
    if (!folder_read(folder, path, &file, fault)) {
        return false;
    }
    bool ok = image_decode(image, &file, fault) || fault_prefix(fault, "%s: ", file.shown_path);
    file_data_free(&file);
    return ok;
}

bool image_save_png(const Image *image, const char *path, Fault *fault)
{
    png_image header = {.version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)image->width,
                        .height = (png_uint_32)image->height,
                        .format = PNG_FORMAT_RGBA,
                        .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    void *bytes = malloc(size);
    bool saved = bytes && png_image_write_to_memory(&header, bytes, &size, false, image->pixels, 0, NULL)
                     ? file_write_atomically(path, bytes, size, fault)
                     : fault_out_of_memory(fault);
    free(bytes);
    return saved;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
