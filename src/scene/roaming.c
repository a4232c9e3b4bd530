#include "scene/roaming.h"

#include "battle/party.h"
#include "battle/stride.h"
#include "scene/state.h"

#include <math.h>

enum { TICK_TIME = 1000 / TICKS_PER_SECOND + 1, CLOSING_RANKS_TIME = 200, ALARM_TIME = 700 };

/** In steps for each tick, and as a share of what is left. */
#define LEAST_CLIMB 0.35F
#define CLIMB_SHARE 0.4F

#define ALARM_COLOR ((Color){255, 96, 80, 255})

bool scene_is_roaming(const Scene *scene)
{
    return scene->roaming;
}

bool scene_is_at_peace(const Scene *scene)
{
    return scene->roaming || scene->awaits_roaming;
}

/** It is as high as the highest floor under any of it, so that it never stands in the side of a step. */
static Spot resting_spot(const Scene *scene, const Actor *actor, const Unit *unit)
{
    const Stage *stage = &scene->stage;
    const int *offset = unit->roamer.gait.offset;
    int leeway = stride_leeway(scene->level);
    int dx = (offset[FIX_X] > leeway) - (offset[FIX_X] < -leeway);
    int dy = (offset[FIX_Y] > leeway) - (offset[FIX_Y] < -leeway);
    Place at = place_of(stage->grid, unit->floor);
    Spot spot = actor_spot_on(actor, stage, unit->floor, actor->shown.airborne);
    for (int corner = 1; (dx || dy) && corner < 4; corner++) {
        FloorId floor = grid_floor_near(stage->grid, at.x + corner % 2 * dx, at.y + corner / 2 * dy, at.z);
        if (floor != NO_FLOOR && !stage->grid->floors[floor].solid) {
            spot.z = fmaxf(spot.z, actor_spot_on(actor, stage, floor, actor->shown.airborne).z);
        }
    }
    return (Spot){spot.x + actor->stroll.dx, spot.y + actor->stroll.dy, spot.z};
}

static float climb(float from, float to)
{
    float most = fmaxf(LEAST_CLIMB, CLIMB_SHARE * fabsf(to - from));
    return fabsf(to - from) <= most ? to : from + copysignf(most, to - from);
}

static bool is_in_view(const Scene *scene, const Actor *actor)
{
    Pixel at = project(&scene->stage.projection, actor->spot);
    return !actor->hidden && rects_overlap(rect_grown((Rect){at.x, at.y, 1, 1}, 2 * actor->height),
                                           camera_view(&scene->camera));
}

static void start_glide(Scene *scene, Actor *actor, Time start, int duration)
{
    actor->stroll.from = actor->spot;
    actor->stroll.start = start;
    actor->stroll.end = start + duration;
    if (is_in_view(scene, actor)) {
        scene_move_until(scene, actor->stroll.end + STROLL_LINGER);
    }
}

/** Returns whether it has moved. */
static bool track(Scene *scene, Actor *actor, const Unit *unit, Time start, bool coasts)
{
    Stroll *stroll = &actor->stroll;
    const Gait *gait = &unit->roamer.gait;
    float dx = (float)gait->offset[FIX_X] / FIX_CELL;
    float dy = (float)gait->offset[FIX_Y] / FIX_CELL;
    if (actor->shown.facing != unit->facing) {
        actor->shown.facing = unit->facing;
        stroll->heading = 2 * (int)unit->facing;
        scene->changed |= is_in_view(scene, actor);
    }
    bool moved = actor->shown.floor != unit->floor || dx != stroll->dx || dy != stroll->dy;
    if (!moved && !stroll->climbs && actor->shown.airborne == stride_is_airborne(unit)) {
        return false;
    }
    start_glide(scene, actor, start, TICK_TIME);
    actor->shown.floor = unit->floor;
    actor->shown.airborne = stride_is_airborne(unit);
    stroll->flies = gait->flying;
    stroll->dx = dx;
    stroll->dy = dy;
    Spot to = resting_spot(scene, actor, unit);
    actor->spot = (Spot){to.x, to.y, climb(actor->spot.z, to.z)};
    stroll->climbs = actor->spot.z != to.z;
    stroll->walks = moved && !coasts;
    stroll->heading = coasts ? stroll->heading : heading_towards(stroll->from, to, stroll->heading);
    return moved;
}

void scene_roam(Scene *scene, const Battle *battle, int late, bool coasts)
{
    const Unit *leader = party_leader(battle);
    int active = leader && !battle->over ? leader->index : NO_UNIT;
    bool takes_camera = !scene->roaming || scene->active != active || !scene->playback.scrolled;
    scene->roaming = true;
    scene_set_active_unit(scene, active);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        Actor *actor = scene_actor(scene, i);
        if (actor && actor->shown.present && unit->presence == UNIT_ALIVE &&
            stage_has_floor(&scene->stage, unit->floor)) {
            takes_camera |=
                track(scene, actor, unit, scene->now - late, coasts && unit == leader) && unit == leader;
        }
    }
    if (takes_camera) {
        scene->playback.scrolled = false;
        scene_follow(scene, active);
    }
}

void roaming_sync(Scene *scene, const Battle *battle)
{
    scene->roaming = scene->awaits_roaming = false;
    scene_follow(scene, NO_UNIT);
    if (!battle->exploring) {
        return;
    }
    scene_roam(scene, battle, 0, false);
    for (int i = 0; i < battle->units.count; i++) {
        Actor *actor = &scene->actors.items[i];
        if (actor->shown.present) {
            actor->spot = resting_spot(scene, actor, battle->units.items[i]);
            actor->stroll =
                (Stroll){.dx = actor->stroll.dx, .dy = actor->stroll.dy, .flies = actor->stroll.flies};
        }
    }
}

/** Whether the player must watch it, so that time stops while it and the rest of its command are played. */
static bool holds_up(const Scene *scene, const Event *event)
{
    switch (event->kind) {
    case EVENT_ENTER:
    case EVENT_TAKE_OFF:
    case EVENT_LAND:
        return !event->roaming;
    case EVENT_TELEPORT:
    case EVENT_DISPLACED:
        return event->unit == scene->active;
    case EVENT_LEVEL_START:
    case EVENT_USE:
    case EVENT_DEATH:
    case EVENT_BLAST:
    case EVENT_BODY_REMOVED:
    case EVENT_SAY:
    case EVENT_ASK:
    case EVENT_CAMERA:
    case EVENT_BATTLE_START:
    case EVENT_BATTLE_END:
        return true;
    default:
        return false;
    }
}

bool roaming_lets_pass(const Scene *scene, const Event *events, size_t count)
{
    bool passes = scene->roaming && !scene_is_busy(scene);
    for (size_t i = 0; passes && i < count; i++) {
        passes = !holds_up(scene, &events[i]);
    }
    return passes;
}

int roaming_wait(const Scene *scene, const Event *event, int wait)
{
    const Actor *leader = scene_actor(scene, scene->active);
    bool rides = leader && leader->act.kind == ACT_RIDE && actor_is_acting(leader, scene->playback.resume_at);
    return event->roaming && event->kind != EVENT_CUE && event->kind != EVENT_BATTLE_END && !rides ? 0 : wait;
}

static int raise_alarm(Scene *scene, const Event *event)
{
    for (size_t i = 0; i < scene->actors.count; i++) {
        Actor *actor = &scene->actors.items[i];
        if (actor->shown.present) {
            actor->shown.airborne &= !actor->stroll.flies;
            actor->stroll = (Stroll){.heading = 2 * (int)actor->shown.facing};
            start_glide(scene, actor, scene->playback.resume_at, CLOSING_RANKS_TIME);
            actor_settle(actor, &scene->stage);
        }
    }
    Site site;
    if (event->unit != NO_UNIT && effects_find_site(scene, event->unit, event->place, &site)) {
        effects_float(scene, site, "!", ALARM_COLOR, true);
        acting_follow(scene, site.spot);
    }
    scene->active = NO_UNIT;
    return ALARM_TIME;
}

bool roaming_play(Scene *scene, const Event *event, int *wait)
{
    EventKind kind = event->kind;
    bool is_step = kind == EVENT_ENTER || kind == EVENT_TAKE_OFF || kind == EVENT_LAND;
    Actor *actor = scene_actor(scene, event->unit);
    if (actor && ((is_step && !event->roaming) || kind == EVENT_TELEPORT || kind == EVENT_DISPLACED)) {
        actor->stroll = (Stroll){0};
    }
    FloorId floor =
        actor && is_step && event->roaming ? stage_floor_at(&scene->stage, event->place) : NO_FLOOR;
    if (floor != NO_FLOOR && stage_has_floor(&scene->stage, actor->shown.floor)) {
        // It stays where it is shown, which is now measured from another cell.
        actor->stroll.dx += (float)(grid_x(scene->stage.grid, actor->shown.floor) - event->place.x);
        actor->stroll.dy += (float)(grid_y(scene->stage.grid, actor->shown.floor) - event->place.y);
        actor->shown.floor = floor;
    }
    if (kind == EVENT_LEVEL_START || kind == EVENT_BATTLE_START || kind == EVENT_CAMERA ||
        ((kind == EVENT_SAY || kind == EVENT_ASK) && event->unit != NO_UNIT)) {
        scene_follow(scene, NO_UNIT);
    }
    if (kind == EVENT_LEVEL_START || kind == EVENT_BATTLE_START) {
        scene->awaits_roaming = kind == EVENT_LEVEL_START && ((const Level *)event->def)->explore.on;
    }
    scene->roaming &= kind != EVENT_LEVEL_START && kind != EVENT_BATTLE_START;
    if (kind == EVENT_BATTLE_START) {
        *wait = raise_alarm(scene, event);
    }
    return kind == EVENT_BATTLE_START || (is_step && event->roaming);
}
