/**
 * Cues: what a script has the window show or play. Each is an EVENT_CUE, which no trigger or goal answers,
 * so a game has the same hash with it and without.
 */
#pragma once

#include <stdint.h>

/** The comments name the fields of the Event that each sets. `unit` and `other` stand for `place` and `to`.
 */
typedef enum CueKind {
    CUE_PARTICLES,  /**< def: the DEF_PARTICLES, place, amount: how many, or 0 for the kind's own; color */
    CUE_FLOAT,      /**< text, place, color */
    CUE_FLASH,      /**< unit, or else the whole view; color, time */
    CUE_SHAKE,      /**< amount: pixels, place if it has one, time */
    CUE_PROJECTILE, /**< text: a model, place, to, def: its trail or NULL, amount: its arc in steps, time */
    CUE_FADE_OUT,   /**< color, time */
    CUE_FADE_IN,    /**< time */
    CUE_PAUSE,      /**< time */
    CUE_SOUND,      /**< text: its name, place if it has one, amount: its volume in percent */
    CUE_MUSIC,      /**< text: its name, or NULL for the level's own */
    CUE_KIND_COUNT,
} CueKind;

typedef struct Cue {
    CueKind kind;
    uint32_t color; /**< 0xRRGGBB, or NO_COLOR for the usual one. */
    int time;       /**< In milliseconds, or 0 for the usual time. */
} Cue;
