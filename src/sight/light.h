/** Point lights. Their shadows are those of sight/line.h. */
#pragma once

#include "sight/line.h"

typedef struct Lamp {
    Eye at;
    int radius;
    uint32_t color; /**< 0xRRGGBB */
    int intensity;  /**< In percent. */
} Lamp;

typedef VEC(Lamp) LampList;

/** Each in percent of full daylight, and at most 100. */
typedef struct Glow {
    int red, green, blue;
} Glow;

/** A colour at some percent of its strength. */
Glow glow_of(uint32_t color, int percent);

/** Its strongest colour. */
int glow_brightness(Glow glow);

/** The ambient light plus every lamp's, which fades with distance and is scaled by the share of its line. */
Glow light_at(const Space *space, const LampList *lamps, Glow ambient, Eye at);
