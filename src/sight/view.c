/**
 * What stops all light darkens its shadow, many cells at a time, and relief.c sees to heights and smoke. What
 * else might stop some light casts doubt, and only the floors in doubt have their lines walked.
 */
#include "sight/quadrant.h"

Viewer *viewer_new(const Grid *grid)
{
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (viewer && !planes_init(&viewer->planes, grid)) {
        viewer_free(viewer);
        return NULL;
    }
    if (viewer) {
        viewer->radius = -1;
    }
    return viewer;
}

void viewer_free(Viewer *viewer)
{
    if (viewer) {
        planes_free(&viewer->planes);
        for (Caster caster = 0; caster < CASTER_COUNT; caster++) {
            free(viewer->shadows[caster].slabs);
        }
        rays_free(&viewer->rays);
        VEC_FREE(&viewer->view);
        free(viewer);
    }
}

static void draw_disc(Viewer *viewer, int radius)
{
    viewer->radius = radius;
    for (int y = 0; y < QUADRANT_ROWS; y++) {
        viewer->disc[0][y] = viewer->disc[1][y] = 0;
        for (int x = 0; x <= SHADOW_REACH && x * x + y * y <= radius * radius; x++) {
            viewer->disc[0][y] |= 1U << shadow_bit(x, false);
            viewer->disc[1][y] |= 1U << shadow_bit(x, true);
        }
    }
}

static bool walk_to_cell(const Gaze *gaze, int x, int y)
{
    const Grid *grid = gaze->space->grid;
    int storey = 0;
    for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR;
         floor = grid_above(grid, floor), storey++) {
        Share share = sight_share(gaze->space, gaze->from, sight_eye(grid, floor, gaze->lift), MEDIUM_LIGHT);
        if (share && !VEC_PUSH(&gaze->viewer->view, (Strip){x, y, storey, 1, share})) {
            return false;
        }
    }
    return true;
}

static inline bool list_quadrant(const Gaze *gaze, const Quadrant *quadrant)
{
    Vista *view = &gaze->viewer->view;
    if (!VEC_RESERVE(view, view->count + QUADRANT_ROWS)) {
        return false;
    }
    uint32_t any_doubt = 0;
    Strip *strip = view->items + view->count;
    for (int row = quadrant->north; row < quadrant->rows; row++) {
        uint32_t sure = quadrant_sure(quadrant, row);
        any_doubt |= quadrant->open[row] ^ sure;
        *strip = (Strip){quadrant->left, quadrant_y(gaze, quadrant, row), 0, sure, SHARE_WHOLE};
        strip += sure != 0;
    }
    view->count = strip - view->items;
    for (int row = quadrant->north; any_doubt && row < quadrant->rows; row++) {
        for (uint32_t left = quadrant->open[row] & quadrant->doubt[row]; left; left &= left - 1) {
            if (!walk_to_cell(gaze, quadrant->left + __builtin_ctz(left), quadrant_y(gaze, quadrant, row))) {
                return false;
            }
        }
    }
    return true;
}

/** The eye's own row and column are left to the southern and eastern quadrants. */
static inline void open_quadrant(const Gaze *gaze, Quadrant *restrict quadrant, const uint32_t *dark)
{
    const Viewer *viewer = gaze->viewer;
    uint32_t own = quadrant->west ? ~(1U << SHADOW_REACH) : ~0U;
    quadrant->open[0] = 0;
    for (int row = quadrant->north; row < quadrant->rows; row++) {
        const uint32_t *present = planes_row(&viewer->planes, PLANE_PRESENT, quadrant_y(gaze, quadrant, row));
        quadrant->open[row] =
            viewer->disc[quadrant->west][row] & row_bits(present, quadrant->left) & own & ~dark[row];
    }
}

/** Among many walls the near ones hide most, and the rows that they leave all dark need no more work. */
static inline void cast_slab(const Gaze *gaze, Quadrant *quadrant, int first, uint32_t dark[QUADRANT_ROWS])
{
    Plane corners = quadrant->west == quadrant->north ? PLANE_FALLING_CORNER : PLANE_RISING_CORNER;
    quadrant_cast_slab(gaze, quadrant, PLANE_SOLID, CASTER_CELL, first, dark);
    quadrant_cast_slab(gaze, quadrant, PLANE_EAST_WALL, CASTER_WALL_ACROSS, first, dark);
    quadrant_cast_slab(gaze, quadrant, PLANE_SOUTH_WALL, CASTER_WALL_DOWN, first, dark);
    quadrant_cast_slab(gaze, quadrant, corners, CASTER_CORNER, first, dark);
    quadrant_cast_slab(gaze, quadrant, PLANE_ODD, CASTER_TOUCH, first, quadrant->doubt);
    const uint32_t *disc = gaze->viewer->disc[quadrant->west];
    while (quadrant->rows > 1 && !(disc[quadrant->rows - 1] & ~dark[quadrant->rows - 1])) {
        quadrant->rows--;
    }
}

static bool cast_quadrant(const Gaze *gaze, bool west, bool north)
{
    int room = north ? gaze->from.y : gaze->space->grid->height - 1 - gaze->from.y;
    Quadrant quadrant;
    quadrant.west = west;
    quadrant.north = north;
    quadrant.left = gaze->from.x - (west ? SHADOW_REACH : 0);
    quadrant.rows = int_min(gaze->reach, room) + 1;
    clear_rows(quadrant.doubt);
    uint32_t dark[QUADRANT_ROWS];
    clear_rows(dark);
    for (int first = 0; first < quadrant.rows; first += SLAB_ROWS) {
        cast_slab(gaze, &quadrant, first, dark);
    }
    open_quadrant(gaze, &quadrant, dark);
    bool plain = !gaze->hilly && !gaze->smoke_bounds;
    return (plain || quadrant_try_relief(gaze, &quadrant)) && list_quadrant(gaze, &quadrant);
}

/** Past the reach of the shadows each line is walked, unless nothing at all could be in the way. */
static bool cast_far(const Gaze *gaze)
{
    const Grid *grid = gaze->space->grid;
    Eye from = gaze->from;
    bool bare = !(gaze->around.planes & ~(1U << PLANE_PRESENT)) && !gaze->space->smoke_count && !gaze->hilly;
    for (int y = int_max(0, from.y - gaze->radius); y <= int_min(grid->height - 1, from.y + gaze->radius);
         y++) {
        for (int x = int_max(0, from.x - gaze->radius); x <= int_min(grid->width - 1, from.x + gaze->radius);
             x++) {
            bool is_far =
                int_max(abs(x - from.x), abs(y - from.y)) > SHADOW_REACH &&
                eyes_apart_squared(from, (Eye){.x = x, .y = y}) <= (int64_t)gaze->radius * gaze->radius;
            if (is_far && grid_lowest(grid, x, y) != NO_FLOOR &&
                !(bare ? VEC_PUSH(&gaze->viewer->view, (Strip){x, y, 0, 1, SHARE_WHOLE})
                       : walk_to_cell(gaze, x, y))) {
                return false;
            }
        }
    }
    return true;
}

/** As smoke_search, from an index that is seldom far before the answer. */
static inline int skip_smoke(const Space *space, int index, int cell)
{
    enum { FEW = 16 };
    if (index + FEW < space->smoke_count && space->smoke[index + FEW].cell < cell) {
        return smoke_search(space, cell);
    }
    while (index < space->smoke_count && space->smoke[index].cell < cell) {
        index++;
    }
    return index;
}

/** Fills in what Gaze.smoke_bounds needs. False if no smoke is in reach. */
static bool bound_smoke(const Gaze *gaze, int (*bounds)[2])
{
    const Space *space = gaze->space;
    int west = int_max(0, gaze->from.x - gaze->reach);
    int east = int_min(space->grid->width, gaze->from.x + gaze->reach + 1);
    bool any = false;
    for (int down = -gaze->reach, index = 0; down <= gaze->reach; down++) {
        int row = (gaze->from.y + down) * space->grid->width;
        int first = skip_smoke(space, index, row + west);
        index = skip_smoke(space, first, row + east);
        bounds[down + SHADOW_REACH][0] = first;
        bounds[down + SHADOW_REACH][1] = index;
        any |= first < index;
    }
    return any;
}

/** Only those of the casters that are about. */
static bool prepare_shadows(const Gaze *gaze)
{
    static const unsigned PLANES[CASTER_COUNT] = {
        [CASTER_CELL] = 1U << PLANE_SOLID,
        [CASTER_WALL_ACROSS] = 1U << PLANE_EAST_WALL,
        [CASTER_WALL_DOWN] = 1U << PLANE_SOUTH_WALL,
        [CASTER_TOUCH] = 1U << PLANE_ODD,
        [CASTER_CORNER] = 1U << PLANE_FALLING_CORNER | 1U << PLANE_RISING_CORNER | 1U << PLANE_WALLED_CORNER,
    };
    for (Caster caster = 0; caster < CASTER_COUNT; caster++) {
        Shadows *shadows = &gaze->viewer->shadows[caster];
        bool needed = gaze->around.planes & PLANES[caster] || (caster == CASTER_TOUCH && gaze->smoke_bounds);
        if (needed && gaze->reach >= shadows->side && !shadows_extend(shadows, caster, gaze->reach)) {
            return false;
        }
    }
    return true;
}

const Vista *viewer_cast(Viewer *viewer, const Space *space, Eye from, int radius, int lift)
{
    const Grid *grid = space->grid;
    radius = int_min(radius, grid->width + grid->height);
    Summary around = planes_draw(&viewer->planes, from.x, from.y, radius);
    // No line comes lower than the lower of its ends, so only ground above that can be in the way.
    bool hilly = around.highest * SIGHT_STEP > int_min(from.height, around.lowest * SIGHT_STEP + lift);
    Gaze gaze = {viewer, space, from, radius, lift, int_min(radius, SHADOW_REACH), around, hilly, NULL};
    int smoke_bounds[2 * SHADOW_REACH + 1][2];
    if (space->smoke_count && bound_smoke(&gaze, smoke_bounds)) {
        gaze.smoke_bounds = smoke_bounds;
    }
    if (viewer->radius != radius) {
        draw_disc(viewer, radius);
    }
    viewer->view.count = 0;
    bool done = prepare_shadows(&gaze);
    for (int i = 0; done && i < 4; i++) {
        done = cast_quadrant(&gaze, i % 2, i / 2);
    }
    return done && (radius <= SHADOW_REACH || cast_far(&gaze)) ? &viewer->view : NULL;
}
