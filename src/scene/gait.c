#include "scene/gait.h"

#include "base/numbers.h"

#include <math.h>

/** In milliseconds. */
enum {
    WALK_FRAME = 55,
    FLAP_FRAME = 70,
    CROUCH_TIME = 60,
    SPREAD_TIME = 240,
    FOLD_TIME = 180,
    CLIMB_START = 120,
    LONGEST_CLIMB = 700,
};

/** Milliseconds for a cell, and for a step of height. */
enum { WALK_PACE = 210, FLY_PACE = 170, PUSHED_PACE = 110, HOP_PACE = 45, CLIMB_PACE = 55 };

/** In steps: how far a jump arcs over the higher floor. */
#define JUMP_SPRING 1.3F

float share_clamped(float share)
{
    return fminf(fmaxf(share, 0), 1);
}

float share_eased(float share)
{
    share = share_clamped(share);
    return share * share * (3 - 2 * share);
}

void bearing_play(Bearing *bearing, Pose pose, float share)
{
    int frames = art_frame_count(pose);
    bearing->pose = pose;
    bearing->progress = share_clamped(share);
    bearing->frame = int_min((int)(bearing->progress * (float)frames), frames - 1);
}

void bearing_loop(Bearing *bearing, Pose pose, Time frames)
{
    bearing->pose = pose;
    bearing->frame = (int)(frames % art_frame_count(pose));
}

void bearing_in_motion(Bearing *bearing, bool airborne, Time now)
{
    bearing_loop(bearing, airborne ? POSE_FLY : POSE_WALK, now / (airborne ? FLAP_FRAME : WALK_FRAME));
}

static float level_distance(Spot from, Spot to)
{
    return hypotf(to.x - from.x, to.y - from.y);
}

bool gait_is_sheer(float from_z, float to_z)
{
    return fabsf(to_z - from_z) > 1;
}

/** A straight line of a flight. */
typedef struct Leg {
    Spot from, to;
    float time;
} Leg;

enum { LEG_BEFORE, LEG_ACROSS, LEG_AFTER, LEG_COUNT };

static Leg upright_leg(Spot over, float from_z, float to_z)
{
    float climb = fabsf(to_z - from_z);
    return (Leg){{over.x, over.y, from_z},
                 {over.x, over.y, to_z},
                 climb > 0 ? fminf(CLIMB_START + climb * CLIMB_PACE, LONGEST_CLIMB) : 0};
}

/** Straight up or down to the act's cruising height, across, and straight to the end. Returns the time. */
static float plan_flight(const Act *act, Spot to, Leg legs[LEG_COUNT])
{
    Spot from = act->from;
    float distance = level_distance(from, to);
    float start = gait_is_sheer(from.z, act->cruise) ? act->cruise : from.z;
    float end = gait_is_sheer(act->cruise, to.z) ? act->cruise : to.z;
    legs[LEG_BEFORE] = upright_leg(from, from.z, distance > 0 ? start : to.z);
    legs[LEG_AFTER] = upright_leg(to, distance > 0 ? end : to.z, to.z);
    legs[LEG_ACROSS] = (Leg){legs[LEG_BEFORE].to, legs[LEG_AFTER].from, distance * FLY_PACE};
    return legs[LEG_BEFORE].time + legs[LEG_ACROSS].time + legs[LEG_AFTER].time;
}

/** False once the flight is over, when the bearing is left as it was. */
static bool fly(const Act *act, Spot to, float elapsed, Time now, Bearing *bearing)
{
    Leg legs[LEG_COUNT];
    plan_flight(act, to, legs);
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        if (elapsed < legs[leg].time) {
            float share = elapsed / legs[leg].time;
            bool level = leg == LEG_ACROSS;
            bearing->spot = spot_between(legs[leg].from, legs[leg].to, level ? share : share_eased(share));
            bearing_loop(bearing, level ? POSE_FLY : POSE_HOVER, now / FLAP_FRAME);
            return true;
        }
        elapsed -= legs[leg].time;
    }
    return false;
}

/** Rises before the edge of a higher floor, and clears the edge of a lower one before it falls. */
static Spot hop(Spot from, Spot to, float share, float spring)
{
    Spot spot = spot_between(from, to, share);
    float below_top = share_clamped(1.6F * (to.z > from.z ? 1 - share : share) - 0.6F);
    spot.z =
        fmaxf(from.z, to.z) - fabsf(to.z - from.z) * below_top * below_top + spring * 4 * share * (1 - share);
    return spot;
}

/** The pose's first and last frames are crouches, with the feet on the ground. */
static void jump(const Act *act, Spot to, float elapsed, Bearing *bearing)
{
    float frames = (float)art_frame_count(POSE_JUMP);
    float share = (elapsed - CROUCH_TIME) / (float)(act->duration - 2 * CROUCH_TIME);
    bearing->spot = hop(act->from, to, share_clamped(share), JUMP_SPRING);
    bearing_play(bearing, POSE_JUMP, (1 + share * (frames - 2)) / frames);
}

int gait_duration(const Act *act, Spot to)
{
    Leg legs[LEG_COUNT];
    float distance = level_distance(act->from, to);
    float hopping = fminf(fabsf(to.z - act->from.z) * HOP_PACE, LONGEST_CLIMB);
    switch (act->kind) {
    case ACT_WALK:
        return (int)(distance * WALK_PACE + hopping);
    case ACT_JUMP:
        return (int)(distance * WALK_PACE + hopping) + 2 * CROUCH_TIME;
    case ACT_PUSHED:
        return (int)(distance * PUSHED_PACE + hopping);
    case ACT_TAKE_OFF:
        return SPREAD_TIME + (int)plan_flight(act, to, legs);
    case ACT_LAND:
        return (int)plan_flight(act, to, legs) + FOLD_TIME;
    default:
        return (int)plan_flight(act, to, legs);
    }
}

void gait_bearing(const Act *act, Spot to, Time now, Bearing *bearing)
{
    float elapsed = fmaxf((float)(now - act->start), 0);
    float share = elapsed / (float)act->duration;
    if (act->kind == ACT_WALK) {
        bearing->spot = spot_between(act->from, to, share);
        bearing_in_motion(bearing, false, now);
    } else if (act->kind == ACT_JUMP) {
        jump(act, to, elapsed, bearing);
    } else if (act->kind == ACT_PUSHED) {
        bearing->spot = hop(act->from, to, share, 0);
        bearing_play(bearing, POSE_HURT, 0.5F);
    } else if (act->kind == ACT_TAKE_OFF && elapsed < SPREAD_TIME) {
        bearing->spot = act->from;
        bearing_play(bearing, POSE_SPREAD, elapsed / SPREAD_TIME);
    } else if (!fly(act, to, elapsed - (act->kind == ACT_TAKE_OFF ? SPREAD_TIME : 0), now, bearing)) {
        bearing_play(bearing, POSE_SPREAD, ((float)act->duration - elapsed) / FOLD_TIME);
    }
}
