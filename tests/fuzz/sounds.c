/** Scores, and the headers of recordings. */
#include "fuzz/target.h"

#include "sound/sound.h"
#include "sound/synth.h"

#include <string.h>

/** Longer scores are only read. */
enum { MOST_SECONDS_PLAYED = 1 };

static void gather_sounds(Rig *rig, Inputs *seeds)
{
    rig_gather(rig, "assets/sounds", ".json", seeds);
    rig_gather(rig, "tests/screen/noisy/sounds", "", seeds);
}

static bool starts_with(Input input, const char *start)
{
    return input.size >= strlen(start) && memcmp(input.bytes, start, strlen(start)) == 0;
}

static bool run_sound(Rig *rig, Input input)
{
    const char *name = starts_with(input, "RIFF") ? "wav" : starts_with(input, "OggS") ? "ogg" : "json";
    char path[SOUND_NAME_SIZE];
    snprintf(path, sizeof path, "sounds/%s.%s", name, name);
    rig_write(rig, path, input);
    Sound sound = {0};
    bool loaded = sound_load(&sound, (SoundFolders){(const Folder *[]){rig->folder}, 1}, name, LONGEST_MUSIC,
                             &rig->fault);
    rig_require(rig, !loaded || (sound.seconds >= 0 && sound.seconds <= LONGEST_MUSIC),
                "a sound has a length");
    if (loaded && !sound.recording.bytes && sound.seconds <= MOST_SECONDS_PLAYED) {
        size_t size = 0;
        char *wave = synth_render(&sound.score, &size);
        rig_require(rig, wave, "a score that loads plays");
        free(wave);
    }
    sound_free(&sound);
    return loaded;
}

const FuzzTarget SOUND_TARGET = {"sound", gather_sounds, run_sound, 300};
