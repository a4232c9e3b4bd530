#include "scene/actor.h"

#include "base/numbers.h"

#include <math.h>

enum { WALK_FRAME = 55, FLAP_FRAME = 70, DRAIN_TIME = 300 };

/** Milliseconds for a cell, and for a step of height. */
enum {
    WALK_PACE = 210,
    FLY_PACE = 170,
    PUSHED_PACE = 110,
    HOP_PACE = 45,
    CLIMB_PACE = 55,
    LONGEST_CLIMB = 700
};

static float within_unit(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static float eased(float share)
{
    share = within_unit(share);
    return share * share * (3 - 2 * share);
}

Spot ride_spot(Spot from, Spot to, float share)
{
    return spot_between(from, to, eased(share));
}

static int lowest_ceiling(const Stage *stage, FloorId floor, int size)
{
    Footprint footprint = grid_footprint(stage->grid, floor, size);
    int ceiling = GRID_SKY;
    for (int i = 0; i < footprint.count; i++) {
        ceiling = int_min(ceiling, grid_ceiling(stage->grid, footprint.floors[i]));
    }
    return ceiling;
}

int actor_ceiling(const Actor *actor, const Stage *stage, Time now)
{
    int size = actor->shown.costume.scale;
    int ceiling = lowest_ceiling(stage, actor->shown.floor, size);
    return actor_is_acting(actor, now) ? int_min(ceiling, lowest_ceiling(stage, actor->act.from_floor, size))
                                       : ceiling;
}

/** Flight must read as flight, but whoever stays up must be seen to belong to the cell below. */
static int hover_steps(const Mobility *mobility)
{
    int hover = mobility ? mobility->hover : 0;
    return mobility && mobility->kind == MOBILITY_AIR ? int_clamp(hover / 2, 1, 3) : int_clamp(hover, 3, 6);
}

Spot actor_spot_on(const Actor *actor, const Stage *stage, FloorId floor, bool airborne)
{
    const Grid *grid = stage->grid;
    int size = actor->shown.costume.scale;
    Floor ground = grid->floors[floor];
    Footprint footprint = grid_footprint(grid, floor, size);
    for (int i = 1; i < footprint.count; i++) {
        const Floor *other = &grid->floors[footprint.floors[i]];
        ground.z = (int16_t)int_max(ground.z, other->z);
        ground.depth = (uint8_t)int_min(ground.depth, other->depth);
    }
    float middle = (float)(size - 1) / 2;
    Spot spot = {grid_x(grid, floor) + middle, grid_y(grid, floor) + middle, ground.z};
    if (airborne) {
        float headroom = lowest_ceiling(stage, floor, size) - 1 - spot.z - actor->tall;
        spot.z += fmaxf(0, fminf(hover_steps(actor->shown.type->traits.mobility), headroom));
    } else {
        spot.z -= fminf(ground.deck ? 0 : ground.depth, 0.45F * actor->tall);
    }
    return spot;
}

Heading heading_towards(Spot from, Spot to, Heading otherwise)
{
    if (from.x == to.x && from.y == to.y) {
        return otherwise;
    }
    return (int)lround(atan2f(to.x - from.x, from.y - to.y) * 4 / M_PI + 8) % 8;
}

void actor_begin(Actor *actor, ActKind kind, Time now, int duration)
{
    const ShownUnit *shown = &actor->shown;
    actor->act = (Act){kind, now, duration, 2 * (int)shown->facing, actor->spot, shown->floor, shown->hp};
}

static float level_distance(Spot from, Spot to)
{
    return hypotf(to.x - from.x, to.y - from.y);
}

/** A flyer takes a single step of height in its stride, and anything more straight up or down. */
static float climb_time(Spot from, Spot to)
{
    float climb = fabsf(to.z - from.z);
    return climb <= 1 && level_distance(from, to) > 0 ? 0 : fminf(120 + climb * CLIMB_PACE, LONGEST_CLIMB);
}

int actor_travel(Actor *actor, ActKind kind, FloorId floor, Spot to, Time now)
{
    Spot from = actor->spot;
    float duration = level_distance(from, to) * FLY_PACE + climb_time(from, to);
    if (kind != ACT_FLY) {
        duration = level_distance(from, to) * (kind == ACT_WALK ? WALK_PACE : PUSHED_PACE) +
                   fminf(fabsf(to.z - from.z) * HOP_PACE, LONGEST_CLIMB);
    }
    actor_begin(actor, kind, now, (int)duration);
    if (kind != ACT_PUSHED) {
        actor->act.heading = heading_towards(from, to, actor->act.heading);
    }
    actor->spot = to;
    actor->shown.floor = floor;
    return actor->act.duration;
}

/** Rises before the edge of a higher floor, and clears the edge of a lower one before it falls. */
static Spot hop(Spot from, Spot to, float share, float spring)
{
    Spot spot = spot_between(from, to, share);
    float rise = to.z - from.z;
    if (rise != 0) {
        float below_top = within_unit(1.6F * (rise > 0 ? 1 - share : share) - 0.6F);
        spot.z = fmaxf(from.z, to.z) - fabsf(rise) * below_top * below_top + spring * 4 * share * (1 - share);
    }
    return spot;
}

static Spot flight(const Act *act, Spot to, float share)
{
    Spot from = act->from;
    float climbing = within_unit(climb_time(from, to) / (float)act->duration);
    if (climbing == 0) {
        return spot_between(from, to, share);
    }
    bool rises = to.z > from.z;
    float level = climbing < 1 ? within_unit((share - (rises ? climbing : 0)) / (1 - climbing)) : 0;
    Spot spot = spot_between(from, to, level);
    spot.z = from.z + (to.z - from.z) * eased((share - (rises ? 0 : 1 - climbing)) / climbing);
    return spot;
}

static void play_pose(Bearing *bearing, Pose pose, float share)
{
    int frames = art_frame_count(pose);
    bearing->pose = pose;
    bearing->progress = within_unit(share);
    bearing->frame = int_min((int)(share * (float)frames), frames - 1);
}

static void loop_pose(Bearing *bearing, Pose pose, Time frames)
{
    bearing->pose = pose;
    bearing->frame = (int)(frames % art_frame_count(pose));
}

void bearing_in_motion(Bearing *bearing, bool airborne, Time now)
{
    loop_pose(bearing, airborne ? POSE_FLY : POSE_WALK, now / (airborne ? FLAP_FRAME : WALK_FRAME));
}

static uint8_t opacity(float share)
{
    return (uint8_t)(255 * within_unit(share));
}

static void perform(const Actor *actor, Time now, Bearing *bearing)
{
    const Act *act = &actor->act;
    float share = within_unit((float)(now - act->start) / (float)act->duration);
    bearing->heading = act->heading;
    bearing->tint.a = 255;
    switch (act->kind) {
    case ACT_WALK:
        bearing->spot = hop(act->from, actor->spot, share, 0.8F);
        bearing_in_motion(bearing, false, now);
        break;
    case ACT_FLY:
        bearing->spot = flight(act, actor->spot, share);
        bearing_in_motion(bearing, true, now);
        break;
    case ACT_PUSHED:
        bearing->spot = hop(act->from, actor->spot, share, 0);
        play_pose(bearing, POSE_HURT, 0.5F);
        break;
    case ACT_RIDE:
        bearing->spot = ride_spot(act->from, actor->spot, share);
        break;
    case ACT_TELEPORT:
        bearing->spot = share < 0.5F ? act->from : actor->spot;
        bearing->tint.a = opacity(fabsf(2 * share - 1));
        break;
    case ACT_STRIKE:
        play_pose(bearing, POSE_ATTACK, share);
        break;
    case ACT_SHOOT:
        play_pose(bearing, POSE_SHOOT, share);
        break;
    case ACT_CAST:
        play_pose(bearing, POSE_CAST, share);
        break;
    case ACT_HURT:
        play_pose(bearing, POSE_HURT, share);
        break;
    case ACT_DODGE:
        bearing->bob += (int)(28 * share * (1 - share));
        break;
    case ACT_DIE:
        bearing->spot = spot_between(act->from, actor->spot, eased(2 * share));
        play_pose(bearing, POSE_FALL, 2 * share);
        bearing->tint.a = opacity(3 * (1 - share));
        break;
    default:
        bearing->tint.a = opacity(act->kind == ACT_APPEAR ? share : 1 - share);
        break;
    }
    bearing->hp +=
        (float)(act->from_hp - actor->shown.hp) * (1 - eased((float)(now - act->start) / DRAIN_TIME));
}

Bearing actor_bearing(const Actor *actor, Time now, int phase)
{
    static const int BOBS[] = {0, 0, 1, 2, 2, 2, 1, 0};
    const ShownUnit *shown = &actor->shown;
    Time tick = now / AMBIENT_TICK + phase;
    Bearing bearing = {
        .spot = actor->spot, .heading = 2 * (int)shown->facing, .tint = NO_TINT, .hp = shown->hp};
    bearing.clock = now + (Time)phase * AMBIENT_TICK;
    bearing.tint.a = shown->present ? 255 : 0;
    bearing.bob = shown->airborne ? BOBS[tick % (Time)COUNT_OF(BOBS)] : 0;
    loop_pose(&bearing, shown->airborne ? POSE_FLY : POSE_IDLE, shown->airborne ? tick : tick / 2);
    if (actor_is_acting(actor, now)) {
        perform(actor, now, &bearing);
    }
    return bearing;
}
