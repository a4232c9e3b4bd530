/** Heights and smoke, which stop a line or not by where it ends. Each line is tried by its ray. */
#include "sight/passing.h"
#include "sight/quadrant.h"

enum { RELIEF_CELLS = QUADRANT_ROWS * RAY_PITCH, PAST_THE_SKY = (GRID_SKY + 2 * GRID_MAX_Z) * SIGHT_STEP };

/** A quadrant, by the cells of a Pass. Heights are counted from the eye's. */
typedef struct Relief {
    int32_t tops[RELIEF_CELLS]; /**< Of the ground; above the sky for a solid, and far down for a hole. */
    int32_t smoke_tops[RELIEF_CELLS]; /**< Only where it stops some light. */
    uint8_t dims[RELIEF_CELLS];       /**< The percent that smoke stops. */
    /** Some ground that is no further across or down is above an end of the line. */
    uint32_t overtopped[QUADRANT_ROWS];
    uint32_t hazy[QUADRANT_ROWS]; /**< The cells whose lines touch smoke. */
    int32_t ends[RELIEF_CELLS];   /**< Of the line to the cell. */
} Relief;

/** A ray with the height of its end. */
typedef struct Slope {
    const Ray *ray;
    int64_t rise;
} Slope;

/** Returns the overtopped cells. `highest` has the highest ground up to each, of the row before and then of
 * this. */
static inline uint32_t read_row(Relief *restrict relief, int row, int width, const Floor *floor, bool west,
                                Eye from, int lift, int32_t *restrict highest)
{
    static const int32_t BY_PRESENT_AND_SOLID[2][2] = {{-PAST_THE_SKY, -PAST_THE_SKY}, {0, PAST_THE_SKY}};
    uint32_t overtopped = 0;
    int most = INT32_MIN;
    for (ptrdiff_t x = 0; x < width; x++, floor += west ? -1 : 1) {
        int height = floor->z * SIGHT_STEP - from.height;
        relief->tops[row * RAY_PITCH + x] = height + BY_PRESENT_AND_SOLID[floor->present][floor->solid];
        relief->ends[row * RAY_PITCH + x] = height + lift;
        most = highest[x] = int_max(most, int_max(highest[x], height));
        // Negative if that is above either end. The sign is shifted in, from the side that leaves it at its
        // bit.
        uint32_t signs = (uint32_t)(-most | (height + lift - most));
        overtopped = west ? 2 * overtopped + (signs >> 31) : overtopped / 2 + (signs & 1U << 31);
    }
    return west ? overtopped << (RAY_PITCH - width) : overtopped >> (RAY_PITCH - width);
}

/** Reads as far out as any ray that is wanted could go. */
static void read_heights(const Gaze *gaze, const Quadrant *quadrant, Relief *restrict relief)
{
    int widths[QUADRANT_ROWS];
    int32_t highest[RAY_PITCH];
    uint32_t wanted = 0;
    for (int row = quadrant->rows; row-- > 0;) {
        wanted |= quadrant_sure(quadrant, row);
        widths[row] =
            !wanted ? 0 : RAY_PITCH - (quadrant->west ? __builtin_ctz(wanted) : __builtin_clz(wanted));
    }
    for (int x = 0; x < RAY_PITCH; x++) {
        highest[x] = -PAST_THE_SKY;
    }
    clear_rows(relief->overtopped);
    const Grid *grid = gaze->space->grid;
    for (int row = 0; row < quadrant->rows && widths[row]; row++) {
        const Floor *first = &grid->floors[quadrant_y(gaze, quadrant, row) * grid->width + gaze->from.x];
        relief->overtopped[row] =
            quadrant->west
                ? read_row(relief, row, widths[row], first, true, gaze->from, gaze->lift, highest)
                : read_row(relief, row, widths[row], first, false, gaze->from, gaze->lift, highest);
    }
}

/** Returns whether there is any. Lines through a cell with several smokes are put in doubt. */
static bool read_smoke(const Gaze *gaze, Quadrant *quadrant, Relief *restrict relief)
{
    const Space *space = gaze->space;
    uint32_t smoky[QUADRANT_ROWS];
    clear_rows(smoky);
    uint32_t several[QUADRANT_ROWS];
    clear_rows(several);
    uint32_t any = 0;
    uint32_t any_several = 0;
    for (int row = 0; row < quadrant->rows; row++) {
        int y = quadrant_y(gaze, quadrant, row);
        int eye = y * space->grid->width + gaze->from.x;
        const int *bounds = gaze->smoke_bounds[y - gaze->from.y + SHADOW_REACH];
        for (int i = bounds[0]; i < bounds[1]; i++) {
            const Smoke *smoke = &space->smoke[i];
            int x = quadrant->west ? eye - smoke->cell : smoke->cell - eye;
            if (x < 0 || !space->grid->floors[smoke->cell].present) {
                continue;
            }
            if (!any) {
                memset(relief->dims, 0, (size_t)quadrant->rows * RAY_PITCH);
            }
            uint32_t bit = 1U << shadow_bit(x, quadrant->west);
            any_several |= several[row] |= smoky[row] & bit;
            any |= smoky[row] |= bit;
            relief->dims[row * RAY_PITCH + x] = 100 - smoke_passes(smoke, smoke->light);
            relief->smoke_tops[row * RAY_PITCH + x] = smoke_top(smoke) - gaze->from.height;
        }
    }
    if (any_several) {
        quadrant_cast(gaze, quadrant, CASTER_TOUCH, several, quadrant->doubt);
    }
    if (any) {
        quadrant_cast(gaze, quadrant, CASTER_TOUCH, smoky, relief->hazy);
    }
    return any;
}

static inline Slope slope_to(const Gaze *gaze, const Relief *relief, int x, int row)
{
    const Rays *rays = &gaze->viewer->rays;
    return (Slope){&rays->to[row * rays->side + x], relief->ends[row * RAY_PITCH + x]};
}

/** Negative where a top is above the line's lower end in a pass. It is scaled, so that nothing is divided. */
static inline int64_t headroom(const Slope *slope, const Pass *pass, int top)
{
    return slope->rise * pass->along[slope->rise < 0] - (int64_t)top * slope->ray->length;
}

static inline bool is_grounded(const Relief *relief, Slope slope)
{
    int64_t signs = 0;
    for (const Pass *pass = slope.ray->passes; pass < slope.ray->passes + slope.ray->count; pass++) {
        signs |= headroom(&slope, pass, int_min(relief->tops[pass->cells[0]], relief->tops[pass->cells[1]]));
    }
    return signs < 0;
}

static inline int percent_through_smoke(const Relief *relief, const Slope *slope, const Pass *pass, int cell)
{
    return relief->dims[cell] && headroom(slope, pass, relief->smoke_tops[cell]) < 0
               ? 100 - relief->dims[cell]
               : 100;
}

static inline int percent_round_corner(const Relief *relief, const Slope *slope, const Pass *pass)
{
    int most = 0;
    for (int way = 0; way < 2; way++) {
        if (headroom(slope, pass, relief->tops[pass->cells[way]]) >= 0) {
            most = int_max(most, percent_through_smoke(relief, slope, pass, pass->cells[way]));
        }
    }
    return most;
}

/** Of a line that is not grounded. */
static inline Share share_of(const Relief *relief, Slope slope, bool backwards)
{
    Share share = SHARE_WHOLE;
    for (int i = 0; i < slope.ray->count; i++) {
        const Pass *pass = &slope.ray->passes[backwards ? slope.ray->count - 1 - i : i];
        if (relief->dims[pass->cells[0]] | relief->dims[pass->cells[1]]) {
            int percent = pass->cells[0] == pass->cells[1]
                              ? percent_through_smoke(relief, &slope, pass, pass->cells[0])
                              : percent_round_corner(relief, &slope, pass);
            share = share_through(share, percent);
        }
    }
    return share;
}

/** `grazing` has the lines through a corner with a wall. A ray knows nothing of those. */
static void hide_grounded(const Gaze *gaze, Quadrant *restrict quadrant, const Relief *relief,
                          const uint32_t *grazing)
{
    for (int row = 0; row < quadrant->rows; row++) {
        quadrant->doubt[row] |= grazing[row] & (relief->overtopped[row] | relief->hazy[row]);
        uint32_t hidden = 0;
        for (uint32_t left = quadrant_sure(quadrant, row) & relief->overtopped[row]; left; left &= left - 1) {
            int bit = __builtin_ctz(left);
            Slope slope = slope_to(gaze, relief, shadow_bit(bit, quadrant->west), row);
            hidden |= (uint32_t)is_grounded(relief, slope) << bit;
        }
        quadrant->open[row] &= ~hidden;
    }
}

static bool list_hazy(const Gaze *gaze, Quadrant *quadrant, const Relief *relief)
{
    for (int row = 0; row < quadrant->rows; row++) {
        int y = quadrant_y(gaze, quadrant, row);
        bool backwards = line_runs_backwards(quadrant->west ? -1 : 1, y - gaze->from.y);
        uint32_t hazy = quadrant_sure(quadrant, row) & relief->hazy[row];
        quadrant->open[row] &= ~hazy;
        for (; hazy; hazy &= hazy - 1) {
            int bit = __builtin_ctz(hazy);
            Slope slope = slope_to(gaze, relief, shadow_bit(bit, quadrant->west), row);
            Share share = share_of(relief, slope, backwards);
            if (share && !VEC_PUSH(&gaze->viewer->view, (Strip){quadrant->left + bit, y, 0, 1, share})) {
                return false;
            }
        }
    }
    return true;
}

bool quadrant_try_relief(const Gaze *gaze, Quadrant *quadrant)
{
    Relief relief;
    clear_rows(relief.hazy);
    bool smoky = gaze->smoke_bounds && read_smoke(gaze, quadrant, &relief);
    if (!smoky && !gaze->hilly) {
        return true;
    }
    if (!rays_extend(&gaze->viewer->rays, gaze->reach)) {
        return false;
    }
    read_heights(gaze, quadrant, &relief);
    uint32_t grazing[QUADRANT_ROWS];
    clear_rows(grazing);
    for (int first = 0; first < quadrant->rows; first += SLAB_ROWS) {
        quadrant_cast_slab(gaze, quadrant, PLANE_WALLED_CORNER, CASTER_CORNER, first, grazing);
    }
    hide_grounded(gaze, quadrant, &relief, grazing);
    return !smoky || list_hazy(gaze, quadrant, &relief);
}
