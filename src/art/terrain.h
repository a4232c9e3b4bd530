/** What each terrain is made of. */
#pragma once

#include "content/image.h"

typedef enum Surface {
    SURFACE_GRASS,
    SURFACE_EARTH,
    SURFACE_DRIFTS,
    SURFACE_PAVING,
    SURFACE_ROCK,
    SURFACE_PLANKS,
    SURFACE_CARPET,
    SURFACE_LIQUID,
    SURFACE_STAIRS,
} Surface;

typedef struct Material {
    Color color;
    uint8_t surface;
} Material;

/** Any name has one, the same on every run and in any letter case. */
Material terrain_material(const char *name);
