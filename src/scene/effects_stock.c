/** The effects that events bring with them. Their particles are those of scripts/sortie/particles.lua. */
#include "scene/state.h"

#include "art/paint.h"
#include "base/numbers.h"
#include "base/text.h"

#include <stdio.h>

/** A blow that takes this percentage of a unit's health is heavy, and so is its last. */
enum { HEAVY_BLOW = 40 };

/** In steps: the least drop that raises dust. */
enum { DUSTY_DROP = 2 };

static const Color WOUND = RGB(0xfff0b4);
static const Color DEEP_WOUND = RGB(0xffa850);
static const Color BALM = RGB(0x8cffa0);
static const Color NOTICE = RGB(0xcddcff);
static const Color GOLD = RGB(0xffd664);
static const Color RUBBLE = RGB(0xcdc3af);

static void spray(Scene *scene, const char *kind, Site site, int delay)
{
    effects_burst(scene, (Burst){.kind = art_particles(scene->art, kind), .site = site}, delay);
}

static void spray_on(Scene *scene, const char *kind, int unit, Place place, int delay)
{
    Site site;
    if (effects_find_site(scene, unit, place, &site)) {
        spray(scene, kind, site, delay);
    }
}

static void float_number(Scene *scene, Site site, char sign, int amount, Color color, bool large)
{
    char text[16];
    (void)snprintf(text, sizeof text, "%c%d", sign, abs(amount));
    effects_float(scene, site, amount ? text : "0", amount ? color : NOTICE, large);
}

static void wound(Scene *scene, const Event *event, Site site)
{
    bool heavy = event->hp <= 0 || (int64_t)event->amount * 100 >= (int64_t)event->max_hp * HEAVY_BLOW;
    float_number(scene, site, '-', event->amount, heavy ? DEEP_WOUND : WOUND, heavy);
    if (event->amount) {
        spray(scene, "sparks", site, 0);
        effects_flash(scene, event->unit, NO_TINT, 100, heavy ? 240 : 170);
        effects_shake(scene, heavy ? 4 : 2, heavy ? 280 : 140);
    }
}

static bool is_wet(const Scene *scene, Place place)
{
    FloorId floor = stage_floor_at(&scene->stage, place);
    return floor != NO_FLOOR && scene->stage.grid->floors[floor].depth > 0 &&
           !scene->stage.grid->floors[floor].deck;
}

/** What rises from the ground, or the water, where something comes down. */
static void touch_down(Scene *scene, Site site, Place place, int delay)
{
    site.spot.z = (float)place.z;
    spray(scene, is_wet(scene, place) ? "splash" : "dust", site, delay);
}

static void step(Scene *scene, const Event *event, Site site, int wait)
{
    bool wades_in = is_wet(scene, event->place) && !is_wet(scene, event->from);
    if (!event->airborne && (wades_in || event->pushed || event->from.z - event->place.z >= DUSTY_DROP)) {
        touch_down(scene, site, event->place, wait);
    }
}

/** `wait` is when the move that the event started is over, or its blow lands. */
static void play_on_unit(Scene *scene, const Event *event, Site site, int wait)
{
    switch (event->kind) {
    case EVENT_HURT:
        wound(scene, event, site);
        break;
    case EVENT_HEAL:
        float_number(scene, site, '+', event->amount, BALM, false);
        spray(scene, "heal", site, 0);
        effects_flash(scene, event->unit, BALM, 50, 400);
        break;
    case EVENT_MISS:
        // Translators: Floats over a unit that an attack has missed.
        effects_float(scene, site, TEXT("Miss"), NOTICE, false);
        break;
    case EVENT_STATUS_ADDED:
        effects_float(scene, site, event->def->label, NOTICE, false);
        spray(scene, "magic", site, 0);
        break;
    case EVENT_PICKUP:
        effects_float(scene, site, event->def->label, GOLD, false);
        spray(scene, "glitter", site, 0);
        break;
    case EVENT_RELOAD:
        // Translators: Floats over a unit that has filled its weapon.
        effects_float(scene, site, TEXT("Reloaded"), NOTICE, false);
        break;
    case EVENT_ENTER:
        step(scene, event, site, wait);
        break;
    case EVENT_TAKE_OFF:
    case EVENT_LAND:
    case EVENT_DEATH:
        touch_down(scene, site, event->place, event->kind == EVENT_LAND ? wait : wait / 2);
        break;
    case EVENT_FALL:
    case EVENT_BUMP:
        effects_shake(scene, event->airborne ? 0 : 3, 200);
        break;
    case EVENT_TELEPORT:
    case EVENT_DISPLACED:
        spray_on(scene, "magic", NO_UNIT, event->from, 0);
        spray(scene, "magic", site, wait / 2);
        break;
    case EVENT_SPAWN:
    case EVENT_CHARGE:
        spray(scene, "magic", site, 0);
        break;
    case EVENT_USE:
        if (((const Ability *)event->def)->motion == MOTION_CAST) {
            spray(scene, "magic", site, 0);
        }
        break;
    default:
        break;
    }
}

/** A wider blast has more of each. */
static void blast(Scene *scene, const Event *event, Site site)
{
    static const char *const KINDS[] = {"smoke", "debris", "fire", "sparks"};
    int radius = int_min(event->amount, 8);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Burst burst = {.kind = art_particles(scene->art, KINDS[i]), .site = site};
        burst.count = burst.kind ? burst.kind->count * (1 + radius) : 0;
        burst.reach = 0.5F * (float)(radius * scene->stage.tile.width);
        effects_burst(scene, burst, i ? 0 : 200);
    }
    effects_flash(scene, NO_UNIT, WOUND, 30, 160);
    effects_shake(scene, 5 + radius, 420);
}

static void play_on_map(Scene *scene, const Event *event)
{
    Site site;
    Place place = event->kind == EVENT_BLAST || event->kind == EVENT_SHOT ? event->to : event->place;
    if (!effects_find_site(scene, NO_UNIT, place, &site)) {
        return;
    }
    site.spot = havoc_spot(scene, event, place);
    if (event->kind == EVENT_BLAST) {
        blast(scene, event, site);
    } else if (event->kind == EVENT_SHOT) {
        spray(scene, is_wet(scene, place) ? "splash" : "dust", site,
              (int)(scene->missile.end - scene->playback.resume_at));
    } else if (event->kind == EVENT_DAMAGE) {
        float_number(scene, site, '-', event->amount, RUBBLE, false);
        spray(scene, "dust", site, 0);
    } else {
        spray(scene, "debris", site, 0);
        spray(scene, "smoke", site, 0);
        effects_shake(scene, 3, 220);
    }
}

int effects_play(Scene *scene, const Event *event, int wait)
{
    EventKind kind = event->kind;
    Site site;
    if (kind == EVENT_CUE) {
        return effects_play_cue(scene, event);
    }
    if (kind == EVENT_BLAST || kind == EVENT_DAMAGE || kind == EVENT_DESTROY ||
        (kind == EVENT_SHOT && event->other == NO_UNIT && wait)) {
        play_on_map(scene, event);
    } else if (event->unit != NO_UNIT && effects_find_site(scene, event->unit, event->place, &site)) {
        play_on_unit(scene, event, site, wait);
    }
    return wait;
}
