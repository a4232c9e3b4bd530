#include "scene/actor.h"

#include "base/numbers.h"
#include "scene/gait.h"

#include <math.h>

enum { DRAIN_TIME = 300 };

Spot ride_spot(Spot from, Spot to, float share)
{
    return spot_between(from, to, share_eased(share));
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

float actor_headroom(const Actor *actor, const Stage *stage, FloorId floor)
{
    return (float)(lowest_ceiling(stage, floor, actor->shown.costume.scale) - 1) - actor->tall;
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
        float headroom = actor_headroom(actor, stage, floor) - spot.z;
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
    actor->act = (Act){kind, now, duration, 2 * (int)shown->facing, actor->spot, shown->floor, shown->hp, 0};
}

static uint8_t opacity(float share)
{
    return (uint8_t)(255 * share_clamped(share));
}

static void perform(const Actor *actor, Time now, Bearing *bearing)
{
    const Act *act = &actor->act;
    float share = share_clamped((float)(now - act->start) / (float)act->duration);
    bearing->heading = act->heading;
    bearing->tint.a = 255;
    switch (act->kind) {
    case ACT_WALK:
    case ACT_JUMP:
    case ACT_TAKE_OFF:
    case ACT_FLY:
    case ACT_LAND:
    case ACT_PUSHED:
        gait_bearing(act, actor->spot, now, bearing);
        bearing->bob = 0;
        break;
    case ACT_RIDE:
        bearing->spot = ride_spot(act->from, actor->spot, share);
        break;
    case ACT_TELEPORT:
        bearing->spot = share < 0.5F ? act->from : actor->spot;
        bearing->tint.a = opacity(fabsf(2 * share - 1));
        break;
    case ACT_STRIKE:
        bearing_play(bearing, POSE_ATTACK, share);
        break;
    case ACT_SHOOT:
        bearing_play(bearing, POSE_SHOOT, share);
        break;
    case ACT_CAST:
        bearing_play(bearing, POSE_CAST, share);
        break;
    case ACT_HURT:
        bearing_play(bearing, POSE_HURT, share);
        break;
    case ACT_DODGE:
        bearing->bob += (int)(28 * share * (1 - share));
        break;
    case ACT_DIE:
        bearing->spot = spot_between(act->from, actor->spot, share_eased(2 * share));
        bearing_play(bearing, POSE_FALL, 2 * share);
        bearing->tint.a = opacity(3 * (1 - share));
        break;
    default:
        bearing->tint.a = opacity(act->kind == ACT_APPEAR ? share : 1 - share);
        break;
    }
    bearing->hp +=
        (float)(act->from_hp - actor->shown.hp) * (1 - share_eased((float)(now - act->start) / DRAIN_TIME));
}

static void stroll(const Actor *actor, Time now, Bearing *bearing)
{
    const Stroll *way = &actor->stroll;
    float share = share_clamped((float)(now - way->start) / (float)(way->end - way->start));
    bearing->spot = share < 1 ? spot_between(way->from, actor->spot, share) : actor->spot;
    // It keeps a diagonal heading until something turns it another way.
    int apart = (way->heading - bearing->heading + 8) % 8;
    bearing->heading = apart == 1 || apart == 7 ? way->heading : bearing->heading;
    if (way->walks && now < way->end + STROLL_LINGER) {
        bearing_in_motion(bearing, actor->shown.airborne, bearing->clock);
    }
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
    bearing_loop(&bearing, shown->airborne ? POSE_HOVER : POSE_IDLE, shown->airborne ? tick : tick / 2);
    if (actor->stroll.end) {
        stroll(actor, now, &bearing);
    }
    if (actor_is_acting(actor, now)) {
        perform(actor, now, &bearing);
    }
    return bearing;
}
