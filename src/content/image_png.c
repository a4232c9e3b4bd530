#include "content/image_png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8 };

bool file_is_png(const FileData *file)
{
    return file->size >= SIGNATURE_SIZE && png_sig_cmp((png_const_bytep)file->bytes, 0, SIGNATURE_SIZE) == 0;
}

static void give_up(png_structp png, const char *message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *message)
{
    (void)png, (void)message;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    FileData *rest = png_get_io_ptr(png);
    if (size > rest->size) {
        png_longjmp(png, 1);
    }
    memcpy(bytes, rest->bytes, size);
    rest->bytes += size;
    rest->size -= size;
}

/** Gamma and colour profiles are skipped, so each pixel keeps the value that Tiled shows. */
static bool read_pixels(png_structp png, png_infop info, const Image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)image->width * sizeof(Color)) {
        return false;
    }
    for (int row = 0; row < passes * image->height; row++) {
        png_read_row(png, (png_bytep)&image->pixels[(size_t)(row % image->height) * image->width], NULL);
    }
    return true;
}

bool image_fill_from_png(const FileData *file, const Image *image)
{
    FileData rest = *file;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &rest, take_bytes);
    bool read = info && read_pixels(png, info, image);
    png_destroy_read_struct(&png, &info, NULL);
    return read;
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
