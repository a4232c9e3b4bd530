/** Chooses how a unit makes each step of a move, from the ground and from the steps that follow. */
#include "scene/gait.h"
#include "scene/state.h"

#include <math.h>

/** The floor that the unit steps onto next, or NO_FLOOR. `lands` is set if it comes down instead. */
static FloorId next_floor(const Scene *scene, const Event *step, bool *lands)
{
    const Event *next = acting_coming(scene, 1);
    next = next && next->kind == EVENT_LEAVE ? acting_coming(scene, 2) : next;
    bool goes_on = next && next->unit == step->unit && !next->pushed;
    *lands = goes_on && next->kind == EVENT_LAND;
    return goes_on && next->kind == EVENT_ENTER ? stage_floor_at(&scene->stage, next->place) : NO_FLOOR;
}

/** Two climbs or descents over one cell become one, and a flyer does not dip into a crack. */
static float flying_height(const Scene *scene, const Actor *actor, const Event *step, FloorId floor,
                           float low)
{
    bool lands = false;
    FloorId next = next_floor(scene, step, &lands);
    float next_z = next == NO_FLOOR ? low : actor_spot_on(actor, &scene->stage, next, true).z;
    float wanted = next_z;
    if (step->kind != EVENT_TAKE_OFF) {
        wanted = lands ? actor->spot.z : fminf(actor->spot.z, next_z);
    }
    wanted = fminf(wanted, actor_headroom(actor, &scene->stage, floor));
    return wanted > low && gait_is_sheer(low, wanted) ? wanted : low;
}

/** As high as either end, but under the roofs of both and over the ground of both. */
static float cruising_height(const Stage *stage, const Actor *actor, FloorId floor, Spot to)
{
    FloorId from = actor->shown.floor;
    float roof = fminf(actor_headroom(actor, stage, from), actor_headroom(actor, stage, floor));
    float ground =
        fmaxf(actor_spot_on(actor, stage, from, false).z, actor_spot_on(actor, stage, floor, false).z);
    return fminf(fmaxf(actor->spot.z, to.z), fmaxf(roof, ground));
}

static bool is_ledge(const Grid *grid, FloorId from, FloorId to)
{
    return grid->floors[from].z != grid->floors[to].z && !art_stair_steps(grid, from) &&
           !art_stair_steps(grid, to);
}

/** A winged unit that is pushed over an edge flutters down. */
static bool flutters(const Scene *scene, const Event *step)
{
    const Event *next = acting_coming(scene, 1);
    return next && next->kind == EVENT_FALL && next->unit == step->unit && next->airborne;
}

static ActKind gait_for(const Scene *scene, const Actor *actor, const Event *step, FloorId floor)
{
    if (step->kind != EVENT_ENTER) {
        return step->kind == EVENT_TAKE_OFF ? ACT_TAKE_OFF : ACT_LAND;
    }
    if (step->pushed) {
        return flutters(scene, step) ? ACT_LAND : ACT_PUSHED;
    }
    if (step->airborne || actor->shown.airborne) {
        return ACT_FLY;
    }
    return is_ledge(scene->stage.grid, actor->shown.floor, floor) ? ACT_JUMP : ACT_WALK;
}

/** One who takes off faces the way ahead, and one who lands keeps the way that it came. */
static Heading heading_for(const Scene *scene, const Actor *actor, const Event *step, Spot to)
{
    Heading facing = 2 * (int)actor->shown.facing;
    bool lands = false;
    FloorId next = step->kind == EVENT_TAKE_OFF ? next_floor(scene, step, &lands) : NO_FLOOR;
    if (next != NO_FLOOR) {
        to = actor_spot_on(actor, &scene->stage, next, true);
    }
    Heading staying = step->kind == EVENT_LAND && actor->act.kind == ACT_FLY ? actor->act.heading : facing;
    return step->pushed ? facing : heading_towards(actor->spot, to, staying);
}

int travel_start(Scene *scene, Actor *actor, const Event *step, FloorId floor)
{
    bool airborne = step->kind == EVENT_ENTER ? step->airborne : step->kind == EVENT_TAKE_OFF;
    Spot to = actor_spot_on(actor, &scene->stage, floor, airborne);
    if (airborne) {
        to.z = flying_height(scene, actor, step, floor, to.z);
    }
    Heading heading = heading_for(scene, actor, step, to);
    actor_begin(actor, gait_for(scene, actor, step, floor), scene->playback.resume_at, 0);
    actor->act.heading = heading;
    actor->act.cruise = cruising_height(&scene->stage, actor, floor, to);
    actor->act.duration = gait_duration(&actor->act, to);
    actor->spot = to;
    actor->shown.floor = floor;
    actor->shown.airborne = airborne;
    acting_follow(scene, to);
    return actor->act.duration;
}
