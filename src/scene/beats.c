/** What each event does to the scene. */
#include "scene/state.h"

enum { CAMERA_PAUSE = 500 };

static bool arrive(Scene *scene, const Event *event, FloorId floor, Fault *fault)
{
    ShownUnit shown = {
        .type = (const UnitType *)event->def,
        .team = event->team,
        .label = event->text,
        .costume = scene_costume((const UnitType *)event->def, event->team),
        .floor = floor,
        .facing = event->facing,
        .hp = event->hp,
        .max_hp = event->max_hp,
        .airborne = event->airborne,
        .present = true,
    };
    return scene_set_actor(scene, event->unit, shown, fault);
}

static void remove_pickup(Scene *scene, FloorId floor)
{
    for (size_t i = 0; i < scene->pickups.count; i++) {
        if (scene->pickups.items[i].floor == floor) {
            scene->pickups.items[i] = scene->pickups.items[--scene->pickups.count];
            return;
        }
    }
}

bool beat_put_pickup(Scene *scene, const Def *kind, FloorId floor, Fault *fault)
{
    remove_pickup(scene, floor);
    return !kind || floor == NO_FLOOR || VEC_PUSH(&scene->pickups, (Pickup){kind, floor}) ||
           fault_out_of_memory(fault);
}

bool beat_change_map(Scene *scene, const Event *event, Fault *fault)
{
    if (!stage_change(&scene->stage, event->floor, event->ground, event->text, fault)) {
        return false;
    }
    for (size_t i = 0; i < scene->actors.count; i++) {
        if (scene->actors.items[i].shown.present) {
            actor_settle(&scene->actors.items[i], &scene->stage);
        }
    }
    return true;
}

bool beat_start(Scene *scene, const Event *event, int *wait, Fault *fault)
{
    if (roaming_play(scene, event, wait)) {
        return true;
    }
    if (event->kind == EVENT_LEVEL_START) {
        const Level *level = (const Level *)event->def;
        veil_open(scene, level);
        return scene_set_stage(scene, level->board->look, level, fault);
    }
    if (!scene->stage.grid) {
        return fault_set(fault, "events were played before any level was shown");
    }
    if (event->kind == EVENT_MEMORY_CHECKED) {
        return event->team != scene->veil.team || recall_show(scene, FACTS_OF(event->facts), fault);
    }
    if (recall_misses(scene, event)) {
        return true;
    }
    if (!lighting_play(scene, event)) {
        return fault_out_of_memory(fault);
    }
    if (event_is_of_sight(event->kind)) {
        *wait = veil_play(scene, event);
        return true;
    }
    if (event->kind == EVENT_CUE) {
        return true;
    }
    if (event->body) {
        return body_play(scene, event, wait, fault);
    }
    FloorId floor = stage_floor_at(&scene->stage, event->place);
    switch (event->kind) {
    case EVENT_SPAWN:
    case EVENT_PRESENT:
        if (!arrive(scene, event, floor, fault)) {
            return false;
        }
        break;
    case EVENT_PICKUP:
        remove_pickup(scene, stage_floor_at(&scene->stage, event->to));
        break;
    case EVENT_PICKUP_PLACED:
        return beat_put_pickup(scene, event->def, floor, fault);
    case EVENT_PICKUP_REMOVED:
        remove_pickup(scene, floor);
        break;
    case EVENT_MAP_CHANGED:
        return beat_change_map(scene, event, fault);
    case EVENT_PLATFORM_PRESENT:
        return platform_show(scene, event->fixture, event->place, fault);
    case EVENT_PLATFORM_MOVED:
        return platform_play(scene, event, wait, fault);
    case EVENT_CAMERA:
        scene_centre_on(scene, floor, true);
        *wait = CAMERA_PAUSE;
        break;
    case EVENT_BATTLE_END:
        for (size_t i = 0; i < scene->actors.count; i++) {
            scene->actors.items[i].has_turn = false;
        }
        scene->active = NO_UNIT;
        break;
    default:
        *wait += event_is_of_door(event->kind) ? door_play(scene, event) : havoc_start(scene, event);
        break;
    }
    Actor *actor = scene_actor(scene, event->unit);
    if (actor && floor != NO_FLOOR && actor->hidden) {
        veil_track(scene, actor, event, floor);
    } else if (actor && floor != NO_FLOOR) {
        *wait += acting_start(scene, actor, event, floor);
    }
    return true;
}
