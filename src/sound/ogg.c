#include "sound/ogg.h"

#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct Stream {
    const FileData *file;
    size_t at;
    OggVorbis_File vorbis;
} Stream;

static size_t read_bytes(void *out, size_t size, size_t count, void *context)
{
    Stream *stream = context;
    size_t left = (stream->file->size - stream->at) / size;
    count = count < left ? count : left;
    memcpy(out, stream->file->bytes + stream->at, count * size);
    stream->at += count * size;
    return count;
}

static int seek(void *context, ogg_int64_t offset, int whence)
{
    Stream *stream = context;
    offset += (ogg_int64_t)(whence == SEEK_END ? stream->file->size : (whence == SEEK_CUR) * stream->at);
    if (offset < 0 || (size_t)offset > stream->file->size) {
        return -1;
    }
    stream->at = (size_t)offset;
    return 0;
}

static long tell(void *context)
{
    return (long)((Stream *)context)->at;
}

static bool open_stream(Stream *stream, Fault *fault)
{
    return ov_open_callbacks(stream, &stream->vorbis, NULL, 0,
                             (ov_callbacks){read_bytes, seek, NULL, tell}) == 0 ||
           fault_at(fault, stream->file->shown_path, 0,
                    "this Ogg file is damaged, or holds something other than Vorbis");
}

bool ogg_is_one(const FileData *file)
{
    return strncmp(file->bytes, "OggS", 4) == 0;
}

bool ogg_measure(const FileData *file, double *seconds, Fault *fault)
{
    Stream stream = {.file = file};
    if (!open_stream(&stream, fault)) {
        return false;
    }
    *seconds = ov_time_total(&stream.vorbis, -1);
    ov_clear(&stream.vorbis);
    return true;
}

bool ogg_check(const FileData *file, Fault *fault)
{
    Stream stream = {.file = file};
    if (!open_stream(&stream, fault)) {
        return false;
    }
    long frames = 1;
    for (float **samples; frames > 0;) {
        frames = ov_read_float(&stream.vorbis, &samples, 4096, NULL);
    }
    bool ended = frames == 0 && stream.vorbis.os.e_o_s;
    ov_clear(&stream.vorbis);
    return ended || fault_at(fault, file->shown_path, 0, "this Ogg file is damaged or cut short");
}
