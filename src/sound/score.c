#include "sound/score.h"

#include "base/numbers.h"
#include "sound/notation.h"

#include <math.h>
#include <stddef.h>

enum { MOST_VOICES = 32, MOST_PHRASES = 256, LONGEST_PHRASE = 65536, MOST_NOTE_SECONDS = 4000 };

typedef struct Knob {
    const char *name;
    size_t offset;
    float least, most, usual;
} Knob;

#define KNOB(name, least, most, usual)                                                                       \
    {                                                                                                        \
#name, offsetof(Timbre, name), least, most, usual                                                    \
    }

static const Knob KNOBS[] = {
    KNOB(volume, 0, 10, 1),         KNOB(pan, -1, 1, 0),          KNOB(attack, 0.001F, 5, 0.002F),
    KNOB(decay, 0.001F, 20, 0.2F),  KNOB(sustain, 0, 1, 0),       KNOB(release, 0.001F, 5, 0.03F),
    KNOB(slide, -60, 60, 0),        KNOB(sweep, 0, 20000, 0),     KNOB(glide, 0.001F, 20, 0.1F),
    KNOB(cutoff, 20, 20000, 16000), KNOB(resonance, 0, 0.95F, 0), KNOB(highpass, 1, 15000, 15),
    KNOB(vibrato, 0, 12, 0),        KNOB(detune, 0, 12, 0),       KNOB(fm, 0, 20, 0),
    KNOB(fm_ratio, 0.1F, 20, 1),
};

static const char *const WAVE_NAMES[] = {"sine", "triangle", "saw", "square", "noise", NULL};
static const char *const SCORE_KEYS[] = {"tempo", "bar", "loop", "peak", "reverb", "parts", "voices", NULL};

static bool read_timbre(const Field *voice, Timbre *timbre)
{
    enum { OTHER_KEYS = 5 };
    const char *keys[OTHER_KEYS + COUNT_OF(KNOBS) + 1] = {"wave", "notes", "transpose", "arpeggio", "step"};
    for (size_t i = 0; i < COUNT_OF(KNOBS); i++) {
        keys[OTHER_KEYS + i] = KNOBS[i].name;
    }
    bool read = field_is_object(voice, keys) &&
                field_choice(field_member(voice, "wave"), "wave", WAVE_NAMES, &timbre->wave);
    for (const Knob *knob = KNOBS; read && knob < KNOBS + COUNT_OF(KNOBS); knob++) {
        float *value = (float *)((char *)timbre + knob->offset);
        *value = knob->usual;
        read = field_number(field_member(voice, knob->name), knob->least, knob->most, value);
    }
    return read;
}

static bool read_arpeggio(Field list, Staff *staff)
{
    if (!field_is_list(&list)) {
        return false;
    }
    if (json_array_size(list.value) > LONGEST_ARPEGGIO) {
        return field_fail(&list, "has at most %d steps", LONGEST_ARPEGGIO);
    }
    for (size_t i = 0; i < json_array_size(list.value); i++) {
        float degree = 0;
        if (!field_number(field_item(&list, i), 0, 12, &degree)) {
            return false;
        }
        staff->arpeggio[staff->arpeggio_length++] = (int)degree;
    }
    return true;
}

static bool read_phrase(Field phrase, const Field *parts, Staff *staff)
{
    const char *text = "";
    if (!field_text(phrase, &text)) {
        return false;
    }
    Field part = field_member(parts, text);
    const Field *source = part.value ? &part : &phrase;
    if (json_string_length(source->value) > LONGEST_PHRASE) {
        return field_fail(source, "has at most %d characters", LONGEST_PHRASE);
    }
    return field_text(*source, &text) && notation_read(staff, source, text);
}

static bool read_notes(Field notes, const Field *parts, Staff *staff)
{
    if (!json_is_array(notes.value)) {
        return field_required(notes) && read_phrase(notes, parts, staff);
    }
    bool read = json_array_size(notes.value) <= MOST_PHRASES ||
                field_fail(&notes, "has at most %d texts", MOST_PHRASES);
    for (size_t i = 0; read && i < json_array_size(notes.value); i++) {
        read = read_phrase(field_item(&notes, i), parts, staff);
    }
    return read;
}

static bool read_voice(Field voice, const Field *parts, Staff *staff)
{
    Timbre timbre = {0};
    return read_timbre(&voice, &timbre) &&
           (VEC_PUSH(&staff->score->voices, timbre) || fault_out_of_memory(voice.fault)) &&
           field_number(field_member(&voice, "transpose"), -48, 48, &staff->transpose) &&
           field_number(field_member(&voice, "step"), 0.05F, 64, &staff->step) &&
           read_arpeggio(field_member(&voice, "arpeggio"), staff) &&
           read_notes(field_member(&voice, "notes"), parts, staff);
}

/** In a loop, a voice that is shorter than the rest starts again. */
static bool repeat_voices(Score *score, const Field *voices, const double *lengths)
{
    size_t written = score->notes.count;
    for (size_t i = 0; i < written; i++) {
        Note note = score->notes.items[i];
        double length = lengths[note.voice];
        for (int round = 1; score->notes.items[i].start + round * length < score->length - 1e-3; round++) {
            note.start = score->notes.items[i].start + round * length;
            if (!notation_add(score, voices, note)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_light_enough(const Score *score, const Field *voices)
{
    double seconds = 0;
    for (size_t i = 0; i < score->notes.count; i++) {
        seconds += score->notes.items[i].length + score->voices.items[score->notes.items[i].voice].release;
    }
    return seconds <= MOST_NOTE_SECONDS ||
           field_fail(voices, "all the notes of a sound together last at most %d seconds", MOST_NOTE_SECONDS);
}

static bool read_voices(const Field *root, Staff blank)
{
    Score *score = blank.score;
    Field voices = field_member(root, "voices");
    Field parts = field_member(root, "parts");
    if (!field_required(voices) || !field_is_list(&voices) || !field_is_object(&parts, NULL)) {
        return false;
    }
    if (json_array_size(voices.value) > MOST_VOICES) {
        return field_fail(&voices, "has at most %d voices", MOST_VOICES);
    }
    double lengths[MOST_VOICES] = {0};
    for (size_t i = 0; i < json_array_size(voices.value); i++) {
        Staff staff = blank;
        staff.voice = (int)i;
        if (!read_voice(field_item(&voices, i), &parts, &staff)) {
            return false;
        }
        lengths[i] = staff.beats * staff.beat;
        score->length = fmax(score->length, lengths[i]);
    }
    return (score->length >= 0.005 || field_fail(&voices, "must have a note or a rest")) &&
           (!score->loops || repeat_voices(score, &voices, lengths)) && is_light_enough(score, &voices);
}

bool score_read(Score *score, const Folder *folder, const char *path, Fault *fault)
{
    *score = (Score){.peak = 0.5F};
    FileData data;
    Field root = field_read_file(folder, path, &data, fault);
    Staff staff = {.score = score, .bar = 4, .step = 1};
    float tempo = 60;
    bool read = root.value && field_is_object(&root, SCORE_KEYS) &&
                field_number(field_member(&root, "tempo"), 10, 1000, &tempo) &&
                field_number(field_member(&root, "bar"), 1, 64, &staff.bar) &&
                field_flag(field_member(&root, "loop"), &score->loops) &&
                field_number(field_member(&root, "peak"), 0, 1, &score->peak) &&
                field_number(field_member(&root, "reverb"), 0, 1, &score->reverb);
    staff.beat = 60 / tempo;
    read = read && read_voices(&root, staff);
    json_decref(root.value);
    file_data_free(&data);
    return read;
}

void score_free(Score *score)
{
    VEC_FREE(&score->voices);
    VEC_FREE(&score->notes);
}
