/** Writing ordinary files. */
#include "content/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_whole(FILE *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

static bool write_and_close(FILE *file, const void *bytes, size_t size)
{
    bool written = file && write_whole(file, bytes, size);
    return file && fclose(file) == 0 && written;
}

static bool is_named(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

/**
 * A file has one draft, which is locked while it is written. So another writer waits its turn, and a draft
 * that a killed one left behind is removed. Returns a descriptor, or -1.
 */
static int open_draft(const char *draft)
{
    for (;;) {
        int made = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (made < 0 && errno != EEXIST) {
            return -1;
        }
        int descriptor = made >= 0 ? made : open(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (descriptor < 0) {
            if (errno == ENOENT) {
                continue;
            }
            return -1;
        }
        flock(descriptor, LOCK_EX);
        bool is_held = is_named(descriptor, draft);
        if (is_held && made >= 0) {
            return made;
        }
        bool is_stuck = is_held && unlink(draft) != 0;
        close(descriptor);
        if (is_stuck) {
            return -1;
        }
    }
}

static bool replace_file(const char *path, const void *bytes, size_t size)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    char draft[MAX_PATH_SIZE + sizeof "..draft"];
    snprintf(draft, sizeof draft, "%.*s.%s.draft", (int)(name - path), path, name);
    int descriptor = open_draft(draft);
    if (descriptor < 0) {
        return false;
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    FILE *file = fdopen(descriptor, "wb");
    bool replaced =
        file && write_whole(file, bytes, size) && fsync(descriptor) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (!replaced) {
        unlink(draft);
    }
    (void)(file ? fclose(file) : close(descriptor));
    errno = cause;
    return replaced;
}

bool file_write_atomically(const char *path, const void *bytes, size_t size, Fault *fault)
{
    /* A device or a pipe is written to, never replaced, and a link keeps pointing at its file. */
    struct stat status;
    bool is_stream = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *real = realpath(path, NULL);
    bool ok = is_stream ? write_and_close(fopen(path, "wb"), bytes, size)
                        : replace_file(real ? real : path, bytes, size);
    if (!ok) {
        fault_at(fault, path, 0, "cannot write: %s", strerror(errno));
    }
    free(real);
    return ok;
}

bool folder_make(const char *path, Fault *fault)
{
    FilePath part;
    size_t end = 0;
    do {
        end += strspn(path + end, "/");
        end += strcspn(path + end, "/");
        snprintf(part.text, sizeof part.text, "%.*s", (int)end, path);
        int cause = mkdir(part.text, 0777) == 0 ? 0 : errno;
        struct stat status;
        if (cause && !(stat(part.text, &status) == 0 && S_ISDIR(status.st_mode))) {
            return fault_at(fault, part.text, 0, "cannot make this folder: %s", strerror(cause));
        }
    } while (path[end]);
    return true;
}

bool file_create(const char *path, const void *bytes, size_t size, Fault *fault)
{
    const char *slash = strrchr(path, '/');
    FilePath parent;
    snprintf(parent.text, sizeof parent.text, "%.*s", slash ? (int)(slash + 1 - path) : 0, path);
    return (!slash || folder_make(parent.text, fault)) &&
           (write_and_close(fopen(path, "wbx"), bytes, size) ||
            fault_at(fault, path, 0, "cannot write: %s", strerror(errno)));
}
