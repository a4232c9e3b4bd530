#include "content/zip_write.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

enum { MADE_ON_UNIX = 3 << 8, NAMES_ARE_UTF8 = 1 << 11, FIRST_OF_JANUARY_1980 = 0x210000 };

static const zip_fileinfo PLAIN_FILE = {.dosDate = FIRST_OF_JANUARY_1980, .external_fa = 0100644UL << 16};

static bool cannot_write(const char *path, Fault *fault)
{
    return fault_at(fault, path, 0, "cannot write: %s", strerror(errno));
}

static bool add(zipFile zip, const char *name, const FileData *file)
{
    return zipOpenNewFileInZip4(zip, name, &PLAIN_FILE, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_BEST_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0,
                                MADE_ON_UNIX, NAMES_ARE_UTF8) == ZIP_OK &&
           zipWriteInFileInZip(zip, file->bytes, (unsigned)file->size) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

bool zip_write(const Folder *folder, FileList files, const char *path, Fault *fault)
{
    zipFile zip = zipOpen64(path, APPEND_STATUS_CREATE);
    if (!zip) {
        return cannot_write(path, fault);
    }
    bool written = true;
    for (int i = 0; written && i < files.count; i++) {
        FileData file = {0};
        written = folder_read(folder, files.paths[i], &file, fault) &&
                  (add(zip, files.paths[i], &file) || cannot_write(path, fault));
        file_data_free(&file);
    }
    bool closed = zipClose(zip, NULL) == ZIP_OK;
    return written && (closed || cannot_write(path, fault));
}
