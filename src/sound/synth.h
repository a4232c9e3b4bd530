/** Plays a score into a WAV file in memory. */
#pragma once

#include "sound/score.h"

/** 16 bits in stereo, for the caller to free. NULL when memory has run out. Any thread may call it. */
char *synth_render(const Score *score, size_t *size);
