#include "sound/sound.h"

#include "base/names.h"
#include "base/numbers.h"
#include "sound/ogg.h"
#include "sound/wav.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SUBFOLDER "sounds"

static const char *const SUFFIXES[] = {".ogg", ".wav", ".json"};

typedef struct Source {
    const Folder *folder;
    char path[sizeof SUBFOLDER + SOUND_NAME_SIZE + sizeof ".json"];
} Source;

/** The place in a path where one of the suffixes starts, or NULL. */
static const char *suffix_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(SUFFIXES); i++) {
        if (strcasecmp(dot, SUFFIXES[i]) == 0) {
            return dot;
        }
    }
    return NULL;
}

static bool explain_missing(SoundFolders folders, const char *name, Fault *fault)
{
    Arena arena = {0};
    NearestName nearest = nearest_name_to(name);
    for (int i = 0; i < folders.count; i++) {
        FileList files = {0};
        bool listed = folder_list(folders.items[i], SUBFOLDER, "", &arena, &files, fault);
        for (int j = 0; listed && j < files.count; j++) {
            const char *file = files.paths[j] + sizeof SUBFOLDER;
            const char *stem =
                suffix_of(file) ? arena_copy_bytes(&arena, file, (size_t)(suffix_of(file) - file)) : NULL;
            if (stem) {
                nearest_name_offer(&nearest, stem);
            }
        }
    }
    fault_set(fault, "there is no sound \"%s\", which would be " SUBFOLDER "/%s.ogg, .wav or .json", name,
              name);
    fault_suggest(fault, &nearest);
    arena_free(&arena);
    return false;
}

static bool find(SoundFolders folders, const char *name, Source *source, Fault *fault)
{
    if (strlen(name) >= SOUND_NAME_SIZE) {
        return fault_set(fault, "a sound's name has at most %d bytes", SOUND_NAME_SIZE - 1);
    }
    for (int i = 0; i < folders.count; i++) {
        source->folder = folders.items[i];
        for (size_t j = 0; j < COUNT_OF(SUFFIXES); j++) {
            snprintf(source->path, sizeof source->path, SUBFOLDER "/%s%s", name, SUFFIXES[j]);
            if (folder_has(source->folder, source->path)) {
                return true;
            }
        }
    }
    return explain_missing(folders, name, fault);
}

bool sound_exists(SoundFolders folders, const char *name, Fault *fault)
{
    Source source;
    return find(folders, name, &source, fault);
}

/** By what it holds, as the mixer will. */
static bool measure(FileData *file, double *seconds, Fault *fault)
{
    if (!ogg_is_one(file) && !wav_is_one(file)) {
        return fault_at(fault, file->shown_path, 0, "this is neither a WAV nor an Ogg file");
    }
    return (ogg_is_one(file) ? ogg_measure(file, seconds, fault) : wav_strip(file, seconds, fault)) &&
           (*seconds > 0 || fault_at(fault, file->shown_path, 0, "it holds no sound"));
}

static bool read_sound(Sound *sound, const Folder *folder, const char *path, int longest, Fault *fault)
{
    if (strcasecmp(suffix_of(path), ".json") == 0) {
        if (!score_read(&sound->score, folder, path, fault)) {
            return false;
        }
        sound->seconds = sound->score.length;
    } else if (!folder_read(folder, path, &sound->recording, fault) ||
               !measure(&sound->recording, &sound->seconds, fault)) {
        return false;
    }
    return sound->seconds <= longest || fault_at(fault, folder_shown_path(folder, path).text, 0,
                                                 "it lasts %.0f seconds, and %s at most %d", sound->seconds,
                                                 longest == LONGEST_EFFECT ? "an effect" : "music", longest);
}

bool sound_load(Sound *sound, SoundFolders folders, const char *name, int longest, Fault *fault)
{
    Source source = {0};
    *sound = (Sound){0};
    return find(folders, name, &source, fault) &&
           read_sound(sound, source.folder, source.path, longest, fault);
}

void sound_free(Sound *sound)
{
    file_data_free(&sound->recording);
    score_free(&sound->score);
    *sound = (Sound){0};
}

void sounds_check(const Folder *folder, void (*report)(void *context, const Fault *fault), void *context)
{
    Fault fault;
    Arena arena = {0};
    FileList files;
    if (!folder_list(folder, SUBFOLDER, "", &arena, &files, &fault)) {
        report(context, &fault);
        files.count = 0;
    }
    for (int i = 0; i < files.count; i++) {
        Sound sound = {0};
        if (suffix_of(files.paths[i]) &&
            (!read_sound(&sound, folder, files.paths[i], LONGEST_MUSIC, &fault) ||
             (sound.recording.bytes && ogg_is_one(&sound.recording) &&
              !ogg_check(&sound.recording, &fault)))) {
            report(context, &fault);
        }
        sound_free(&sound);
    }
    arena_free(&arena);
}
