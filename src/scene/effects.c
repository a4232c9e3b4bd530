/** Flashes, shakes and fades. */
#include "scene/state.h"

#include <math.h>

/** A flashed sprite is kept for each strength, so there are few. */
enum { FLASH_STEP = 25 };

enum { SHAKE_BEAT = 34 };

void scene_set_comfort(Scene *scene, Comfort comfort)
{
    scene->effects.comfort = comfort;
}

void effects_clear(Effects *effects)
{
    effects->burst_count = effects->float_count = effects->flash_count = 0;
    effects->glare = effects->shake = (Swell){0};
    effects->fade = (Fade){0};
}

bool effects_find_site(const Scene *scene, int unit, Place place, Site *site)
{
    if (unit != NO_UNIT) {
        const Actor *actor = scene_seen_actor(scene, unit);
        *site = actor ? (Site){actor->spot, actor->height} : (Site){0};
        return actor && !cutaway_hides(scene, actor->shown.floor);
    }
    FloorId floor = stage_floor_at(&scene->stage, place);
    *site = (Site){{(float)place.x, (float)place.y, (float)place.z}, 0};
    return veil_at(scene, floor) == SEEN_NOW && (floor == NO_FLOOR || !cutaway_hides(scene, floor));
}

static Swell swell_begin(Scene *scene, int strength, int duration)
{
    scene_move_until(scene, scene->playback.resume_at + duration);
    return (Swell){.start = scene->playback.resume_at, .duration = duration, .strength = strength};
}

static float swell_at(const Swell *swell, Time now)
{
    Time left = swell->start + swell->duration - now;
    return now < swell->start || left <= 0 ? 0 : (float)(swell->strength * left) / (float)swell->duration;
}

void effects_flash(Scene *scene, int unit, Color color, int percent, int duration)
{
    Effects *effects = &scene->effects;
    Swell *flash =
        unit == NO_UNIT ? &effects->glare : &effects->flashes[effects->flash_count++ % MOST_FLASHES];
    *flash = swell_begin(scene, percent, duration);
    flash->color = color;
    flash->unit = unit;
}

const Sprite *effects_light_sprite(Scene *scene, int unit, const Sprite *sprite)
{
    const Effects *effects = &scene->effects;
    size_t count =
        sprite && !effects->comfort.no_flashes ? ring_count(effects->flash_count, MOST_FLASHES) : 0;
    for (size_t age = 1; age <= count; age++) {
        const Swell *flash = &effects->flashes[(effects->flash_count - age) % MOST_FLASHES];
        int steps = flash->unit == unit ? (int)ceilf(swell_at(flash, scene->now) / FLASH_STEP) : 0;
        if (steps) {
            return art_flashed(scene->art, sprite, flash->color, steps * FLASH_STEP, scene->frame.fault);
        }
    }
    return sprite;
}

void effects_shake(Scene *scene, int pixels, int duration)
{
    if ((float)pixels >= swell_at(&scene->effects.shake, scene->playback.resume_at)) {
        scene->effects.shake = swell_begin(scene, pixels, duration);
    }
}

Pixel effects_view_offset(const Scene *scene)
{
    const Swell *shake = &scene->effects.shake;
    float reach = scene->effects.comfort.no_shake ? 0 : swell_at(shake, scene->now);
    // Nearly a half turn at each beat, so that it swings to and fro but never along one line.
    Time beat = (scene->now - shake->start) / SHAKE_BEAT;
    float angle = 2.7F * (float)beat;
    return (Pixel){(int)lroundf(reach * cosf(angle)), (int)lroundf(reach * 0.6F * sinf(angle))};
}

static float fade_at(const Fade *fade, Time now)
{
    float share = now < fade->start + fade->duration ? (float)(now - fade->start) / (float)fade->duration : 1;
    float lifted = fade->lifts_at ? fminf(fmaxf((float)(now - fade->lifts_at) / FADE_TIME, 0), 1) : 0;
    return (fade->from + (fade->to - fade->from) * fmaxf(share, 0)) * (1 - lifted);
}

void effects_fade(Scene *scene, float to, Color color, int duration)
{
    Time start = scene->playback.resume_at;
    scene->effects.fade = (Fade){start, duration, fade_at(&scene->effects.fade, start), to, color, 0};
    scene_move_until(scene, start + duration);
}

void effects_finish(Scene *scene)
{
    Fade *fade = &scene->effects.fade;
    if (fade->to > 0 && !fade->lifts_at) {
        fade->lifts_at = scene->playback.resume_at;
        scene_move_until(scene, fade->lifts_at + FADE_TIME);
    }
}

static void cover_view(Frame *frame, Color color, float share)
{
    color.a = (uint8_t)(255 * share);
    if (color.a) {
        frame_fill(frame, frame->view, color);
    }
}

void effects_draw_cover(Scene *scene)
{
    const Effects *effects = &scene->effects;
    if (!effects->comfort.no_flashes) {
        cover_view(&scene->frame, effects->glare.color, swell_at(&effects->glare, scene->now) / 100);
    }
    cover_view(&scene->frame, effects->fade.color, fade_at(&effects->fade, scene->now));
}
