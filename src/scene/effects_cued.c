/** The effects that scripts ask for. */
#include "scene/state.h"

#include "scene/looks.h"

#include <math.h>

/** In milliseconds. */
enum { FLASH_TIME = 200, SHAKE_TIME = 300, LONGEST_FLIGHT = 900 };

/** In percent. The whole view is never quite blanked. */
enum { UNIT_FLASH = 100, VIEW_FLASH = 70 };

/** In steps: how high over a bare floor a projectile starts or ends. */
#define FLOOR_CLEARANCE 1.0F

static Color color_or(const Event *event, Color usual)
{
    return event->cue.color == NO_COLOR ? usual : color_of_hex(event->cue.color);
}

static int time_or(const Event *event, int usual)
{
    return event->cue.time ? event->cue.time : usual;
}

static const ParticleKind *kind_of(const Event *event)
{
    return event->def ? &((const ParticlesDef *)event->def)->kind : NULL;
}

static Spot end_of_flight(const Scene *scene, int unit, Place place)
{
    const Actor *actor = scene_seen_actor(scene, unit);
    return actor ? actor_chest(actor)
                 : (Spot){(float)place.x, (float)place.y, (float)place.z + FLOOR_CLEARANCE};
}

static int launch(Scene *scene, const Event *event)
{
    Spot from = end_of_flight(scene, event->unit, event->place);
    Spot to = end_of_flight(scene, event->other, event->to);
    if (!veil_shows_spot(scene, from) && !veil_shows_spot(scene, to)) {
        return 0;
    }
    int flight = time_or(event, (int)fminf(140 + 60 * hypotf(to.x - from.x, to.y - from.y), LONGEST_FLIGHT));
    Time now = scene->playback.resume_at;
    Costume costume = {event->text, event->team ? color_of_hex(event->team->color) : NO_TINT, 1, BUILD_FIGURE,
                       0};
    scene->missile = (Missile){costume, from, to, (float)event->amount, now, now + flight};
    effects_trail(scene, &scene->missile, kind_of(event));
    return flight;
}

static void show_at(Scene *scene, const Event *event, Site site)
{
    if (event->cue.kind == CUE_PARTICLES) {
        effects_burst(scene,
                      (Burst){.kind = kind_of(event),
                              .site = site,
                              .count = event->amount,
                              .color = color_or(event, (Color){0})},
                      0);
    } else if (event->cue.kind == CUE_FLOAT) {
        effects_float(scene, site, event->text, color_or(event, NO_TINT), false);
    } else if (event->cue.kind == CUE_FLASH) {
        effects_flash(scene, event->unit, color_or(event, NO_TINT),
                      event->unit == NO_UNIT ? VIEW_FLASH : UNIT_FLASH, time_or(event, FLASH_TIME));
    } else if (event->cue.kind == CUE_SHAKE) {
        effects_shake(scene, event->amount, time_or(event, SHAKE_TIME));
    }
}

int effects_play_cue(Scene *scene, const Event *event)
{
    Site site = {0};
    switch (event->cue.kind) {
    case CUE_PROJECTILE:
        return launch(scene, event);
    case CUE_FADE_OUT:
        effects_fade(scene, 1, color_or(event, CURTAIN_COLOR), time_or(event, FADE_TIME));
        return time_or(event, FADE_TIME);
    case CUE_FADE_IN:
        effects_fade(scene, 0, scene->effects.fade.color, time_or(event, FADE_TIME));
        return time_or(event, FADE_TIME);
    case CUE_PAUSE:
        return event->cue.time;
    default:
        if (!place_is_set(event->place) || effects_find_site(scene, event->unit, event->place, &site)) {
            show_at(scene, event, site);
        }
        return 0;
    }
}
