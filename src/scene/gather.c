/** Finds what is in view, and gives each thing its picture and its box. */
#include "scene/state.h"

#include "base/numbers.h"

#include <limits.h>
#include <math.h>

/** How far a figure keeps from the sides of its cells, so that it is clear of walls and cliffs there. */
#define FIGURE_INSET 0.2F
#define PROP_INSET 0.05F

enum { DOTS_IN_A_STEP = 3 };

/** In the unit of boxes, in which the line of sight is the diagonal. */
static int32_t box_height(float steps)
{
    return (int32_t)lroundf(steps * BOX_CELL * ART_STEP_HEIGHT / ART_TILE_HEIGHT);
}

static Box box_on(Spot base, float half_x, float half_y, float top)
{
    return (Box){
        {lroundf((base.x - half_x) * BOX_CELL), lroundf((base.y - half_y) * BOX_CELL), box_height(base.z)},
        {lroundf((base.x + half_x) * BOX_CELL), lroundf((base.y + half_y) * BOX_CELL), box_height(top)},
        true,
    };
}

static void add(Scene *scene, Piece piece, Box box)
{
    Frame *frame = &scene->frame;
    frame_check(frame, VEC_PUSH(&frame->boxes, box) && VEC_PUSH(&frame->pieces, piece));
}

/** A sprite that could not be made fails the frame. */
static DrawItem item_at(Scene *scene, const Sprite *sprite, Spot spot)
{
    scene->frame.failed |= !sprite;
    return sprite ? sprite_item(sprite, project(&scene->stage.projection, spot)) : (DrawItem){0};
}

/** Whether something of a size in pixels could show. It goes by the spot alone, so animation adds no boxes.
 */
static bool is_near_view(const Scene *scene, Spot spot, int size)
{
    Pixel at = project(&scene->stage.projection, spot);
    return rects_overlap(rect_grown((Rect){at.x, at.y - size / 2, 1, 1}, size + size / 4), scene->frame.view);
}

static void cast_shadow(Scene *scene, Costume costume, Heading heading, Spot spot)
{
    const Sprite *shadow = art_shadow(scene->art, costume, heading, scene->frame.fault);
    scene->frame.failed |= !shadow;
    if (shadow) {
        decal_lay(scene, shadow, spot);
    }
}

static int ambient_frame(const Scene *scene, int ticks_a_frame)
{
    return (int)(scene->now / AMBIENT_TICK / ticks_a_frame % 7200);
}

static void add_walls(Scene *scene, FloorId floor, Spot top)
{
    const Grid *grid = scene->stage.grid;
    top.z = grid->floors[floor].z;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        WallKind kind = grid->floors[floor].walls[side];
        if (kind != WALL_NONE) {
            float dx = (float)side_dx(side) / 2;
            float dy = (float)side_dy(side) / 2;
            float crest = fminf(top.z + art_wall_steps(kind), grid_ceiling(grid, floor) - 1);
            DrawItem item = item_at(scene, art_wall(scene->art, grid, floor, side, scene->frame.fault), top);
            add(scene, (Piece){.kind = PIECE_SCREEN, .floor = floor, .item = item},
                box_on((Spot){top.x + dx, top.y + dy, top.z}, fabsf(dy), fabsf(dx), crest));
        }
    }
}

static void add_floor(Scene *scene, FloorId floor)
{
    const Stage *stage = &scene->stage;
    const Grid *grid = stage->grid;
    Spot top = stage_top(stage, floor);
    Spot base = top;
    Piece piece = {.kind = PIECE_FLOOR, .floor = floor};
    if (!stage->map->picture) {
        const Sprite *sprite = art_floor(scene->art, grid, floor, stage_is_block(stage, floor),
                                         ambient_frame(scene, 2), scene->frame.fault);
        piece.item = item_at(scene, sprite, (Spot){top.x, top.y, grid->floors[floor].z});
        base.z = art_floor_base(grid, floor);
        add_walls(scene, floor, top);
    }
    Box box = box_on(base, 0.5F, 0.5F, top.z);
    box.overhangs = false;
    add(scene, piece, box);
}

static void add_own_tiles(Scene *scene, int x, int y)
{
    Stage *stage = &scene->stage;
    frame_check(&scene->frame, stage_cell_pictures(stage, x, y, (uint32_t)scene->now));
    for (size_t i = 0; i < stage->pictures.count; i++) {
        const CellPicture *tile = &stage->pictures.items[i];
        if (rects_overlap(draw_item_bounds(&tile->item), scene->frame.view)) {
            Piece piece = {.kind = tile->ground ? PIECE_TILE : PIECE_SCREEN,
                           .floor = grid_floor_near(stage->grid, x, y, tile->z),
                           .item = tile->item};
            Box box = box_on((Spot){x, y, tile->z}, 0.5F, 0.5F, tile->z);
            box.overhangs = !tile->ground;
            add(scene, piece, box);
        }
    }
}

static void add_cell(Scene *scene, int x, int y)
{
    const Grid *grid = scene->stage.grid;
    add_own_tiles(scene, x, y);
    for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        if (rects_overlap(stage_floor_bounds(&scene->stage, floor), scene->frame.view)) {
            add_floor(scene, floor);
        }
    }
}

/** A prop or a pickup. */
static void add_thing(Scene *scene, const Prop *prop)
{
    Costume costume = prop_costume(prop);
    Spot spot = prop_spot(prop);
    int height = art_model_height(scene->art, costume);
    if (!is_near_view(scene, spot, height + int_max(prop->width, prop->depth) * ART_TILE_HEIGHT)) {
        return;
    }
    Heading heading = 2 * (int)prop->facing;
    int frame = ambient_frame(scene, 1) + prop->x + prop->y;
    Piece piece = {
        .kind = height > ART_TILE_HEIGHT ? PIECE_SCREEN : PIECE_LOW_THING,
        .floor = grid_floor_near(scene->stage.grid, prop->x, prop->y, prop->z),
        .item = item_at(scene, art_model(scene->art, costume, heading, POSE_IDLE, frame, scene->frame.fault),
                        spot),
    };
    float top = spot.z + (float)height / ART_STEP_HEIGHT;
    if (piece.floor != NO_FLOOR) {
        top = fmaxf(spot.z, fminf(top, grid_ceiling(scene->stage.grid, piece.floor) - 1));
    }
    add(scene, piece, box_on(spot, prop->width / 2.0F - PROP_INSET, prop->depth / 2.0F - PROP_INSET, top));
    cast_shadow(scene, costume, heading, spot);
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
            add_thing(scene, &stage->map->props.items[link - 1]);
        }
    }
}

/** The surface of the water that an actor stands in, or else its own height. */
static float surface_at(const Scene *scene, const Actor *actor, Spot spot)
{
    const Grid *grid = scene->stage.grid;
    FloorId floor =
        grid_floor_near(grid, lroundf(spot.x), lroundf(spot.y), grid->floors[actor->shown.floor].z);
    bool wet = floor != NO_FLOOR && grid->floors[floor].depth > 0 &&
               spot.z >= (float)(grid->floors[floor].z - grid->floors[floor].depth);
    return wet ? fmaxf(spot.z, grid->floors[floor].z) : spot.z;
}

static void add_actor(Scene *scene, const Actor *actor, int unit)
{
    Bearing bearing = actor_bearing(actor, scene->now, unit);
    Costume costume = actor->shown.costume;
    if (bearing.tint.a == 0 || !is_near_view(scene, bearing.spot, actor->height)) {
        return;
    }
    const Sprite *sprite =
        art_model(scene->art, costume, bearing.heading, bearing.pose, bearing.frame, scene->frame.fault);
    Piece piece = {PIECE_UNIT, actor->shown.floor, item_at(scene, sprite, bearing.spot), unit, INT_MAX,
                   false};
    piece.item.tint = bearing.tint;
    piece.item.to.y -= bearing.bob;
    Spot base = {bearing.spot.x, bearing.spot.y, surface_at(scene, actor, bearing.spot)};
    bool still = bearing.spot.x == actor->spot.x && bearing.spot.y == actor->spot.y;
    if (unit == scene->active && still) {
        decal_lay(scene, &scene->stencils->sprites[STENCIL_RING], base);
    }
    if (base.z > bearing.spot.z) {
        piece.waterline = project(&scene->stage.projection, base).y + 2;
        decal_lay(scene, &scene->stencils->sprites[STENCIL_RIPPLE], base);
    } else if (bearing.tint.a > 127) {
        cast_shadow(scene, costume, bearing.heading, base);
    }

    // A figure may be taller than the room under a deck, and must still count as below it.
    float top = fminf(bearing.spot.z + (float)actor->height / ART_STEP_HEIGHT,
                      actor_ceiling(actor, &scene->stage, scene->now) - 1);
    float half = (float)costume.scale / 2 - FIGURE_INSET;
    add(scene, piece, box_on(base, half, half, fmaxf(top, base.z)));
}

static void add_mote(Scene *scene, DrawItem item, Spot spot)
{
    add(scene, (Piece){.kind = PIECE_MOTE, .floor = NO_FLOOR, .item = item},
        box_on(spot, 0.1F, 0.1F, spot.z + 0.5F));
}

static Spot missile_spot(const Missile *missile, float share)
{
    Spot spot = spot_between(missile->from, missile->to, share);
    spot.z += missile->arc * 4 * share * (1 - share);
    return spot;
}

/** The direction on screen of a move, in degrees. */
static float screen_angle(const Projection *projection, Spot from, Spot to)
{
    Pixel far =
        project(projection, (Spot){(to.x - from.x) * 100, (to.y - from.y) * 100, (to.z - from.z) * 100});
    return (float)(atan2(far.y, far.x) * 180 / M_PI);
}

static void add_missile(Scene *scene, const Missile *missile)
{
    float share = (float)(scene->now - missile->start) / (float)(missile->end - missile->start);
    Spot spot = missile_spot(missile, share);
    // Baked side on, then turned to point along its arc.
    enum { SIDE_ON = 1 };
    const Sprite *sprite = art_model(scene->art, missile->costume, SIDE_ON, POSE_FLY,
                                     (int)(scene->now - missile->start) / 50, scene->frame.fault);
    DrawItem item = item_at(scene, sprite, spot);
    item.degrees = screen_angle(&scene->stage.projection, spot, missile_spot(missile, share + 0.05F));
    add_mote(scene, item, spot);
}

static Spot path_spot(const Scene *scene, const Actor *actor, PathNode node)
{
    Spot spot = actor_spot_on(actor, &scene->stage, node.floor, node.airborne);
    spot.z = fmaxf(spot.z, scene->stage.grid->floors[node.floor].z);
    return spot;
}

static void add_path(Scene *scene, const Actor *actor)
{
    const Sprite *stencils = scene->stencils->sprites;
    const PathNode *nodes = scene->marks.path.items;
    size_t count = scene->marks.path.count;
    for (size_t i = 1; i < count; i++) {
        Spot from = path_spot(scene, actor, nodes[i - 1]);
        Spot to = path_spot(scene, actor, nodes[i]);
        int dots = nodes[i].floor == nodes[i - 1].floor ? 2 : DOTS_IN_A_STEP;
        for (int dot = 1; dot <= dots && is_near_view(scene, to, ART_TILE_WIDTH); dot++) {
            Spot spot = spot_between(from, to, (float)dot / (float)dots);
            if (nodes[i].airborne || (nodes[i - 1].airborne && dot < dots)) {
                add_mote(scene, item_at(scene, &stencils[STENCIL_AIR_DOT], spot), spot);
                decal_lay(scene, &stencils[STENCIL_DOT_SHADOW], spot);
            } else if (i + 1 < count || dot + 1 < dots) {
                decal_lay(scene, &stencils[STENCIL_DOT],
                          (Spot){spot.x, spot.y, 2 * dot < dots ? from.z : to.z});
            }
        }
        if (i + 1 == count) {
            decal_lay(scene, &stencils[STENCIL_GOAL], to);
        }
    }
}

void gather_pieces(Scene *scene)
{
    const Grid *grid = scene->stage.grid;
    if (scene_actor(scene, scene->marks.path_unit)) {
        add_path(scene, scene_actor(scene, scene->marks.path_unit));
    }
    for (size_t i = 0; i < scene->pickups.count; i++) {
        Place at = place_of(grid, scene->pickups.items[i].floor);
        add_thing(scene,
                  &(Prop){pickup_sprite(scene->pickups.items[i].kind), at.x, at.y, at.z, 1, 1, SIDE_SOUTH});
    }
    for (size_t i = 0; i < scene->actors.count; i++) {
        if (scene->actors.items[i].shown.type) {
            add_actor(scene, &scene->actors.items[i], (int)i);
        }
    }
    if (scene->now >= scene->missile.start && scene->now < scene->missile.end) {
        add_missile(scene, &scene->missile);
    }
    CellRange patches = stage_patches(&scene->stage, scene->frame.view);
    for (int row = patches.north; row <= patches.south && !scene->frame.failed; row++) {
        for (int column = patches.west; column <= patches.east; column++) {
            add_patch(scene, column, row);
        }
    }
}
