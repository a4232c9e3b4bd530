#include "scene/gather.h"

#include <limits.h>
#include <math.h>

/** How far a figure keeps from the sides of its cells, so that it is clear of walls and cliffs there. */
#define FIGURE_INSET 0.2F

enum { DOTS_IN_A_STEP = 3 };

float water_surface(const Grid *grid, Spot spot, int near_z)
{
    FloorId floor = grid_floor_near(grid, lroundf(spot.x), lroundf(spot.y), near_z);
    bool wet = floor != NO_FLOOR && grid->floors[floor].depth > 0 && !grid->floors[floor].deck &&
               spot.z >= (float)(grid->floors[floor].z - grid->floors[floor].depth);
    return wet ? fmaxf(spot.z, grid->floors[floor].z) : spot.z;
}

static void add_shadow(Scene *scene, Costume costume, const Bearing *bearing, Spot base)
{
    // The ground under an idle figure need not be drawn again.
    int frame = bearing->pose == POSE_IDLE ? 0 : bearing->frame;
    const Sprite *shadow =
        art_posed_shadow(scene->art, costume, bearing->heading, bearing->pose, frame, scene->frame.fault);
    scene->frame.failed |= !shadow;
    if (shadow) {
        decal_lay(scene, shadow, base);
    }
}

static void add_actor(Scene *scene, const Actor *actor, int unit)
{
    Bearing bearing = actor_bearing(actor, scene->now, unit);
    Costume costume = actor->shown.costume;
    if (bearing.tint.a == 0 || cutaway_opacity(scene, actor->shown.floor) == 0 ||
        !gather_is_near(scene, bearing.spot, actor->height)) {
        return;
    }
    const Sprite *sprite = effects_light_sprite(scene, unit, sheets_sprite(scene, costume, &bearing));
    Piece piece = {.kind = PIECE_UNIT,
                   .floor = actor->shown.floor,
                   .item = gather_item(scene, sprite, bearing.spot),
                   .unit = unit,
                   .waterline = INT_MAX};
    piece.item.tint = bearing.tint;
    piece.item.to.y -= bearing.bob;
    const Grid *grid = scene->stage.grid;
    Spot base = {bearing.spot.x, bearing.spot.y,
                 water_surface(grid, bearing.spot, grid->floors[actor->shown.floor].z)};
    ActKind act = actor_is_acting(actor, scene->now) ? actor->act.kind : ACT_NONE;
    bool still = bearing.spot.x == actor->spot.x && bearing.spot.y == actor->spot.y && act != ACT_RIDE &&
                 act != ACT_FLY && act != ACT_JUMP;
    if (unit == scene->active && (still || (scene->roaming && act == ACT_NONE))) {
        decal_lay(scene, &scene->stencils->sprites[STENCIL_RING], base);
    }
    if (base.z > bearing.spot.z) {
        piece.waterline = project(&scene->stage.projection, base).y + 2;
        decal_lay(scene, &scene->stencils->sprites[STENCIL_RIPPLE], base);
    } else if (bearing.tint.a > 127) {
        add_shadow(scene, costume, &bearing, base);
    }

    // A figure may be taller than the room under a deck, and must still count as below it.
    float top = fminf(bearing.spot.z + actor->tall, actor_ceiling(actor, &scene->stage, scene->now) - 1);
    float half = (float)costume.scale / 2 - FIGURE_INSET;
    gather_add(scene, piece, box_on(base, half, half, fmaxf(top, base.z)));
}

static void add_mote(Scene *scene, DrawItem item, Spot spot)
{
    gather_add(scene, (Piece){.kind = PIECE_MOTE, .floor = NO_FLOOR, .item = item},
               box_on(spot, 0.1F, 0.1F, spot.z + 0.5F));
}

void gather_air_dot(Scene *scene, Spot spot)
{
    add_mote(scene, gather_item(scene, &scene->stencils->sprites[STENCIL_AIR_DOT], spot), spot);
    decal_lay(scene, &scene->stencils->sprites[STENCIL_DOT_SHADOW], spot);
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
    if (!veil_shows_spot(scene, spot)) {
        return;
    }
    // Baked side on, then turned to point along its arc.
    Heading side_on = 2 - (int)lroundf(projection_angle(&scene->stage.projection) / 45);
    Costume costume = missile->costume;
    costume.build = BUILD_FIGURE;
    Time age = scene->now - missile->start;
    const Sprite *sprite =
        sheets_sprite(scene, costume,
                      &(Bearing){.heading = side_on, .pose = POSE_FLY, .frame = (int)age / 50, .clock = age});
    DrawItem item = gather_item(scene, sprite, spot);
    item.degrees = screen_angle(&scene->stage.projection, spot, missile_spot(missile, share + 0.05F));
    add_mote(scene, item, spot);
    decal_lay(scene, &scene->stencils->sprites[STENCIL_DOT_SHADOW], spot);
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
        for (int dot = 1; dot <= dots && gather_is_near(scene, to, scene->stage.tile.width); dot++) {
            Spot spot = spot_between(from, to, (float)dot / (float)dots);
            if (nodes[i].airborne || (nodes[i - 1].airborne && dot < dots)) {
                gather_air_dot(scene, spot);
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

void gather_action(Scene *scene)
{
    gather_bodies(scene);
    if (scene_actor(scene, scene->marks.path_unit)) {
        add_path(scene, scene_actor(scene, scene->marks.path_unit));
    }
    for (size_t i = 0; i < scene->actors.count; i++) {
        const Actor *actor = &scene->actors.items[i];
        bool fades = actor->act.kind == ACT_VANISH && actor_is_acting(actor, scene->now);
        if (actor->shown.type && (!actor->hidden || fades)) {
            add_actor(scene, actor, (int)i);
        }
    }
    if (scene->now >= scene->missile.start && scene->now < scene->missile.end) {
        add_missile(scene, &scene->missile);
    }
    gather_signs(scene);
}
