/** A view in the making, and a quarter of it as rows of bits. */
#pragma once

#include "base/numbers.h"
#include "sight/planes.h"
#include "sight/rays.h"
#include "sight/view.h"

#include <string.h>

enum { QUADRANT_ROWS = SHADOW_REACH + 1 };

struct Viewer {
    Planes planes;
    Shadows shadows[CASTER_COUNT];
    Rays rays;
    Vista view;
    int radius;                      /**< That of `disc`. */
    uint32_t disc[2][QUADRANT_ROWS]; /**< The cells in range, for an eastern and a western quadrant. */
};

typedef struct Gaze {
    Viewer *viewer;
    const Space *space;
    Eye from;
    int radius, lift;
    int reach; /**< As much of the radius as shadows cover. */
    Summary around;
    bool hilly; /**< Some ground may rise above a line. */
    /** For each row from SHADOW_REACH north of the eye, where its smoke in reach begins and ends; or NULL. */
    int (*smoke_bounds)[2];
} Gaze;

typedef struct Quadrant {
    bool west, north;
    int left; /**< The x of bit 0. */
    int rows; /**< Those in reach and on the map, less any at the end that are all dark. */
    uint32_t open[QUADRANT_ROWS];  /**< The cells in range that are neither dark nor listed yet. */
    uint32_t doubt[QUADRANT_ROWS]; /**< Those whose lines must be walked, if they are open. */
} Quadrant;

/** In halves, which compilers clear with vectors and not with a string instruction that is slow to start. */
static inline void clear_rows(uint32_t rows[QUADRANT_ROWS])
{
    memset(rows, 0, QUADRANT_ROWS / 2 * sizeof *rows);
    memset(rows + QUADRANT_ROWS / 2, 0, QUADRANT_ROWS / 2 * sizeof *rows);
}

static inline int quadrant_y(const Gaze *gaze, const Quadrant *quadrant, int row)
{
    return gaze->from.y + (quadrant->north ? -row : row);
}

static inline uint32_t quadrant_sure(const Quadrant *quadrant, int row)
{
    return quadrant->open[row] & ~quadrant->doubt[row];
}

/** Adds to `onto` the shadows of the casters, which are bits for each row. */
static inline void quadrant_cast(const Gaze *gaze, const Quadrant *quadrant, Caster caster,
                                 const uint32_t *casters, uint32_t onto[QUADRANT_ROWS])
{
    for (int first = 0; first < quadrant->rows; first += SLAB_ROWS) {
        shadows_cast(&gaze->viewer->shadows[caster], quadrant->west, casters, first, quadrant->rows, onto);
    }
}

/** Adds the shadows of all in range that a plane has in the slab from row `first`. */
static inline void quadrant_cast_slab(const Gaze *gaze, const Quadrant *quadrant, Plane plane, Caster caster,
                                      int first, uint32_t onto[QUADRANT_ROWS])
{
    if (!(gaze->around.planes >> plane & 1)) {
        return;
    }
    // A plane has the east and south sides of cells, so going west or north the far side is the next cell's.
    int back = quadrant->west && (caster == CASTER_WALL_ACROSS || caster == CASTER_CORNER);
    int up = quadrant->north && (caster == CASTER_WALL_DOWN || caster == CASTER_CORNER);
    uint32_t casters[QUADRANT_ROWS];
    memset(casters + first, 0, SLAB_ROWS * sizeof *casters);
    int end = int_min(quadrant->rows - up, first + SLAB_ROWS);
    for (int row = first; row < end; row++) {
        const uint32_t *words =
            planes_row(&gaze->viewer->planes, plane, quadrant_y(gaze, quadrant, row + up));
        casters[row] = row_bits(words, quadrant->left - back) & gaze->viewer->disc[quadrant->west][row];
    }
    shadows_cast(&gaze->viewer->shadows[caster], quadrant->west, casters, first, quadrant->rows, onto);
}

/**
 * Tries the sure cells against the ground and the smoke. Those that may lose light are closed, listed with
 * their shares, or put in doubt. False when memory has run out.
 */
bool quadrant_try_relief(const Gaze *gaze, Quadrant *quadrant);
