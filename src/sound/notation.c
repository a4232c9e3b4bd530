#include "sound/notation.h"

#include <math.h>
#include <string.h>

enum { LARGEST_CHORD = 6, OCTAVE = 12 };

#define SPACES " \t\r\n"

/** With no pitches it is a rest. */
typedef struct Chord {
    int pitches[LARGEST_CHORD];
    int count;
    double beats;
} Chord;

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/** These give the text after what they have read, or NULL. */
static const char *read_pitch(const char *text, int *pitch)
{
    static const char SCALE[] = "C D EF G A Bc d ef g a b";
    const char *found = *text && *text != ' ' ? strchr(SCALE, *text++) : NULL;
    int accidental = found ? (*text == '#') - (*text == 'b') : 0;
    text += accidental != 0;
    if (!found || !is_digit(*text)) {
        return NULL;
    }
    *pitch = (int)(found - SCALE) % OCTAVE + accidental + OCTAVE * (*text - '0' + 1);
    return text + 1;
}

/** Not strtod, whose decimal point follows the locale. */
static const char *read_beats(const char *text, double *beats)
{
    *beats = 0;
    for (; is_digit(*text); text++) {
        *beats = *beats * 10 + (*text - '0');
    }
    text += *text == '.';
    for (int place = 1; is_digit(*text); place++) {
        *beats += (*text++ - '0') * pow(10, -place);
    }
    return *beats > 0 ? text : NULL;
}

static const char *read_chord(const char *text, Chord *chord)
{
    *chord = (Chord){.beats = 1};
    if (*text == '.') {
        text++;
    } else {
        text = read_pitch(text, &chord->pitches[chord->count++]);
    }
    while (text && *text == '+' && chord->count && chord->count < LARGEST_CHORD) {
        text = read_pitch(text + 1, &chord->pitches[chord->count++]);
    }
    return text && *text == ':' ? read_beats(text + 1, &chord->beats) : text;
}

bool notation_add(Score *score, const Field *field, Note note)
{
    if (score->notes.count >= MOST_NOTES) {
        return field_fail(field, "a sound has at most %d notes", MOST_NOTES);
    }
    return VEC_PUSH(&score->notes, note) || fault_out_of_memory(field->fault);
}

static bool add(const Staff *staff, const Field *field, int pitch, double after, double beats)
{
    return notation_add(staff->score, field,
                        (Note){(staff->beats + after) * staff->beat, (float)beats * staff->beat,
                               (float)pitch + staff->transpose, staff->voice});
}

static bool add_chord(const Staff *staff, const Field *field, const Chord *chord)
{
    bool added = true;
    for (int i = 0; added && !staff->arpeggio_length && i < chord->count; i++) {
        added = add(staff, field, chord->pitches[i], 0, chord->beats);
    }
    int steps = staff->arpeggio_length && chord->count ? (int)ceil(chord->beats / staff->step - 1e-3) : 0;
    for (int i = 0; added && i < steps; i++) {
        int degree = staff->arpeggio[i % staff->arpeggio_length] - 1;
        double after = i * (double)staff->step;
        added = degree < 0 ||
                add(staff, field, chord->pitches[degree % chord->count] + degree / chord->count * OCTAVE,
                    after, fmin(staff->step, chord->beats - after));
    }
    return added;
}

static bool end_bar(const Staff *staff, const Field *field)
{
    double bars = round(staff->beats / staff->bar);
    double excess = staff->beats - bars * staff->bar;
    return fabs(excess) < 0.02 ||
           field_fail(field, "bar %.0f has %g beats, not %g", bars, staff->bar + excess, (double)staff->bar);
}

static bool read_word(Staff *staff, const Field *field, const char *word, size_t length)
{
    Chord chord;
    if (*word == '|' && length == 1) {
        return end_bar(staff, field);
    }
    if (read_chord(word, &chord) != word + length) {
        return field_fail(field,
                          "\"%.*s\" is no part, and no note such as C4, F#3:0.5, C4+Eb4:2 or the rest .:2",
                          (int)(length < 40 ? length : 40), word);
    }
    if ((staff->beats + chord.beats) * staff->beat > LONGEST_SCORE) {
        return field_fail(field, "a sound that is written as notes lasts at most %d seconds", LONGEST_SCORE);
    }
    bool added = add_chord(staff, field, &chord);
    staff->beats += chord.beats;
    return added;
}

bool notation_read(Staff *staff, const Field *field, const char *text)
{
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        size_t length = strcspn(text, SPACES);
        if (!read_word(staff, field, text, length)) {
            return false;
        }
        text += length;
    }
    return true;
}
