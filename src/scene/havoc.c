/** Shots, blasts and damage to the map. */
#include "scene/state.h"

#include <math.h>

/** In milliseconds. */
enum { BLAST_PAUSE = 260, WRECK_PAUSE = 120 };

/** In steps: where a shot meets a wall or a prop. */
#define STRIKE_HEIGHT 1.5F

Spot havoc_spot(const Scene *scene, const Event *event, Place place)
{
    FloorId floor = stage_floor_at(&scene->stage, place);
    bool stands = event->on_side || (floor != NO_FLOOR && scene->stage.grid->floors[floor].solid);
    float aside = event->on_side ? 0.5F : 0;
    return (Spot){(float)place.x + aside * (float)side_dx(event->side),
                  (float)place.y + aside * (float)side_dy(event->side),
                  (float)place.z + (stands ? STRIKE_HEIGHT : 0)};
}

static int shoot(Scene *scene, const Event *event)
{
    const Ability *ability = (const Ability *)event->def;
    const Actor *shooter = scene_seen_actor(scene, event->unit);
    const Actor *struck = scene_seen_actor(scene, event->other);
    if (!shooter) {
        return 0;
    }
    Spot from = actor_chest(shooter);
    Spot to = struck ? actor_chest(struck) : havoc_spot(scene, event, event->to);
    float distance = hypotf(to.x - from.x, to.y - from.y);
    bool lobbed = ability->needs == NEEDS_NO_LINE;
    FloorId landing = stage_floor_at(&scene->stage, event->to);
    int flight = (int)fminf(lobbed ? 400 + 60 * distance : 60 + 25 * distance, 900);
    scene->missile = (Missile){
        .costume = {.model = ability->missile ? ability->missile : "bullet",
                    .team = shooter->shown.costume.team,
                    .scale = 1},
        .from = from,
        .to = to,
        .arc =
            lobbed && landing != NO_FLOOR ? arc_bulge(scene->stage.grid, shooter->shown.floor, landing) : 0,
        .start = scene->playback.resume_at,
        .end = scene->playback.resume_at + flight,
    };
    effects_trail(scene, &scene->missile, NULL);
    return flight;
}

int havoc_start(Scene *scene, const Event *event)
{
    switch (event->kind) {
    case EVENT_SHOT:
        return shoot(scene, event);
    case EVENT_BLAST:
        return veil_shows_spot(scene, havoc_spot(scene, event, event->to)) ? BLAST_PAUSE : 0;
    case EVENT_DESTROY:
        return veil_shows_spot(scene, havoc_spot(scene, event, event->place)) ? WRECK_PAUSE : 0;
    default:
        return 0;
    }
}
