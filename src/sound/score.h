/** A sound or a piece of music as data: voices, and the notes that they play. See docs/sound.md. */
#pragma once

#include "base/vec.h"
#include "content/folder.h"

typedef enum Wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE } Wave;

/** Times are in seconds, pitches in semitones and frequencies in hertz. */
typedef struct Timbre {
    int wave; /**< A Wave. */
    float volume, pan;
    float attack, decay, sustain, release;
    float slide, sweep, glide; /**< Where the pitch and the cutoff start, and how long they take to settle. */
    float cutoff, resonance, highpass;
    float vibrato, detune;
    float fm, fm_ratio;
} Timbre;

typedef struct Note {
    double start;
    float length;
    float pitch; /**< 69 is A4. */
    int voice;
} Note;

/** A zeroed score is empty. */
typedef struct Score {
    VEC(Timbre) voices;
    VEC(Note) notes;
    double length; /**< To the end of the last note or rest. */
    bool loops;
    float peak, reverb;
} Score;

/** Free it even after a fault. */
bool score_read(Score *score, const Folder *folder, const char *path, Fault *fault);
void score_free(Score *score);
