/** The ways in which a layer's colours mix with those under it, as SVG defines them. */
#pragma once

#include "content/image.h"

typedef enum Blend {
    BLEND_NORMAL,
    BLEND_ADD,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_COLOR_DODGE,
    BLEND_COLOR_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
} Blend;

/** As Tiled writes them. It ends with NULL. */
extern const char *const BLEND_NAMES[];

/** `under` and the result have their colours multiplied by their alpha, and `top` has not. */
Color blend_over(Blend blend, Color top, Color under);
