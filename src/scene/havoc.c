/** Shots, blasts and damage to the map. */
#include "scene/state.h"

#include <math.h>
#include <stdio.h>

/** In milliseconds. */
enum { BLAST_PAUSE = 260, WRECK_PAUSE = 120 };

enum { BLAST_RAYS = 8 };

/** In steps: where a shot meets a wall or a prop. */
#define STRIKE_HEIGHT 1.5F

static const Color FIRE = {255, 160, 60, 255};
static const Color DUST = {205, 195, 175, 255};

static Spot spot_struck(const Scene *scene, const Event *event, Place place)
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
    Spot to = struck ? actor_chest(struck) : spot_struck(scene, event, event->to);
    float distance = hypotf(to.x - from.x, to.y - from.y);
    bool lobbed = ability->needs == NEEDS_NO_LINE;
    FloorId landing = stage_floor_at(&scene->stage, event->to);
    int flight = (int)fminf(lobbed ? 400 + 60 * distance : 60 + 25 * distance, 900);
    scene->missile = (Missile){
        .costume = {ability->missile ? ability->missile : "bullet", shooter->shown.costume.team, 1},
        .from = from,
        .to = to,
        .arc =
            lobbed && landing != NO_FLOOR ? arc_bulge(scene->stage.grid, shooter->shown.floor, landing) : 0,
        .start = scene->playback.resume_at,
        .end = scene->playback.resume_at + flight,
    };
    return flight;
}

static int burst(Scene *scene, const Event *event)
{
    Spot middle = spot_struck(scene, event, event->to);
    if (!veil_shows_spot(scene, middle)) {
        return 0;
    }
    scene_flourish(scene, middle, 0, FIRE);
    for (int ray = 0; event->amount && ray < BLAST_RAYS; ray++) {
        float angle = 6.2832F * (float)ray / BLAST_RAYS;
        float reach = (float)event->amount * (ray % 2 ? 0.6F : 1);
        scene_flourish(
            scene, (Spot){middle.x + reach * cosf(angle), middle.y + reach * sinf(angle), middle.z}, 0, FIRE);
    }
    return BLAST_PAUSE;
}

int havoc_start(Scene *scene, const Event *event)
{
    bool wrecks = event->kind == EVENT_DAMAGE || event->kind == EVENT_DESTROY;
    if (wrecks && !veil_shows_spot(scene, spot_struck(scene, event, event->place))) {
        return 0;
    }
    switch (event->kind) {
    case EVENT_SHOT:
        return shoot(scene, event);
    case EVENT_BLAST:
        return burst(scene, event);
    case EVENT_DAMAGE: {
        Flourish *number = scene_flourish(scene, spot_struck(scene, event, event->place), 0, DUST);
        snprintf(number->text, sizeof number->text, "-%d", event->amount);
        return 0;
    }
    case EVENT_DESTROY:
        return WRECK_PAUSE;
    default:
        return 0;
    }
}
