/** Sounds and music by name: `sounds/NAME.ogg`, `.wav` or `.json` in the first folder that has one. */
#pragma once

#include "sound/score.h"

enum { SOUND_NAME_SIZE = 64, LONGEST_EFFECT = 30, LONGEST_MUSIC = 1800 };

/** The mod, its dependencies, then the engine's assets. */
typedef struct SoundFolders {
    const Folder *const *items;
    int count;
} SoundFolders;

/** A recording, or else a score. A zeroed one is empty. */
typedef struct Sound {
    FileData recording;
    Score score;
    double seconds;
} Sound;

/** The fault names the nearest sound that there is. */
bool sound_exists(SoundFolders folders, const char *name, Fault *fault);

/** Refuses one of more than `longest` seconds. Free it even after a fault. */
bool sound_load(Sound *sound, SoundFolders folders, const char *name, int longest, Fault *fault);
void sound_free(Sound *sound);

/** Reads all that a folder has under `sounds` to its end, and reports each fault. */
void sounds_check(const Folder *folder, void (*report)(void *context, const Fault *fault), void *context);
