/** A kind of particles, as docs/effects.md describes it. */
#pragma once

#include "art/art.h"

enum { MOST_PARTICLES = 200, MOST_PARTICLE_COLORS = 8 };

typedef enum ParticleShape {
    PARTICLE_SQUARE,
    PARTICLE_PUFF,
    PARTICLE_STREAK,
    PARTICLE_STAR,
    PARTICLE_PLUS,
} ParticleShape;

/** Each particle rolls its own value between the two. */
typedef struct Spread {
    int least, most;
} Spread;

/** Lengths are in the pixels of the usual cell, and times in milliseconds. */
typedef struct ParticleKind {
    const uint32_t *colors; /**< 0xRRGGBB, in the order that a particle goes through them. */
    int color_count;
    ParticleShape shape;
    int count;
    int over; /**< How long it takes for all to be born. */
    Spread life;
    Spread size;
    int end_size; /**< In percent of `size`. */
    int radius;   /**< Of the disc that they start on. */
    int height;   /**< Where they start on a unit, in percent of its height. */
    Spread speed; /**< Outwards, in a second. */
    Spread rise;
    int gravity;
    int drag;   /**< How quickly they lose their speed: the rate of decay in a second. */
    int swirl;  /**< Degrees in a second around the middle. */
    bool lands; /**< They stop on the ground. */
    bool fades;
} ParticleKind;
