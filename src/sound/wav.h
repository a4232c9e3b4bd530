/** The WAV format, as far as writing one and telling whether one can be played. */
#pragma once

#include "sound/tone.h"

/** Samples run from -1 to 1. For the caller to free; NULL when memory has run out. */
char *wav_write(Tape tape, size_t *size);

bool wav_is_one(const FileData *file);
bool wav_measure(const FileData *file, double *seconds, Fault *fault);
