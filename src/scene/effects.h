/**
 * Particles, floating text, flashes, shakes and fades. Each keeps only how and when it began, and its look
 * follows from the time. `delay` is from the start of the event that is being played.
 */
#pragma once

#include "art/particles.h"
#include "scene/actor.h"

enum { MOST_BURSTS = 96, MOST_FLOATS = 48, MOST_FLASHES = 32, LONGEST_FLOAT = 200 };

typedef struct Missile {
    Costume costume;
    Spot from, to;
    float arc; /**< In steps over the straight line. */
    Time start, end;
} Missile;

Spot missile_spot(const Missile *missile, float share);

/** What an effect shows on. */
typedef struct Site {
    Spot spot;
    int height; /**< In pixels, of whoever stands there. */
} Site;

typedef struct Burst {
    const ParticleKind *kind; /**< NULL shows nothing. */
    Site site;
    int count;      /**< 0 for the kind's own. */
    Color color;    /**< Transparent for the kind's own. */
    float reach;    /**< Pixels added to the kind's radius. */
    Missile source; /**< If it has an end, they are born along its way. */
    Time start, end;
    int seed;
} Burst;

typedef struct FloatingText {
    Site site;
    Time start;
    Color color;
    int row; /**< How many are below it. */
    bool large;
    char text[LONGEST_FLOAT];
} FloatingText;

/** Something that dies away. */
typedef struct Swell {
    Time start;
    int duration;
    int strength;
    Color color;
    int unit;
} Swell;

typedef struct Fade {
    Time start;
    int duration;
    float from, to;
    Color color;
    Time lifts_at; /**< When it starts to clear by itself, or 0. */
} Fade;

/** The counts are of all that there have been, and the newest replaces the oldest. */
typedef struct Effects {
    Burst bursts[MOST_BURSTS];
    FloatingText floats[MOST_FLOATS];
    Swell flashes[MOST_FLASHES];
    size_t burst_count, float_count, flash_count;
    Swell glare, shake;
    Fade fade;
    Comfort comfort;
} Effects;

void effects_clear(Effects *effects);

/** Shows what an event calls for, once its beat has started and asked for `wait`. Returns the new wait. */
int effects_play(Scene *scene, const Event *event, int wait);

/** The part of that for EVENT_CUE. */
int effects_play_cue(Scene *scene, const Event *event);

/** False where fog or a roof hides the unit, or without one the place. */
bool effects_find_site(const Scene *scene, int unit, Place place, Site *site);

void effects_burst(Scene *scene, Burst burst, int delay);

/** With a NULL trail, the missile leaves the kind named after its model, if there is one. */
void effects_trail(Scene *scene, const Missile *missile, const ParticleKind *trail);

void effects_float(Scene *scene, Site site, const char *text, Color color, bool large);

/** With NO_UNIT, of the whole view. */
void effects_flash(Scene *scene, int unit, Color color, int percent, int duration);

void effects_shake(Scene *scene, int pixels, int duration);

/** `to` is how much of the view it ends up covering. */
void effects_fade(Scene *scene, float to, Color color, int duration);

/** Uncovers the view, when there is nothing more to play. */
void effects_finish(Scene *scene);

/* For a picture */

Pixel effects_view_offset(const Scene *scene);

/** A unit's sprite, lit by any flash that is on it. NULL stays NULL. */
const Sprite *effects_light_sprite(Scene *scene, int unit, const Sprite *sprite);

void effects_draw_particles(Scene *scene);
void effects_draw_numbers(Scene *scene);
void effects_draw_cover(Scene *scene);

static inline Color color_of_hex(uint32_t hex)
{
    return (Color){hex >> 16 & 255, hex >> 8 & 255, hex & 255, 255};
}

static inline size_t ring_count(size_t ever, size_t most)
{
    return ever < most ? ever : most;
}
