#include "scene/gather.h"

#include "base/numbers.h"
#include "grid/decks.h"

#include <limits.h>
#include <math.h>

/** How far a prop keeps from the sides of its cells. */
#define PROP_INSET 0.05F

static int ambient_frame(const Scene *scene, int ticks_a_frame)
{
    return (int)(scene->now / AMBIENT_TICK / ticks_a_frame % 7200);
}

static void add_wall(Scene *scene, FloorId floor, Side side, Spot top)
{
    const Grid *grid = scene->stage.grid;
    Fault *fault = scene->frame.fault;
    float dx = (float)side_dx(side) / 2;
    float dy = (float)side_dy(side) / 2;
    float crest = fminf(top.z + art_wall_steps_at(grid, floor, side), grid_ceiling(grid, floor) - 1);
    Box box = box_on((Spot){top.x + dx, top.y + dy, top.z}, fabsf(dy), fabsf(dx), crest);
    Piece piece = {.kind = PIECE_SCREEN, .floor = floor};
    bool tall = grid->wall_kinds->traits[grid->floors[floor].walls[side]].tall;
    int opacity = tall ? cutaway_wall_opacity(scene, floor, side) : 255;
    if (opacity < 255) {
        piece.item = gather_item(scene, art_wall_foot(scene->art, grid, floor, side, fault), top);
        gather_add(scene, piece, box);
    }
    if (opacity > 0) {
        piece.item = gather_item(scene, art_wall(scene->art, grid, floor, side, fault), top);
        piece.item.tint.a = (uint8_t)opacity;
        gather_add(scene, piece, box);
    }
}

static void add_walls(Scene *scene, FloorId floor, Spot top)
{
    const Floor *own = &scene->stage.grid->floors[floor];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (own->walls[side] != WALL_NONE) {
            add_wall(scene, floor, side, (Spot){top.x, top.y, own->z});
        }
    }
}

static void add_floor(Scene *scene, FloorId floor)
{
    const Stage *stage = &scene->stage;
    const Grid *grid = stage->grid;
    Spot top = veil_top(scene, floor);
    Spot base = top;
    Piece piece = {.kind = PIECE_FLOOR, .floor = floor};
    if (!stage->map->picture) {
        const Sprite *sprite =
            art_floor(scene->art, stage_painted_grid(stage), grid_fixed_id(grid, floor),
                      stage_is_block(stage, floor), ambient_frame(scene, 2), scene->frame.fault);
        piece.item = gather_item(scene, sprite, (Spot){top.x, top.y, grid->floors[floor].z});
        base.z =
            art_floor_base(stage_painted_grid(stage), grid_fixed_id(grid, floor), stage->projection.turn);
        add_walls(scene, floor, top);
    }
    Box box = box_on(base, 0.5F, 0.5F, top.z);
    box.overhang = 0;
    gather_add(scene, piece, box);
}

static void add_cell(Scene *scene, int x, int y)
{
    const Grid *grid = scene->stage.grid;
    gather_tiles(scene, x, y);
    for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        if (grid->floors[floor].deck != DECK_ADDED &&
            rects_overlap(stage_floor_bounds(&scene->stage, floor), scene->frame.view)) {
            add_floor(scene, floor);
        }
    }
}

static void add_thing(Scene *scene, const Prop *prop, bool is_pickup)
{
    Costume costume = prop_costume(prop);
    Spot spot = prop_spot(prop);
    if (is_pickup) {
        Spot lag = platform_lag(scene, grid_floor_near(scene->stage.grid, prop->x, prop->y, prop->z));
        spot = (Spot){spot.x + lag.x, spot.y + lag.y, spot.z + lag.z};
    }
    int height = art_model_height(scene->art, costume);
    int cell = (int)(ART_TILE_HEIGHT * projection_zoom(&scene->stage.projection));
    if (!gather_is_near(scene, spot, height + int_max(prop->width, prop->depth) * cell)) {
        return;
    }
    Heading heading = 2 * (int)prop->facing;
    Bearing bearing = {.heading = heading,
                       .frame = ambient_frame(scene, 1) + prop->x + prop->y,
                       .clock = scene->now + (Time)AMBIENT_TICK * (prop->x + prop->y)};
    PieceKind as_prop = height > cell ? PIECE_SCREEN : PIECE_LOW_PROP;
    Piece piece = {
        .kind = is_pickup ? PIECE_PICKUP : as_prop,
        .waterline = INT_MAX,
        .floor = grid_floor_near(scene->stage.grid, prop->x, prop->y, prop->z),
        .item = gather_item(scene, sheets_sprite(scene, costume, &bearing), spot),
    };
    float top = spot.z + projection_steps(&scene->stage.projection, height);
    if (piece.floor != NO_FLOOR) {
        top = fmaxf(spot.z, fminf(top, grid_ceiling(scene->stage.grid, piece.floor) - 1));
    }
    gather_add(scene, piece,
               box_on(spot, prop->width / 2.0F - PROP_INSET, prop->depth / 2.0F - PROP_INSET, top));
    gather_shadow(scene, costume, heading, spot);
}

static void add_patch(Scene *scene, int column, int row)
{
    const Stage *stage = &scene->stage;
    const Patch *patch = &stage->patches[row * stage->patches_across + column];
    if (!rects_overlap(patch->bounds, scene->frame.view)) {
        return;
    }
    for (int y = row * PATCH_SIDE; y < int_min((row + 1) * PATCH_SIDE, stage->grid->height); y++) {
        for (int x = column * PATCH_SIDE; x < int_min((column + 1) * PATCH_SIDE, stage->grid->width); x++) {
            add_cell(scene, x, y);
        }
    }
    for (uint32_t link = patch->first_prop; link; link = stage->next_props[link - 1]) {
        if (stage_shows_prop(stage, &stage->map->props.items[link - 1])) {
            add_thing(scene, &stage->map->props.items[link - 1], false);
        }
    }
}

void gather_scenery(Scene *scene)
{
    const Grid *grid = scene->stage.grid;
    for (size_t i = 0; i < scene->pickups.count; i++) {
        Place at = place_of(grid, scene->pickups.items[i].floor);
        add_thing(
            scene,
            &(Prop){pickup_sprite(scene->pickups.items[i].kind), at.x, at.y, at.z, 1, 1, SIDE_SOUTH, {0}},
            true);
    }
    gather_image_layers(scene);
    CellRange patches = stage_patches(&scene->stage, scene->frame.view);
    for (int row = patches.north; row <= patches.south && !scene->frame.failed; row++) {
        for (int column = patches.west; column <= patches.east; column++) {
            add_patch(scene, column, row);
        }
    }
}
