#include "sound/synth.h"

#include "sound/tone.h"
#include "sound/wav.h"

#include <math.h>
#include <stdlib.h>

enum { COMBS = 4, ECHOES = 6, LONGEST_ECHO = 2048, TAIL_FRAMES = 3 * SAMPLE_RATE / 2 };

/** Primes, so that the echoes do not fall together. The right channel's are a little longer. */
static const int ECHO_FRAMES[CHANNELS][ECHOES] = {{1301, 1481, 1663, 1831, 509, 211},
                                                  {1327, 1511, 1637, 1861, 541, 227}};

/** Schroeder's reverberator: combs side by side, and then all-pass filters in a row. */
typedef struct Room {
    float lines[ECHOES][LONGEST_ECHO];
    int at[ECHOES];
    float dull[COMBS];
} Room;

static float resound(Room *room, const int *lengths, float sample)
{
    float sum = 0;
    for (int i = 0; i < ECHOES; i++) {
        float *echo = &room->lines[i][room->at[i]];
        room->at[i] = room->at[i] + 1 < lengths[i] ? room->at[i] + 1 : 0;
        float heard = *echo;
        if (i < COMBS) {
            room->dull[i] += 0.55F * (heard - room->dull[i]);
            // The trace keeps a dying echo from becoming a denormal number, which is slow.
            *echo = sample + 0.8F * room->dull[i] + 1e-12F;
            sum += heard / COMBS;
        } else {
            *echo = sum + 0.5F * heard;
            sum = heard - 0.5F * *echo;
        }
    }
    return sum;
}

/** A loop's start has the echo of its end. */
static void add_reverb(Tape tape, const Score *score, int channel)
{
    Room room = {0};
    size_t warming = tape.frames < 2 * (size_t)TAIL_FRAMES ? tape.frames : 2 * (size_t)TAIL_FRAMES;
    for (size_t i = tape.frames - warming; score->loops && i < tape.frames; i++) {
        resound(&room, ECHO_FRAMES[channel], tape.samples[CHANNELS * i + channel]);
    }
    for (size_t i = 0; i < tape.frames; i++) {
        float *sample = &tape.samples[CHANNELS * i + channel];
        *sample += score->reverb * resound(&room, ECHO_FRAMES[channel], *sample);
    }
}

static size_t frames_of(const Score *score)
{
    double end = score->length;
    for (size_t i = 0; !score->loops && i < score->notes.count; i++) {
        const Note *note = &score->notes.items[i];
        end = fmax(end, note->start + note->length + score->voices.items[note->voice].release + 0.002);
    }
    return (size_t)llround(end * SAMPLE_RATE) + (!score->loops && score->reverb > 0 ? TAIL_FRAMES : 0);
}

static void scale_to_peak(Tape tape, float peak)
{
    float loudest = 1e-6F;
    for (size_t i = 0; i < CHANNELS * tape.frames; i++) {
        loudest = fabsf(tape.samples[i]) > loudest ? fabsf(tape.samples[i]) : loudest;
    }
    for (size_t i = 0; i < CHANNELS * tape.frames; i++) {
        tape.samples[i] *= peak / loudest;
    }
}

char *synth_render(const Score *score, size_t *size)
{
    Tape tape = {.frames = frames_of(score)};
    tape.samples = calloc(CHANNELS * tape.frames, sizeof *tape.samples);
    if (!tape.samples) {
        return NULL;
    }
    for (size_t i = 0; i < score->notes.count; i++) {
        tone_play(tape, &score->voices.items[score->notes.items[i].voice], score->notes.items[i], i);
    }
    for (int channel = 0; score->reverb > 0 && channel < CHANNELS; channel++) {
        add_reverb(tape, score, channel);
    }
    scale_to_peak(tape, score->peak);
    char *wav = wav_write(tape, size);
    free(tape.samples);
    return wav;
}
