/**
 * What stops all light darkens its shadow, many cells at a time. What might stop some casts doubt instead,
 * and only the floors in doubt have their lines walked.
 */
#include "sight/view.h"

#include "base/numbers.h"
#include "sight/planes.h"
#include "sight/shadows.h"

enum { QUADRANT_ROWS = SHADOW_REACH + 1 };

struct Viewer {
    Planes planes;
    Shadows shadows;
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
} Gaze;

typedef struct Quadrant {
    bool west, north;
    int left; /**< The x of bit 0. */
    int rows; /**< Those in reach and on the map. */
    uint32_t dark[QUADRANT_ROWS];
    uint32_t doubt[QUADRANT_ROWS];
} Quadrant;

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
        free(viewer->shadows.rows);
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

static inline int row_y(const Gaze *gaze, const Quadrant *quadrant, int row)
{
    return gaze->from.y + (quadrant->north ? -row : row);
}

/** Adds the shadows of some casters in a row. */
static inline void cast_row(const Gaze *gaze, const Quadrant *quadrant, Caster caster, int row,
                            uint32_t casters, uint32_t *restrict onto)
{
    const Shadows *shadows = &gaze->viewer->shadows;
    const uint32_t *first = shadow_of(shadows, caster, quadrant->west, 0, row);
    int side = shadows->side;
    int end = quadrant->rows;
    int flip = quadrant->west ? SHADOW_REACH : 0;
    for (casters &= gaze->viewer->disc[quadrant->west][row]; casters; casters &= casters - 1) {
        const uint32_t *restrict shadow = first + (ptrdiff_t)(__builtin_ctz(casters) ^ flip) * side;
        for (ptrdiff_t i = row & -SHADOW_ROWS_AT_ONCE; i < end; i += SHADOW_ROWS_AT_ONCE) {
            for (int j = 0; j < SHADOW_ROWS_AT_ONCE; j++) {
                onto[i + j] |= shadow[i + j];
            }
        }
    }
}

static inline void cast_plane(const Gaze *gaze, Quadrant *quadrant, Plane plane, Caster caster)
{
    if (!(gaze->around.planes >> plane & 1)) {
        return;
    }
    // A plane has the east and south sides of cells, so going west or north the far side is the next cell's.
    int back = quadrant->west && (caster == CASTER_WALL_ACROSS || caster == CASTER_CORNER);
    int up = quadrant->north && (caster == CASTER_WALL_DOWN || caster == CASTER_CORNER);
    for (int row = 0; row < quadrant->rows - up; row++) {
        const uint32_t *words = planes_row(&gaze->viewer->planes, plane, row_y(gaze, quadrant, row + up));
        cast_row(gaze, quadrant, caster, row, row_bits(words, quadrant->left - back),
                 caster == CASTER_TOUCH ? quadrant->doubt : quadrant->dark);
    }
}

static inline uint32_t cells_in_range(const Gaze *gaze, const Quadrant *quadrant, int row)
{
    return gaze->viewer->disc[quadrant->west][row] &
           row_bits(planes_row(&gaze->viewer->planes, PLANE_PRESENT, row_y(gaze, quadrant, row)),
                    quadrant->left);
}

/** No line comes lower than the lower of its ends, so only ground above that can be in the way. */
static int lowest_line(const Gaze *gaze)
{
    return int_min(gaze->from.height, gaze->around.lowest * SIGHT_STEP + gaze->lift);
}

static void doubt_high_ground(const Gaze *gaze, Quadrant *quadrant)
{
    const Grid *grid = gaze->space->grid;
    int lowest = lowest_line(gaze);
    for (int row = 0; gaze->around.highest * SIGHT_STEP > lowest && row < quadrant->rows; row++) {
        int first = row_y(gaze, quadrant, row) * grid->width + quadrant->left;
        uint32_t high = 0;
        for (uint32_t left = cells_in_range(gaze, quadrant, row); left; left &= left - 1) {
            high |= grid->floors[first + __builtin_ctz(left)].z * SIGHT_STEP > lowest ? left & -left : 0;
        }
        cast_row(gaze, quadrant, CASTER_TOUCH, row, high, quadrant->doubt);
    }
}

static void doubt_smoke(const Gaze *gaze, Quadrant *quadrant)
{
    const Space *space = gaze->space;
    int width = space->grid->width;
    for (int row = 0; space->smoke_count && row < quadrant->rows; row++) {
        int start = row_y(gaze, quadrant, row) * width;
        int end = start + int_min(width, quadrant->left + SHADOW_REACH + 1);
        uint32_t smoky = 0;
        for (int i = smoke_search(space, start + int_max(0, quadrant->left));
             i < space->smoke_count && space->smoke[i].cell < end; i++) {
            smoky |= 1U << (space->smoke[i].cell - start - quadrant->left);
        }
        cast_row(gaze, quadrant, CASTER_TOUCH, row, smoky, quadrant->doubt);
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

/** The eye's own row and column are left to the southern and eastern quadrants. */
static inline bool list_quadrant(const Gaze *gaze, const Quadrant *quadrant)
{
    Vista *view = &gaze->viewer->view;
    if (!VEC_RESERVE(view, view->count + QUADRANT_ROWS)) {
        return false;
    }
    uint32_t own = quadrant->west ? ~(1U << SHADOW_REACH) : ~0U;
    uint32_t unsure[QUADRANT_ROWS];
    uint32_t any_unsure = 0;
    size_t count = view->count;
    for (int row = quadrant->north; row < quadrant->rows; row++) {
        uint32_t open = cells_in_range(gaze, quadrant, row) & own & ~quadrant->dark[row];
        any_unsure |= unsure[row] = open & quadrant->doubt[row];
        view->items[count] =
            (Strip){quadrant->left, row_y(gaze, quadrant, row), 0, open ^ unsure[row], SHARE_WHOLE};
        count += open != unsure[row];
    }
    view->count = count;
    for (int row = quadrant->north; any_unsure && row < quadrant->rows; row++) {
        for (uint32_t left = unsure[row]; left; left &= left - 1) {
            if (!walk_to_cell(gaze, quadrant->left + __builtin_ctz(left), row_y(gaze, quadrant, row))) {
                return false;
            }
        }
    }
    return true;
}

static bool cast_quadrant(const Gaze *gaze, bool west, bool north)
{
    int room = north ? gaze->from.y : gaze->space->grid->height - 1 - gaze->from.y;
    Quadrant quadrant = {
        west, north, gaze->from.x - (west ? SHADOW_REACH : 0), int_min(gaze->reach, room) + 1, {0}, {0}};
    cast_plane(gaze, &quadrant, PLANE_SOLID, CASTER_CELL);
    cast_plane(gaze, &quadrant, PLANE_EAST_WALL, CASTER_WALL_ACROSS);
    cast_plane(gaze, &quadrant, PLANE_SOUTH_WALL, CASTER_WALL_DOWN);
    cast_plane(gaze, &quadrant, west == north ? PLANE_FALLING_CORNER : PLANE_RISING_CORNER, CASTER_CORNER);
    cast_plane(gaze, &quadrant, PLANE_ODD, CASTER_TOUCH);
    doubt_high_ground(gaze, &quadrant);
    doubt_smoke(gaze, &quadrant);
    return list_quadrant(gaze, &quadrant);
}

/** Past the reach of the shadows each line is walked, unless nothing at all could be in the way. */
static bool cast_far(const Gaze *gaze)
{
    const Grid *grid = gaze->space->grid;
    Eye from = gaze->from;
    bool bare = !(gaze->around.planes & ~(1U << PLANE_PRESENT)) && !gaze->space->smoke_count &&
                gaze->around.highest * SIGHT_STEP <= lowest_line(gaze);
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

const Vista *viewer_cast(Viewer *viewer, const Space *space, Eye from, int radius, int lift)
{
    const Grid *grid = space->grid;
    radius = int_min(radius, grid->width + grid->height);
    Gaze gaze = {viewer,
                 space,
                 from,
                 radius,
                 lift,
                 int_min(radius, SHADOW_REACH),
                 planes_draw(&viewer->planes, from.x, from.y, radius)};
    if (viewer->radius != radius) {
        draw_disc(viewer, radius);
    }
    viewer->view.count = 0;
    bool done = shadows_extend(&viewer->shadows, gaze.reach);
    for (int i = 0; done && i < 4; i++) {
        done = cast_quadrant(&gaze, i % 2, i / 2);
    }
    return done && (radius <= SHADOW_REACH || cast_far(&gaze)) ? &viewer->view : NULL;
}
