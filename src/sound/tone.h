/** One note of the synthesiser: an oscillator, a filter and an envelope. */
#pragma once

#include "sound/score.h"

#include <stdint.h>

enum { SAMPLE_RATE = 44100, CHANNELS = 2 };

/** Pairs of samples, left and right. */
typedef struct Tape {
    float *samples;
    size_t frames;
} Tape;

/** Adds a note to what is there. What runs off the end comes in at the start. */
void tone_play(Tape tape, const Timbre *timbre, Note note, uint64_t seed);
