/*
 * PhysicsFS has one tree for the whole process and ignores a second mount of one path, so each open zip is
 * mounted from a stream of its own, under a name of its own.
 */
#include "content/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <physfs.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Stream {
    PHYSFS_Io io;
    int descriptor;
    off_t position;
} Stream;

typedef struct MountName {
    char text[32];
} MountName;

static void start_once(void)
{
    PHYSFS_init(NULL);
}

static bool start_physfs(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    return pthread_once(&once, start_once) == 0 && PHYSFS_isInit();
}

const char *program_folder(void)
{
    return start_physfs() ? PHYSFS_getBaseDir() : NULL;
}

static const char *last_error(void)
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 size)
{
    Stream *stream = io->opaque;
    ssize_t got = pread(stream->descriptor, buffer, size, stream->position);
    stream->position += got > 0 ? got : 0;
    return got;
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 position)
{
    ((Stream *)io->opaque)->position = (off_t)position;
    return 1;
}

static PHYSFS_sint64 stream_tell(PHYSFS_Io *io)
{
    return ((Stream *)io->opaque)->position;
}

static PHYSFS_sint64 stream_length(PHYSFS_Io *io)
{
    struct stat status;
    return fstat(((Stream *)io->opaque)->descriptor, &status) == 0 ? status.st_size : -1;
}

static void stream_destroy(PHYSFS_Io *io)
{
    close(((Stream *)io->opaque)->descriptor);
    free(io->opaque);
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io);

/** Takes over the descriptor, which may be -1. */
static PHYSFS_Io *stream_over(int descriptor)
{
    if (descriptor < 0) {
        return NULL;
    }
    Stream *stream = malloc(sizeof *stream);
    if (!stream) {
        close(descriptor);
        return NULL;
    }
    *stream = (Stream){
        .io = {.opaque = stream,
               .read = stream_read,
               .seek = stream_seek,
               .tell = stream_tell,
               .length = stream_length,
               .duplicate = stream_duplicate,
               .destroy = stream_destroy},
        .descriptor = descriptor,
    };
    return &stream->io;
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io)
{
    return stream_over(fcntl(((Stream *)io->opaque)->descriptor, F_DUPFD_CLOEXEC, 0));
}

static EntryKind zip_kind(const char *path)
{
    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status)) {
        return ENTRY_NONE;
    }
    return status.filetype == PHYSFS_FILETYPE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
}

static bool zip_names(const char *path, Arena *arena, NameList *names)
{
    if (zip_kind(path) != ENTRY_FOLDER) {
        return true;
    }
    char **found = PHYSFS_enumerateFiles(path);
    bool ok = found || PHYSFS_getLastErrorCode() != PHYSFS_ERR_OUT_OF_MEMORY;
    for (char **name = found; ok && name && *name; name++) {
        ok = storage_add_name(*name, arena, names);
    }
    PHYSFS_freeList((void *)found);
    return ok;
}

static bool zip_read(const Folder *folder, const char *path, Bytes *bytes, Fault *fault)
{
    (void)folder;
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) {
        return fault_set(fault, "cannot unpack: %s", last_error());
    }
    PHYSFS_sint64 size = PHYSFS_fileLength(file);
    bool ok = storage_reserve(bytes, (unsigned long long)size, fault) &&
              (PHYSFS_readBytes(file, bytes->items, (PHYSFS_uint64)size) == size ||
               fault_set(fault, "cannot unpack: the zip is damaged"));
    bytes->count = ok ? (size_t)size : 0;
    PHYSFS_close(file);
    return ok;
}

static MountName mount_name(const Folder *folder)
{
    MountName name;
    snprintf(name.text, sizeof name.text, "%p.zip", (const void *)folder);
    return name;
}

static void zip_close(Folder *folder)
{
    PHYSFS_unmount(mount_name(folder).text);
}

static const Storage ZIP_STORAGE = {
    .kind = zip_kind, .names = zip_names, .read = zip_read, .close = zip_close};

/** People zip a folder as often as its content. */
static bool enter_only_folder(Folder *folder)
{
    NameList names = {0};
    bool ok = zip_names(folder->root.text, &folder->arena, &names);
    FilePath inner = folder->root;
    int count = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (name[0] != '.' && strcmp(name, "__MACOSX") != 0) {
            count += count == 0 && file_path_append(&inner, name) ? 1 : 2;
        }
    }
    if (count == 1 && zip_kind(inner.text) == ENTRY_FOLDER) {
        folder->root = inner;
    }
    VEC_FREE(&names);
    return ok;
}

bool zip_mount(Folder *folder, Fault *fault)
{
    if (!start_physfs()) {
        return fault_at(fault, folder->shown, 0, "cannot read zips: PhysicsFS did not start");
    }
    PHYSFS_Io *io = stream_over(open(folder->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!io) {
        return fault_at(fault, folder->shown, 0, "%s", strerror(errno));
    }
    MountName name = mount_name(folder);
    if (!PHYSFS_mountIo(io, name.text, name.text, 1)) {
        stream_destroy(io);
        return fault_at(fault, folder->shown, 0, "neither a folder nor a whole zip");
    }
    folder->storage = &ZIP_STORAGE;
    return (file_path_append(&folder->root, name.text) && enter_only_folder(folder)) ||
           fault_out_of_memory(fault);
}
