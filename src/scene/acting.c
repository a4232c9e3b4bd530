/** How a unit acts an event out, and how long that takes. */
#include "scene/state.h"

#include <math.h>

/** In milliseconds. */
enum {
    TURN_PAUSE = 160,
    SWING_TIME = 420,
    CAST_TIME = 600,
    REEL_TIME = 380,
    BUMP_TIME = 200,
    DEATH_TIME = 800,
    APPEAR_TIME = 300,
    TELEPORT_TIME = 500,
    NOTICE_PAUSE = 220,
};

/** In events. */
enum { LONGEST_AFTERMATH = 16 };

static Time beat_time(const Scene *scene)
{
    return scene->playback.resume_at;
}

static bool goes_unseen(const Scene *scene, const Event *event)
{
    const Actor *actor = scene_actor(scene, event->unit);
    return event_is_of_sight(event->kind) || event->kind == EVENT_CUE || (actor && actor->hidden);
}

const Event *acting_coming(const Scene *scene, size_t ahead)
{
    const Playback *playback = &scene->playback;
    for (size_t i = playback->next - 1; i < playback->queue.count; i++) {
        if (!goes_unseen(scene, &playback->queue.items[i]) && ahead-- == 0) {
            return &playback->queue.items[i];
        }
    }
    return NULL;
}

void acting_follow(Scene *scene, Spot spot)
{
    if (!scene->playback.scrolled && scene->playback.curtain != CURTAIN_SHUT) {
        camera_reveal(&scene->camera, &scene->stage, spot, true);
    }
}

int acting_begin(Scene *scene, Actor *actor, ActKind kind, int duration)
{
    actor_begin(actor, kind, beat_time(scene), duration);
    scene_move_until(scene, beat_time(scene) + duration);
    return duration;
}

static int teleport(Scene *scene, Actor *actor, FloorId floor, bool airborne)
{
    acting_begin(scene, actor, ACT_TELEPORT, TELEPORT_TIME);
    actor->shown.floor = floor;
    actor->shown.airborne = airborne;
    actor_settle(actor, &scene->stage);
    acting_follow(scene, actor->spot);
    return TELEPORT_TIME;
}

Spot actor_chest(const Actor *actor)
{
    return (Spot){actor->spot.x, actor->spot.y, actor->spot.z + 0.55F * actor->tall};
}

/** Returns when it lands, from the start of the event. */
static int launch(Scene *scene, const Actor *actor, const Ability *ability, Spot target, int release)
{
    Spot from = actor_chest(actor);
    float distance = hypotf(target.x - from.x, target.y - from.y);
    int landing = release + (int)fminf(140 + 60 * distance, 900);
    scene->missile = (Missile){
        .costume = {.model = ability->missile ? ability->missile : "arrow",
                    .team = actor->shown.costume.team,
                    .scale = 1},
        .from = from,
        .to = target,
        .arc = fminf(distance, 12) * (ability->motion == MOTION_SHOOT ? 0.8F : 0.25F),
        .start = beat_time(scene) + release,
        .end = beat_time(scene) + landing,
    };
    return landing;
}

/** Its shots then show for themselves. */
static bool shots_follow(const Scene *scene)
{
    const Event *next = acting_coming(scene, 1);
    return next && next->kind == EVENT_SHOT;
}

static int use(Scene *scene, Actor *actor, const Event *event)
{
    static const ActKind ACTS[] = {
        [MOTION_STRIKE] = ACT_STRIKE, [MOTION_SHOOT] = ACT_SHOOT, [MOTION_CAST] = ACT_CAST};
    static const Pose POSES[] = {
        [MOTION_STRIKE] = POSE_ATTACK, [MOTION_SHOOT] = POSE_SHOOT, [MOTION_CAST] = POSE_CAST};
    const Ability *ability = (const Ability *)event->def;
    const Actor *other = scene_seen_actor(scene, event->other);
    FloorId aimed = stage_floor_at(&scene->stage, event->to);
    Spot target = aimed == NO_FLOOR ? actor->spot : stage_top(&scene->stage, aimed);
    bool is_in_sight = other || veil_shows_spot(scene, target);
    acting_follow(scene, is_in_sight ? target : actor->spot);
    acting_follow(scene, actor->spot);
    target = other ? actor_chest(other) : target;
    actor->shown.facing = event->facing;
    int usual = ability->motion == MOTION_CAST ? CAST_TIME : SWING_TIME;
    Timing timing = sheets_timing(scene, actor, POSES[ability->motion], (Timing){usual, usual * 3 / 5});
    acting_begin(scene, actor, ACTS[ability->motion], timing.duration);
    actor->act.heading = heading_towards(actor->spot, target, actor->act.heading);
    int release = timing.strike;
    if (other != actor && !shots_follow(scene) && (ability->missile || ability->motion == MOTION_SHOOT)) {
        release = launch(scene, actor, ability, target, release);
        if (ability->needs == NEEDS_NO_LINE && aimed != NO_FLOOR) {
            scene->missile.arc = arc_bulge(scene->stage.grid, actor->shown.floor, aimed);
        }
        effects_trail(scene, &scene->missile, NULL);
    }
    return release;
}

static bool is_outcome(const Event *event)
{
    return event->kind == EVENT_HURT || event->kind == EVENT_HEAL || event->kind == EVENT_MISS;
}

static bool is_aftermath(const Event *event)
{
    return event->kind == EVENT_DEATH || event->kind == EVENT_STATUS_ADDED ||
           event->kind == EVENT_STATUS_REMOVED || event->kind == EVENT_UNIT_CHANGED;
}

/** The outcomes of an area show together, so what befalls one unit does not hold up the next. */
static int unless_others_follow(const Scene *scene, const Event *event, int wait)
{
    const Event *next = acting_coming(scene, 1);
    for (size_t ahead = 2;
         ahead < LONGEST_AFTERMATH && next && next->unit == event->unit && is_aftermath(next); ahead++) {
        next = acting_coming(scene, ahead);
    }
    return next && is_outcome(next) && next->unit != event->unit ? 0 : wait;
}

static int outcome(Scene *scene, Actor *actor, const Event *event)
{
    if (event->kind == EVENT_MISS) {
        acting_begin(scene, actor, ACT_DODGE, REEL_TIME);
    } else {
        if (event->kind == EVENT_HURT) {
            acting_begin(scene, actor, ACT_HURT,
                         sheets_timing(scene, actor, POSE_HURT, (Timing){REEL_TIME, 0}).duration);
        }
        actor->shown.hp = event->hp;
    }
    const Event *next = acting_coming(scene, 1);
    return next && next->kind == EVENT_BODY_MOVED ? 0 : unless_others_follow(scene, event, REEL_TIME);
}

/** To the first unit whose turn is open, as the battle does. */
static int pass_turn(Scene *scene)
{
    scene->active = NO_UNIT;
    for (size_t i = 0; i < scene->actors.count; i++) {
        if (scene->actors.items[i].has_turn && !scene->actors.items[i].hidden) {
            scene->active = (int)i;
            acting_follow(scene, scene->actors.items[i].spot);
            return TURN_PAUSE;
        }
    }
    return 0;
}

static int end_turn(Scene *scene, Actor *actor)
{
    actor->has_turn = false;
    return pass_turn(scene);
}

static int leave(Scene *scene, Actor *actor, bool dies)
{
    // The fall takes half of a death, and the rest is the fading.
    int death = 2 * sheets_timing(scene, actor, POSE_FALL, (Timing){DEATH_TIME / 2, 0}).duration;
    int duration = acting_begin(scene, actor, dies ? ACT_DIE : ACT_VANISH, dies ? death : APPEAR_TIME);
    actor->shown.present = actor->has_turn = false;

    if (dies) {
        actor->shown.hp = 0;
        actor->spot = actor_spot_on(actor, &scene->stage, actor->shown.floor, false);
    }
    return duration + (actor == scene_actor(scene, scene->active) ? pass_turn(scene) : 0);
}

void acting_update(const Scene *scene, Actor *actor, const Event *event)
{
    ShownUnit *shown = &actor->shown;
    shown->team = event->team;
    shown->costume.team = color_of_hex(event->team->color);
    shown->hp = event->hp;
    shown->max_hp = event->max_hp;
    shown->facing = event->facing;
    shown->airborne = event->airborne;
    actor_settle(actor, &scene->stage);
}

int acting_start(Scene *scene, Actor *actor, const Event *event, FloorId floor)
{
    // In a phase, the turn goes to whoever is given an order.
    if (actor->has_turn && (event->kind == EVENT_USE || (event->kind == EVENT_ENTER && !event->pushed))) {
        scene->active = event->unit;
    }
    switch (event->kind) {
    case EVENT_TURN_START:
        actor->has_turn = true;
        return scene->active == NO_UNIT ? pass_turn(scene) : 0;
    case EVENT_TURN_END:
        actor->shown.facing = event->facing;
        return end_turn(scene, actor);
    case EVENT_ENTER:
        actor->shown.facing = event->facing;
        return travel_start(scene, actor, event, floor);
    case EVENT_TAKE_OFF:
    case EVENT_LAND:
        return travel_start(scene, actor, event, floor);
    case EVENT_BUMP:
        acting_begin(scene, actor, ACT_PUSHED, BUMP_TIME);
        return event->pushed ? BUMP_TIME / 2 : 0;
    case EVENT_TELEPORT:
    case EVENT_DISPLACED:
        return teleport(scene, actor, floor, event->airborne);
    case EVENT_CHARGE:
        actor->shown.facing = event->facing;
        return acting_begin(scene, actor, ACT_CAST, CAST_TIME);
    case EVENT_USE:
        return use(scene, actor, event);
    case EVENT_HURT:
    case EVENT_HEAL:
    case EVENT_MISS:
        return outcome(scene, actor, event);
    case EVENT_DEATH:
    case EVENT_REMOVE:
        return unless_others_follow(scene, event, leave(scene, actor, event->kind == EVENT_DEATH));
    case EVENT_SPAWN:
        acting_follow(scene, actor->spot);
        return acting_begin(scene, actor, ACT_APPEAR, APPEAR_TIME);
    case EVENT_UNIT_CHANGED:
        acting_update(scene, actor, event);
        return 0;
    case EVENT_RELOAD:
    case EVENT_STATUS_ADDED:
    case EVENT_PICKUP:
        return unless_others_follow(scene, event, NOTICE_PAUSE);
    case EVENT_SAY:
    case EVENT_ASK:
        acting_follow(scene, actor->spot);
        return 0;
    default:
        return 0;
    }
}
