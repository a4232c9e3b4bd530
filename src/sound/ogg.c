#include "sound/ogg.h"

#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

static bool open_stream(const FileData *file, OggVorbis_File *vorbis, Fault *fault)
{
    FILE *stream = fmemopen(file->bytes, file->size, "r");
    if (!stream) {
        fault_out_of_memory(fault);
        return false;
    }
    // From here on, ov_clear closes the stream.
    if (ov_open(stream, vorbis, NULL, 0) == 0) {
        return true;
    }
    fclose(stream);
    fault_at(fault, file->shown_path, 0, "this Ogg file is damaged, or holds something other than Vorbis");
    return false;
}

bool ogg_is_one(const FileData *file)
{
    return strncmp(file->bytes, "OggS", 4) == 0;
}

bool ogg_measure(const FileData *file, double *seconds, Fault *fault)
{
    OggVorbis_File vorbis;
    if (!open_stream(file, &vorbis, fault)) {
        return false;
    }
    *seconds = ov_time_total(&vorbis, -1);
    ov_clear(&vorbis);
    return true;
}

bool ogg_check(const FileData *file, Fault *fault)
{
    OggVorbis_File vorbis;
    if (!open_stream(file, &vorbis, fault)) {
        return false;
    }
    long frames = 1;
    for (float **samples; frames > 0;) {
        frames = ov_read_float(&vorbis, &samples, 4096, NULL);
    }
    bool ended = frames == 0 && vorbis.os.e_o_s;
    ov_clear(&vorbis);
    return ended || fault_at(fault, file->shown_path, 0, "this Ogg file is damaged or cut short");
}
