/** Colour arithmetic, noise and patterns that models and terrain share. */
#pragma once

#include "content/image.h"

/** An opaque colour from 0xRRGGBB, fit for an initialiser. */
#define RGB(hex)                                                                                             \
    {                                                                                                        \
        ((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex)&255, 255                                              \
    }

#define SHADOW_COLOR ((Color){14, 18, 44, 84})

/** From cool shadow to warm light. */
typedef enum Band { BAND_SHADOW, BAND_DIM, BAND_LIT, BAND_BRIGHT } Band;

Color color_in_band(Color color, Band band);

/** Lighter above 100 and darker below, where it also cools a little. */
Color color_toned(Color color, int percent);

/** `percent` of the way from one colour to the other. */
Color color_mixed(Color from, Color to, int percent);

/** A number from 0 to `range - 1` that depends on the place and the seed alone. */
int noise(int x, int y, int seed, int range);

/** A tone for color_toned that strays at most `spread` from 100. */
int noise_tone(int x, int y, int seed, int spread);

/** The tone of a pixel of brickwork. It repeats with each tile along and each height step down. */
int masonry_tone(int along, int down, int seed);
