#include "sound/tone.h"

#include "base/dice.h"

#include <math.h>

/** What changes slowly is worked out once for so many samples. */
enum { BLOCK = 32 };

static const float PI = 3.14159265F;
static const float VIBRATO_HERTZ = 5.3F;

typedef struct Oscillator {
    float phase, modulator; /**< In turns. */
    float pace;             /**< Turns a sample. */
} Oscillator;

/** A state-variable low pass, which is stable at any cutoff, and then a gentle high pass. */
typedef struct Filter {
    float gain, damping, drain;
    float band, low, floor;
} Filter;

static float turn_of(float phase)
{
    float rest = phase - (float)(int)phase;
    return rest < 0 ? rest + 1 : rest;
}

/** Within a thousandth, and far quicker than sinf. */
static float sine(float turn)
{
    float x = 1 - 2 * turn;
    float rough = 4 * x * (1 - fabsf(x));
    return rough * (0.775F + 0.225F * fabsf(rough));
}

/** Its jump is spread over two samples, because a sharp one aliases. */
static float saw(float turn, float pace)
{
    float value = 2 * turn - 1;
    if (turn < pace) {
        return value + (1 - turn / pace) * (1 - turn / pace);
    }
    return turn > 1 - pace ? value - (1 + (turn - 1) / pace) * (1 + (turn - 1) / pace) : value;
}

static float oscillate(Oscillator *oscillator, const Timbre *timbre, float fm, Dice *dice)
{
    float turn = oscillator->phase = turn_of(oscillator->phase + oscillator->pace);
    if (fm > 0) {
        oscillator->modulator = turn_of(oscillator->modulator + oscillator->pace * timbre->fm_ratio);
        turn = turn_of(turn + fm * sine(oscillator->modulator));
    }
    switch (timbre->wave) {
    case WAVE_SINE:
        return sine(turn);
    case WAVE_TRIANGLE:
        return 4 * fabsf(turn - 0.5F) - 1;
    case WAVE_SAW:
        return saw(turn, oscillator->pace);
    case WAVE_SQUARE:
        return saw(turn, oscillator->pace) - saw(turn_of(turn + 0.5F), oscillator->pace);
    default:
        return (float)(dice_next(dice) >> 48) / 32768 - 1;
    }
}

static float pass(Filter *filter, float sample)
{
    float gain = filter->gain;
    float band = (filter->band + gain * (sample - filter->low)) * (1 / (1 + gain * (gain + filter->damping)));
    float low = filter->low + gain * band;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    filter->floor += filter->drain * (low - filter->floor);
    return low - filter->floor;
}

static float envelope(const Timbre *timbre, float length, float time)
{
    float rise = fminf(1, time / timbre->attack);
    float fall = expf(-fminf(30, fmaxf(0, time - timbre->attack) / timbre->decay));
    float left = fmaxf(0, fminf(1, 1 - (time - length) / timbre->release));
    return rise * (timbre->sustain + (1 - timbre->sustain) * fall) * left * left;
}

static void tune(Oscillator *pair, Filter *filter, const Timbre *timbre, float pitch, float time)
{
    float unsettled = expf(-fminf(30, time / timbre->glide));
    pitch += timbre->slide * unsettled +
             timbre->vibrato * fminf(1, 3 * time) * sine(turn_of(time * VIBRATO_HERTZ));
    for (int i = 0; i < 2; i++) {
        float semitones = pitch - 69 + ((float)i - 0.5F) * timbre->detune;
        pair[i].pace = fminf(0.45F, 440 * exp2f(semitones / 12) / SAMPLE_RATE);
    }
    float cutoff =
        timbre->sweep > 0 ? timbre->cutoff * powf(timbre->sweep / timbre->cutoff, unsettled) : timbre->cutoff;
    filter->gain = tanf(PI * cutoff / SAMPLE_RATE);
}

void tone_play(Tape tape, const Timbre *timbre, Note note, uint64_t seed)
{
    Dice dice = dice_seeded(seed, 0);
    Oscillator pair[2] = {{0}, {.phase = 0.2F}};
    Filter filter = {.damping = 1.414F * (1 - timbre->resonance),
                     .drain = 1 - expf(-2 * PI * timbre->highpass / SAMPLE_RATE)};
    float left = timbre->volume * cosf((timbre->pan + 1) * PI / 4);
    float right = timbre->volume * sinf((timbre->pan + 1) * PI / 4);
    size_t at = (size_t)llround(note.start * SAMPLE_RATE) % tape.frames;
    float level = 0;
    for (int done = 0; done < (int)((note.length + timbre->release) * SAMPLE_RATE); done += BLOCK) {
        float time = (float)(done + BLOCK) / SAMPLE_RATE;
        float change = (envelope(timbre, note.length, time) - level) / BLOCK;
        float fm = timbre->fm * level / (2 * PI);
        tune(pair, &filter, timbre, note.pitch, time);
        for (int i = 0; i < BLOCK; i++) {
            float sample = oscillate(&pair[0], timbre, fm, &dice);
            sample = timbre->detune > 0 ? 0.6F * (sample + oscillate(&pair[1], timbre, fm, &dice)) : sample;
            level += change;
            sample = pass(&filter, sample) * level;
            tape.samples[CHANNELS * at] += sample * left;
            tape.samples[CHANNELS * at + 1] += sample * right;
            at = at + 1 < tape.frames ? at + 1 : 0;
        }
    }
}
