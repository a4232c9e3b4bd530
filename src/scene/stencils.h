/** The small pictures that the scene makes for itself to lay on floors. */
#pragma once

#include "art/art.h"
#include "scene/projection.h"
#include "scene/scene.h"
#include "scene/signs.h"

/** The first are the Marks. */
enum {
    STENCIL_RING = MARK_COUNT,
    STENCIL_RIPPLE,
    STENCIL_DOT,
    STENCIL_AIR_DOT,
    STENCIL_DOT_SHADOW,
    STENCIL_GOAL,
    STENCIL_PUFF,
    STENCIL_SIGN, /**< One in white for each SignShape, with an arrow for each Side. */
    STENCIL_COUNT = STENCIL_SIGN + SIGN_ARROW + SIDE_COUNT,
};

/** The pixels from `first` up to `end` of one row, measured from a cell's centre. */
typedef struct Run {
    int first, end;
} Run;

/** For cells of one shape. A set lasts as long as its scene. */
typedef struct Stencils {
    Projection projection;
    Sprite sprites[STENCIL_COUNT];
    Run *top; /**< For each row of projection_tile, what belongs to the cell's top. */
    struct Stencils *next;
} Stencils;

/** Finds the set for a projection in a list, or makes and adds it. NULL on a fault. */
const Stencils *stencils_for(Stencils **list, const Projection *projection, Fault *fault);

void stencils_free(Stencils *list);
