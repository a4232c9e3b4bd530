#include "battle/stride.h"

#include "battle/party.h"
#include "battle/standing.h"
#include "path/step.h"

#include <stdlib.h>

enum { LONGEST_PACE = FIX_CELL / 8 };

/** What a body is tested against. */
typedef struct Probe {
    const Battle *battle;
    const Unit *unit;
    bool airborne;
    bool minds_units;
} Probe;

Fix3 stride_point(const Battle *battle, const Unit *unit)
{
    const int *offset = unit->roamer.gait.offset;
    return fix3_add(fix3_of_cell(grid_x(battle->grid, unit->floor), grid_y(battle->grid, unit->floor), 0),
                    fix3(offset[FIX_X], offset[FIX_Y], 0));
}

static Side side_along(int axis, int way)
{
    if (axis == FIX_X) {
        return way > 0 ? SIDE_EAST : SIDE_WEST;
    }
    return way > 0 ? SIDE_SOUTH : SIDE_NORTH;
}

static FloorId step(Probe probe, FloorId from, Side side)
{
    const Battle *battle = probe.battle;
    const Roamer *roamer = &probe.unit->roamer;
    int z =
        roamer->route.count ? roamer->route.items[roamer->route.count - 1].z : battle->grid->floors[from].z;
    Mover mover = battle_mover(battle, probe.unit);
    FloorId to = path_step(battle->grid, &mover, from, side, probe.airborne, z);
    return to != NO_FLOOR && probe.minds_units && party_is_barred(battle, probe.unit, to, probe.airborne)
               ? NO_FLOOR
               : to;
}

FloorId stride_step(const Battle *battle, const Unit *unit, FloorId from, Side side)
{
    return step((Probe){battle, unit, stride_is_airborne(unit), true}, from, side);
}

/** Each corner must be where the unit could step, and the farthest by both ways round. */
static bool has_room(Probe probe, const int offset[2])
{
    FloorId beside[2] = {NO_FLOOR, NO_FLOOR};
    for (int axis = FIX_X; axis <= FIX_Y; axis++) {
        if (abs(offset[axis]) > stride_leeway(probe.battle->level)) {
            beside[axis] = step(probe, probe.unit->floor, side_along(axis, offset[axis]));
            if (beside[axis] == NO_FLOOR) {
                return false;
            }
        }
    }
    if (beside[FIX_X] == NO_FLOOR || beside[FIX_Y] == NO_FLOOR) {
        return true;
    }
    FloorId corner = step(probe, beside[FIX_X], side_along(FIX_Y, offset[FIX_Y]));
    return corner != NO_FLOOR && corner == step(probe, beside[FIX_Y], side_along(FIX_X, offset[FIX_X]));
}

void stride_fit(Battle *battle, Unit *unit)
{
    Gait *gait = &unit->roamer.gait;
    if (gait->flying && unit->mobility->kind != MOBILITY_FLY) {
        WORLD_SET(battle->world, gait->flying, false);
    }
    Probe probe = {battle, unit, stride_is_airborne(unit), false};
    if (has_room(probe, gait->offset)) {
        return;
    }
    int most = stride_leeway(battle->level);
    int x = int_clamp(gait->offset[FIX_X], -most, most);
    int y = int_clamp(gait->offset[FIX_Y], -most, most);
    if (has_room(probe, (int[]){x, gait->offset[FIX_Y]})) {
        y = gait->offset[FIX_Y];
    } else if (has_room(probe, (int[]){gait->offset[FIX_X], y})) {
        x = gait->offset[FIX_X];
    }
    WORLD_SET(battle->world, gait->offset[FIX_X], x);
    WORLD_SET(battle->world, gait->offset[FIX_Y], y);
}

static Event *announce(Battle *battle, const Unit *unit, EventKind kind, bool is_leader)
{
    Event *event = is_leader ? battle_emit(battle, kind, unit) : &battle->world->lost_event;
    event->airborne = stride_is_airborne(unit);
    event->roaming = true;
    return event;
}

static void cross(Battle *battle, Unit *unit, int axis, int way, bool is_leader)
{
    Place from = battle_place(battle, unit);
    FloorId to = stride_step(battle, unit, unit->floor, side_along(axis, way));
    announce(battle, unit, EVENT_LEAVE, is_leader)->to = place_of(battle->grid, to);
    unit_stand(battle, unit, to);
    unit->roamer.gait.offset[axis] -= way * FIX_CELL;
    battle->layout_changes++;
    announce(battle, unit, EVENT_ENTER, is_leader)->from = from;
    // After a drop that it cannot climb back, its heels are still over the ledge.
    stride_fit(battle, unit);
}

/** It hops over others only where its route does, or it could never walk up to anyone. */
static bool takes_off(Battle *battle, Unit *unit, const int offset[2], bool is_leader)
{
    if (unit->mobility->kind != MOBILITY_FLY || unit->roamer.gait.flying || !party_has(battle, unit) ||
        (!unit->roamer.route.count && has_room((Probe){battle, unit, false, false}, offset)) ||
        !has_room((Probe){battle, unit, true, true}, offset)) {
        return false;
    }
    unit->roamer.gait.flying = true;
    announce(battle, unit, EVENT_TAKE_OFF, is_leader);
    return true;
}

static void try_landing(Battle *battle, Unit *unit, bool is_leader)
{
    Gait *gait = &unit->roamer.gait;
    gait->flying = false;
    gait->flying = !party_can_be_on(battle, unit, unit->floor) ||
                   !has_room((Probe){battle, unit, false, true}, gait->offset);
    if (!gait->flying) {
        announce(battle, unit, EVENT_LAND, is_leader);
    }
}

/** False where something stopped it short. */
static bool slide(Battle *battle, Unit *unit, int axis, int pace, bool is_leader)
{
    int *offset = unit->roamer.gait.offset;
    int way = pace > 0 ? 1 : -1;
    int wanted[2] = {offset[FIX_X], offset[FIX_Y]};
    wanted[axis] += pace;
    if (pace && wanted[axis] * way > stride_leeway(battle->level) &&
        !has_room((Probe){battle, unit, stride_is_airborne(unit), true}, wanted) &&
        !takes_off(battle, unit, wanted, is_leader)) {
        offset[axis] = way * int_max(offset[axis] * way, stride_leeway(battle->level));
        return false;
    }
    offset[axis] = wanted[axis];
    if (offset[axis] * way > HALF_CELL) {
        cross(battle, unit, axis, way, is_leader);
    }
    return true;
}

/** One who is stopped only by a shoulder, as in a doorway, is eased past it. */
static bool rounds_corner(Battle *battle, Unit *unit, int axis, int pace)
{
    int *across = &unit->roamer.gait.offset[!axis];
    int excess = abs(*across) - stride_leeway(battle->level);
    if (excess <= 0 || stride_step(battle, unit, unit->floor, side_along(axis, pace)) == NO_FLOOR) {
        return false;
    }
    *across -= (*across > 0 ? 1 : -1) * int_min(excess, abs(pace));
    return true;
}

/** Between two sides that suit the heading about as well, it keeps the one that it has. */
static void turn(Battle *battle, Unit *unit, Fix3 heading)
{
    int axis = abs(heading.x) >= abs(heading.y) ? FIX_X : FIX_Y;
    bool suits = 3 * abs(heading.on[!axis]) > 2 * abs(heading.on[axis]) &&
                 unit->facing == side_along(!axis, heading.on[!axis]);
    if (heading.on[axis] && !suits && unit->facing != side_along(axis, heading.on[axis])) {
        WORLD_SET(battle->world, unit->facing, side_along(axis, heading.on[axis]));
    }
}

int stride_move(Battle *battle, Unit *unit, Fix3 velocity, Fix3 heading, bool is_leader)
{
    Gait *gait = &unit->roamer.gait;
    if (!journal_keep(&battle->world->journal, gait, sizeof *gait)) {
        return UNSET;
    }
    stride_fit(battle, unit);
    turn(battle, unit, heading);
    Fix3 stopped = {0};
    int paces = int_max(abs(velocity.x), abs(velocity.y)) / LONGEST_PACE + 1;
    for (int i = 0; i < 2 * paces && !world_failed(battle->world); i++) {
        int axis = i % 2;
        int pace = velocity.on[axis] * (i / 2 + 1) / paces - velocity.on[axis] * (i / 2) / paces;
        if (!slide(battle, unit, axis, pace, is_leader) &&
            (velocity.on[!axis] || !rounds_corner(battle, unit, axis, pace))) {
            stopped.on[axis] = velocity.on[axis];
        }
    }
    Fix3 left = fix3_sub(velocity, stopped);
    gait->velocity[FIX_X] = left.x;
    gait->velocity[FIX_Y] = left.y;
    if (gait->flying) {
        try_landing(battle, unit, is_leader);
    }
    if (!stopped.x && !stopped.y) {
        return UNSET;
    }
    bool slides = 4 * (abs(left.x) + abs(left.y)) > abs(stopped.x) + abs(stopped.y);
    turn(battle, unit, slides ? left : stopped);
    return slides ? UNSET : (int)unit->facing;
}

void stride_halt(const Battle *battle, Unit *unit)
{
    if (battle->exploring) {
        Roamer *roamer = &unit->roamer;
        Gait gait = {{roamer->gait.offset[FIX_X], roamer->gait.offset[FIX_Y]}, .flying = roamer->gait.flying};
        WORLD_SET(battle->world, roamer->gait, gait);
        WORLD_SET(battle->world, roamer->errand, (Errand){0});
        WORLD_SET(battle->world, roamer->route.count, 0);
    }
}

void stride_reset(const Battle *battle, Unit *unit)
{
    stride_halt(battle, unit);
    if (battle->exploring) {
        WORLD_SET(battle->world, unit->roamer.gait, (Gait){0});
    }
}
