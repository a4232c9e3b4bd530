/** Heights and smoke, which stop a line or not by where it ends. Each line is tried by its ray. */
#include "sight/passing.h"
#include "sight/quadrant.h"

enum { RELIEF_CELLS = QUADRANT_ROWS * RAY_PITCH, PAST_THE_SKY = (GRID_SKY + 2 * GRID_MAX_Z) * SIGHT_STEP };

/** A quadrant, by the cells of a Pass. */
typedef struct Relief {
    int32_t tops[RELIEF_CELLS]; /**< Of the ground; above the sky for a solid, and far down for a hole. */
    int32_t smoke_tops[RELIEF_CELLS]; /**< Only where it stops some light. */
    uint8_t dims[RELIEF_CELLS];       /**< The percent that smoke stops. */
    uint32_t
        overtopped[QUADRANT_ROWS]; /**< Some ground that is no further out is above an end of the line. */
    uint32_t hazy[QUADRANT_ROWS];  /**< The cells whose lines touch smoke. */
} Relief;

/** A ray with the heights of its ends. The eye's is multiplied by its length, so that nothing is divided. */
typedef struct Slope {
    const Ray *ray;
    int64_t eye, rise;
} Slope;

static inline const Floor *floor_at(const Gaze *gaze, const Quadrant *quadrant, int row, int bit)
{
    const Grid *grid = gaze->space->grid;
    return &grid->floors[quadrant_y(gaze, quadrant, row) * grid->width + quadrant->left + bit];
}

/** Reads as far out as any ray that is wanted could go. */
static void read_heights(const Gaze *gaze, const Quadrant *quadrant, Relief *restrict relief)
{
    static const int32_t BY_PRESENT_AND_SOLID[2][2] = {{-PAST_THE_SKY, -PAST_THE_SKY}, {0, PAST_THE_SKY}};
    int widths[QUADRANT_ROWS];
    uint32_t wanted = 0;
    for (int row = quadrant->rows; row-- > 0;) {
        wanted |= quadrant_sure(quadrant, row);
        widths[row] =
            !wanted ? 0 : RAY_PITCH - (quadrant->west ? __builtin_ctz(wanted) : __builtin_clz(wanted));
    }
    int highest = INT32_MIN;
    int lift = gaze->lift;
    int eye = gaze->from.height;
    ptrdiff_t step = quadrant->west ? -1 : 1;
    for (int row = 0; row < quadrant->rows; row++) {
        const Floor *floors = floor_at(gaze, quadrant, row, shadow_bit(0, quadrant->west));
        int32_t *tops = relief->tops + (ptrdiff_t)row * RAY_PITCH;
        uint32_t overtopped = 0;
        uint32_t bit = 1U << shadow_bit(0, quadrant->west);
        int turn = quadrant->west ? 31 : 1;
        for (ptrdiff_t x = 0; x < widths[row]; x++, bit = bit << turn | bit >> (32 - turn)) {
            const Floor *floor = &floors[x * step];
            int height = floor->z * SIGHT_STEP;
            tops[x] = height + BY_PRESENT_AND_SOLID[floor->present][floor->solid];
            highest = int_max(highest, height);
            overtopped |= bit & -(uint32_t)(highest > int_min(eye, height + lift));
        }
        relief->overtopped[row] = overtopped;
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
            relief->smoke_tops[row * RAY_PITCH + x] = smoke_top(smoke);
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

static inline int end_height(const Gaze *gaze, const Quadrant *quadrant, int row, int bit)
{
    return floor_at(gaze, quadrant, row, bit)->z * SIGHT_STEP + gaze->lift;
}

static inline Slope slope_to(const Gaze *gaze, int x, int row, int height)
{
    const Rays *rays = &gaze->viewer->rays;
    const Ray *ray = &rays->to[row * rays->side + x];
    return (Slope){ray, (int64_t)gaze->from.height * ray->length, height - gaze->from.height};
}

/** Negative where a top is above the line's lower end in a pass. */
static inline int64_t headroom(const Slope *slope, const Pass *pass, int top)
{
    return slope->eye + slope->rise * pass->along[slope->rise < 0] - (int64_t)top * slope->ray->length;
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
            Slope slope =
                slope_to(gaze, shadow_bit(bit, quadrant->west), row, end_height(gaze, quadrant, row, bit));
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
            Slope slope =
                slope_to(gaze, shadow_bit(bit, quadrant->west), row, end_height(gaze, quadrant, row, bit));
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
    quadrant_cast_plane(gaze, quadrant, PLANE_WALLED_CORNER, CASTER_CORNER, grazing);
    hide_grounded(gaze, quadrant, &relief, grazing);
    return !smoky || list_hazy(gaze, quadrant, &relief);
}
