#include "scene/patches.h"

#include "base/numbers.h"

static Patch *patch_at(const Stage *stage, int x, int y)
{
    return &stage->patches[y / PATCH_SIDE * stage->patches_across + x / PATCH_SIDE];
}

Patch *patch_cover(Stage *stage, int x, int y, Rect bounds)
{
    x = int_clamp(x, 0, stage->grid->width - 1);
    y = int_clamp(y, 0, stage->grid->height - 1);
    Patch *patch = patch_at(stage, x, y);
    patch->bounds = rect_join(patch->bounds, bounds);
    stage->bounds = rect_join(stage->bounds, bounds);
    Pixel back = project(&stage->projection, (Spot){x % PATCH_SIDE - x, y % PATCH_SIDE - y, 0});
    stage->patch_reach = rect_join(stage->patch_reach, rect_moved(bounds, back));
    return patch;
}

static Rect flat_tile(const Stage *stage, int x, int y)
{
    return rect_moved(stage->tile, project(&stage->projection, (Spot){x, y, 0}));
}

/** Around a cell's floors, whose heights the stage and the patch take note of. */
static Rect measure_floors(Stage *stage, int x, int y)
{
    const Grid *grid = stage->grid;
    FloorId lowest = grid_lowest(grid, x, y);
    Rect bounds = {0};
    if (lowest == NO_FLOOR) {
        return bounds;
    }
    for (FloorId floor = lowest; floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        bounds = rect_join(bounds, stage_floor_bounds(stage, floor));
        stage->lowest = int_min(stage->lowest, grid->floors[floor].z);
        stage->highest = int_max(stage->highest, grid->floors[floor].z);
    }
    Patch *patch = patch_at(stage, x, y);
    Rect flat = flat_tile(stage, x, y);
    int hidden_foot =
        art_floor_base(stage_fixed_grid(stage), lowest, (stage->projection.turn + 2) % SIDE_COUNT);
    int below =
        int_max(bounds.y + bounds.height - flat.y - flat.height, -hidden_foot * (int)stage->projection.rise);
    patch->above = patch->is_measured ? int_max(patch->above, flat.y - bounds.y) : flat.y - bounds.y;
    patch->below = patch->is_measured ? int_max(patch->below, below) : below;
    patch->is_measured = true;
    return bounds;
}

void patch_cover_floors(Stage *stage, int x, int y)
{
    patch_cover(stage, x, y, measure_floors(stage, x, y));
}

static void measure_patch(Stage *stage, int west, int north)
{
    Rect bounds = {0};
    for (int y = north; y < int_min(north + PATCH_SIDE, stage->grid->height); y++) {
        for (int x = west; x < int_min(west + PATCH_SIDE, stage->grid->width); x++) {
            bounds = rect_join(bounds, measure_floors(stage, x, y));
        }
    }
    patch_cover(stage, west, north, bounds);
}

void patches_measure(Stage *stage)
{
    for (int y = 0; y < stage->grid->height; y += PATCH_SIDE) {
        for (int x = 0; x < stage->grid->width; x += PATCH_SIDE) {
            measure_patch(stage, x, y);
        }
    }
}

/** The stage stays open when its changes are taken back, so the bounds must hold the map as it was too. */
static void measure_now_and_before(Stage *stage, int west, int north)
{
    measure_patch(stage, west, north);
    if (stage->grid != &stage->map->grid) {
        Stage first = *stage;
        first.grid = &stage->map->grid;
        first.deckless = (Grid){0};
        measure_patch(&first, west, north);
        stage->bounds = first.bounds;
        stage->patch_reach = first.patch_reach;
    }
}

/** `square` is around the tiles of the first patch. */
static void turn_patch(Stage *stage, Rect square, int west, int north)
{
    Patch *patch = patch_at(stage, west, north);
    *patch = (Patch){.above = patch->above, .below = patch->below, .is_measured = patch->is_measured};
    Rect most = rect_moved(square, project(&stage->projection, (Spot){west, north, 0}));
    most.y -= patch->above;
    most.height += patch->above + patch->below;
    Rect all = rect_join(stage->bounds, most);
    if (all.width > stage->bounds.width || all.height > stage->bounds.height) {
        measure_now_and_before(stage, west, north);
    } else if (patch->is_measured) {
        patch_cover(stage, west, north, most);
    }
}

void patches_turn(Stage *stage)
{
    const Grid *grid = stage->grid;
    stage->bounds = stage->patch_reach = (Rect){0};
    Rect square = {0};
    for (int corner = 0; corner < 4; corner++) {
        int east = corner % 2;
        int south = corner / 2;
        square = rect_join(square, flat_tile(stage, east * (PATCH_SIDE - 1), south * (PATCH_SIDE - 1)));
        // With the map's corners in them, the bounds hold nearly every other patch.
        measure_now_and_before(stage, east * (grid->width - 1) / PATCH_SIDE * PATCH_SIDE,
                               south * (grid->height - 1) / PATCH_SIDE * PATCH_SIDE);
    }
    square = rect_grown(square, stage_wall_margin(stage) + 1);
    for (int y = 0; y < grid->height; y += PATCH_SIDE) {
        for (int x = 0; x < grid->width; x += PATCH_SIDE) {
            turn_patch(stage, square, x, y);
        }
    }
}
