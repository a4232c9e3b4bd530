/** The text in which a voice's notes are written, such as `C4:2 E4+G4 . |`. */
#pragma once

#include "content/field.h"
#include "sound/score.h"

enum { LONGEST_SCORE = 180, MOST_NOTES = 20000, LONGEST_ARPEGGIO = 32 };

/** How one voice's text becomes notes. */
typedef struct Staff {
    Score *score;
    int voice;
    float beat; /**< In seconds. */
    float bar;  /**< In beats. */
    float transpose;
    int arpeggio[LONGEST_ARPEGGIO]; /**< Notes of the chord from 1, going on into higher octaves. 0 rests. */
    int arpeggio_length;
    float step; /**< Beats that each of those lasts. */

    double beats; /**< Written so far. */
} Staff;

/** Adds what a text has. Faults are reported at the field. */
bool notation_read(Staff *staff, const Field *field, const char *text);

bool notation_add(Score *score, const Field *field, Note note);
