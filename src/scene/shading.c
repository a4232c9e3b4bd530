/** Fog, light and smoke in the picture. */
#include "scene/gather.h"

#include "art/paint.h"
#include "base/numbers.h"

/** Light comes in few steps, like the colours of the sprites. */
enum { LIGHT_STEPS = 10, DARKEST = 84, DARKEST_FIGURE = 140 };

/** How far into a cell a thick box must reach to stand on it, and how near a thin one must come. */
enum { GRAZE = BOX_CELL / 8 };

enum { PUFFS = 4, SMOKE_SHADES = 4, THICKEST_SMOKE = 230 };

static const Color MEMORY = {112, 118, 150, 255};

static uint8_t level_of(int percent)
{
    int step = (percent * LIGHT_STEPS + 50) / 100;
    return (uint8_t)(DARKEST + (255 - DARKEST) * step / LIGHT_STEPS);
}

static Color tint_of(Glow glow)
{
    return (Color){level_of(glow.red), level_of(glow.green), level_of(glow.blue), 255};
}

static Color legible(Color tint)
{
    return (Color){int_max(tint.r, DARKEST_FIGURE), int_max(tint.g, DARKEST_FIGURE),
                   int_max(tint.b, DARKEST_FIGURE), 255};
}

static Color floor_tint(Scene *scene, FloorId floor, Seen seen)
{
    Lighting *lighting = &scene->lighting;
    if (!lighting->dark) {
        return seen == SEEN_NOW ? NO_TINT : MEMORY;
    }
    Glow ambient = glow_of(scene->level->ambient_color, lighting->shown.ambient);
    if (seen != SEEN_NOW) {
        return tint_multiplied(MEMORY, tint_of(glow_of(WHITE, (glow_brightness(ambient) + 30) * 100 / 130)));
    }
    Color *tint = &lighting->tints.items[floor];
    if (!tint->a) {
        Space space = lighting_space(scene);
        *tint = tint_of(light_at(&space, &lighting->lamps, ambient, sight_eye(space.grid, floor, SIGHT_EYE)));
    }
    return *tint;
}

Color shade_beyond_map(Scene *scene)
{
    if (scene->veil.team) {
        return floor_tint(scene, NO_FLOOR, SEEN_BEFORE);
    }
    return scene->lighting.dark ? tint_of(glow_of(scene->level->ambient_color, scene->lighting.shown.ambient))
                                : NO_TINT;
}

Color shade_of_cell(Scene *scene, int x, int y)
{
    const Grid *grid = scene->stage.grid;
    FloorId floor = grid_lowest(grid, x, y);
    if (floor != NO_FLOOR) {
        Seen seen = veil_at(scene, floor);
        return seen == SEEN_NEVER ? (Color){0} : floor_tint(scene, floor, seen);
    }
    // Holes would give the map's shape away, so they show only beside what has been seen.
    bool shows = !grid_contains(grid, x, y);
    for (int around = 0; !shows && around < 9; around++) {
        shows = veil_at(scene, grid_lowest(grid, x + around % 3 - 1, y + around / 3 - 1)) != SEEN_NEVER;
    }
    return shows ? shade_beyond_map(scene) : (Color){0};
}

static int cell_at(int32_t along)
{
    return (along + BOX_CELL / 2 + BOX_CELL * GRID_MAX_SIDE) / BOX_CELL - GRID_MAX_SIDE;
}

static Span cells_along(const Box *box, int axis)
{
    int inward = box->most[axis] - box->least[axis] > 2 * GRAZE ? GRAZE : -GRAZE;
    return (Span){cell_at(box->least[axis] + inward), cell_at(box->most[axis] - inward)};
}

/** Of those seen equally well, the one in front: its light falls on the face that shows. */
static FloorId best_seen(const Scene *scene, FloorId own, const Box *box)
{
    const Grid *grid = scene->stage.grid;
    Span across = cells_along(box, AXIS_X);
    Span down = cells_along(box, AXIS_Y);
    FloorId best = own;
    Spot front = projection_front(&scene->stage.projection);
    for (int row = 0; row <= down.most - down.least; row++) {
        for (int column = 0; column <= across.most - across.least; column++) {
            int x = front.x > 0 ? across.least + column : across.most - column;
            int y = front.y > 0 ? down.least + row : down.most - row;
            FloorId floor = grid_floor_near(grid, x, y, grid->floors[own].z);
            best = floor != NO_FLOOR && veil_at(scene, floor) >= veil_at(scene, best) ? floor : best;
        }
    }
    return best;
}

/** Unseen ground is not drawn, but an order can be aimed at it. */
static bool is_offered(const Scene *scene, FloorId floor)
{
    return scene->marks.by_floor[floor] & (1U << MARK_REACH | 1U << MARK_RANGE);
}

bool shade_piece(Scene *scene, Piece *piece, const Box *box)
{
    if (piece->floor == NO_FLOOR) {
        bool is_scenery = piece->layer && piece->kind != PIECE_IMAGE;
        Color tint = is_scenery
                         ? shade_of_cell(scene, cell_at(box->least[AXIS_X]), cell_at(box->least[AXIS_Y]))
                         : NO_TINT;
        piece->item.tint = tint_multiplied(piece->item.tint, tint);
        return tint.a > 0;
    }
    bool is_figure = piece->kind == PIECE_UNIT;
    bool is_own = is_figure || piece->kind == PIECE_FLOOR;
    FloorId floor = is_own ? piece->floor : best_seen(scene, piece->floor, box);
    Seen seen = is_figure ? SEEN_NOW : veil_at(scene, floor);
    if (seen == SEEN_NEVER) {
        piece->item = (DrawItem){0};
        return piece->kind == PIECE_FLOOR && is_offered(scene, floor);
    }
    Color tint = floor_tint(scene, floor, seen);
    piece->item.tint = tint_multiplied(piece->item.tint, is_figure ? legible(tint) : tint);
    return true;
}

Color shade_of_mark(Scene *scene, FloorId floor, Mark mark)
{
    bool is_spread = mark == MARK_REACH || mark == MARK_RANGE || mark == MARK_THREAT || mark == MARK_DANGER ||
                     mark == MARK_EXIT;
    return is_spread ? color_mixed(legible(floor_tint(scene, floor, veil_at(scene, floor))), NO_TINT, 50)
                     : NO_TINT;
}

static void add_puffs(Scene *scene, FloorId floor, int density)
{
    static const Pixel DRIFT[] = {{-3, 0}, {-2, -1}, {0, -1}, {2, 0}, {3, 1}, {2, 1}, {0, 1}, {-2, 1}};
    Spot top = stage_top(&scene->stage, floor);
    int shade = (int_min(density, 100) * SMOKE_SHADES + 99) / 100;
    for (int puff = 0; puff < PUFFS; puff++) {
        Spot spot = {top.x, top.y, top.z + (float)(SMOKE_STEPS * (2 * puff + 1)) / (2 * PUFFS)};
        Piece piece = {.kind = PIECE_SMOKE,
                       .floor = floor,
                       .item = gather_item(scene, &scene->stencils->sprites[STENCIL_PUFF], spot)};
        Time turn = scene->now / AMBIENT_TICK / 2 + (Time)floor * 5 + (Time)puff * 3;
        uint8_t grey = (uint8_t)(255 - 18 * (PUFFS - 1 - puff));
        piece.item.to = rect_moved(piece.item.to, DRIFT[turn % (Time)COUNT_OF(DRIFT)]);
        piece.item.tint = (Color){grey, grey, grey, THICKEST_SMOKE * shade / SMOKE_SHADES};
        gather_add(scene, piece, box_on(spot, 0.45F, 0.45F, spot.z + 0.5F));
    }
}

void gather_smoke(Scene *scene)
{
    const Grid *grid = scene->stage.grid;
    const Air *air = &scene->lighting.shown;
    for (size_t i = 0; i < air->smoke.count; i++) {
        const Smoke *smoke = &air->smoke.items[i];
        FloorId floor = grid_floor_near(grid, smoke->cell % grid->width, smoke->cell / grid->width, smoke->z);
        if (smoke->density && floor != NO_FLOOR &&
            gather_is_near(scene, stage_top(&scene->stage, floor), 2 * scene->stage.tile.width)) {
            add_puffs(scene, floor, smoke->density);
        }
    }
}
