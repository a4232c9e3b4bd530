/** A particle's dice are its burst's seed and its own number, so nothing is stored for it or stepped. */
#include "scene/gather.h"

#include "art/paint.h"
#include "base/numbers.h"
#include "scene/specks.h"

#include <math.h>
#include <stdio.h>

enum { ROLL_RANGE = 1024, STREAK_DOTS = 4, STREAK_GAP = 9 };

typedef enum Roll { ROLL_BIRTH, ROLL_LIFE, ROLL_SIZE, ROLL_ANGLE, ROLL_PLACE, ROLL_SPEED, ROLL_RISE } Roll;

typedef struct Particle {
    const Burst *burst;
    int number;
    Pixel origin;
    float zoom;
    float squash; /**< How much shorter the ground looks away from the viewer. */
} Particle;

Spot missile_spot(const Missile *missile, float share)
{
    Spot spot = spot_between(missile->from, missile->to, share);
    spot.z += missile->arc * 4 * share * (1 - share);
    return spot;
}

static int birth_time(const Burst *burst)
{
    return burst->source.end ? (int)(burst->source.end - burst->source.start) : burst->kind->over;
}

void effects_burst(Scene *scene, Burst burst, int delay)
{
    Effects *effects = &scene->effects;
    if (!burst.kind) {
        return;
    }
    burst.count = int_min(burst.count ? burst.count : burst.kind->count, MOST_PARTICLES);
    burst.start = scene->playback.resume_at + delay;
    burst.end = burst.start + birth_time(&burst) + burst.kind->life.most;
    burst.seed = (int)(effects->burst_count % ROLL_RANGE);
    effects->bursts[effects->burst_count++ % MOST_BURSTS] = burst;
    scene_move_until(scene, burst.end);
}

static const ParticleKind *kind_named_after(const Scene *scene, const char *model, const char *ending)
{
    char name[LONGEST_FLOAT];
    (void)snprintf(name, sizeof name, "%s_%s", model, ending);
    return art_particles(scene->art, name);
}

void effects_trail(Scene *scene, const Missile *missile, const ParticleKind *trail)
{
    const char *model = missile->costume.model;
    Time now = scene->playback.resume_at;
    effects_burst(
        scene, (Burst){.kind = trail ? trail : kind_named_after(scene, model, "trail"), .source = *missile},
        (int)(missile->start - now));
    if (veil_shows_spot(scene, missile->to)) {
        effects_burst(scene,
                      (Burst){.kind = kind_named_after(scene, model, "impact"), .site.spot = missile->to},
                      (int)(missile->end - now));
    }
}

/** From 0 up to 1. */
static float roll(const Particle *particle, Roll what)
{
    return (float)noise(particle->number, (int)what, particle->burst->seed, ROLL_RANGE) / ROLL_RANGE;
}

static float roll_in(const Particle *particle, Roll what, Spread spread)
{
    return (float)spread.least + (float)(spread.most - spread.least) * roll(particle, what);
}

/** When one that lands has come down from a height, in seconds. Drag is left out of its fall. */
static float landing_time(const ParticleKind *kind, float height, float rise)
{
    float gravity = (float)kind->gravity;
    return kind->lands && gravity > 0 ? (rise + sqrtf(rise * rise + 2 * gravity * height)) / gravity
                                      : INFINITY;
}

/** How far a particle has come, in pixels: over the ground, and up from it. */
typedef struct Drift {
    float right, down, up;
} Drift;

static Drift drift_at(const Particle *particle, float age)
{
    const Burst *burst = particle->burst;
    const ParticleKind *kind = burst->kind;
    float height = (float)(burst->site.height * kind->height) / 100 / particle->zoom;
    float rise = roll_in(particle, ROLL_RISE, kind->rise);
    float time = fminf(age / 1000, landing_time(kind, height, rise));
    float coasted = kind->drag ? (1 - expf(-(float)kind->drag * time)) / (float)kind->drag : time;
    float out = ((float)kind->radius + burst->reach / particle->zoom) * sqrtf(roll(particle, ROLL_PLACE)) +
                roll_in(particle, ROLL_SPEED, kind->speed) * coasted;
    // Steps of the golden angle leave no side bare, however few there are.
    float angle = 2.4F * (float)(particle->number + burst->seed) + roll(particle, ROLL_ANGLE) +
                  (float)kind->swirl * time * (float)M_PI / 180;
    float up = height + rise * (kind->lands ? time : coasted) - (float)kind->gravity * time * time / 2;
    return (Drift){particle->zoom * out * cosf(angle), particle->zoom * out * sinf(angle) * particle->squash,
                   particle->zoom * up};
}

static Pixel pixel_after(const Particle *particle, Drift drift)
{
    return (Pixel){particle->origin.x + (int)lroundf(drift.right),
                   particle->origin.y + (int)lroundf(drift.down - drift.up)};
}

/** It counts as no lower than where it began, or the water there, so that the ground never cuts it off. */
static Speck speck_after(const Scene *scene, Spot origin, Drift drift)
{
    const Projection *projection = &scene->stage.projection;
    Spot away = unproject(projection, drift.right, drift.down, 0);
    float z = origin.z + projection_steps(projection, (int)drift.up);
    origin.z = water_surface(scene->stage.grid, origin, (int)lroundf(origin.z));
    return (Speck){{origin.x + away.x, origin.y + away.y, fmaxf(z, origin.z)}, origin, 0};
}

static void fill_centred(Frame *frame, Pixel centre, int width, int height, Color color)
{
    frame_fill(frame, (Rect){centre.x - width / 2, centre.y - height / 2, width, height}, color);
}

static int disc_inset(int size, int row)
{
    float radius = (float)size / 2;
    float off = (float)row + 0.5F - radius;
    return (int)lroundf(radius - sqrtf(radius * radius - off * off) + 0.15F);
}

/** In bands that do not overlap, since it may be transparent. */
static void draw_disc(Frame *frame, Pixel centre, int size, Color color)
{
    for (int row = 0, rows = 1; row < size; row += rows) {
        int inset = disc_inset(size, row);
        for (rows = 1; row + rows < size && disc_inset(size, row + rows) == inset;) {
            rows++;
        }
        frame_fill(frame,
                   (Rect){centre.x - size / 2 + inset, centre.y - size / 2 + row, size - 2 * inset, rows},
                   color);
    }
}

static void draw_cross(Frame *frame, Pixel centre, int size, int thickness, Color color)
{
    int length = thickness + (size - thickness + 1) / 2 * 2;
    fill_centred(frame, centre, length, thickness, color);
    fill_centred(frame, centre, thickness, length, color);
}

static void draw_shape(Frame *frame, const Particle *particle, Pixel at, float age, int size, Color color)
{
    switch (particle->burst->kind->shape) {
    case PARTICLE_PUFF:
        draw_disc(frame, at, size, color);
        break;
    case PARTICLE_STAR:
        draw_cross(frame, at, size, 1, color);
        fill_centred(frame, at, size / 6 * 2 + 1, size / 6 * 2 + 1, color);
        break;
    case PARTICLE_PLUS:
        draw_cross(frame, at, size, (size + 2) / 3, color);
        break;
    case PARTICLE_STREAK:
        for (int dot = 1; dot <= STREAK_DOTS; dot++) {
            Pixel behind =
                pixel_after(particle, drift_at(particle, fmaxf(0, age - (float)(dot * STREAK_GAP))));
            fill_centred(frame, behind, (size + 1) / 2, (size + 1) / 2, color);
        }
        fill_centred(frame, at, size, size, color);
        break;
    default:
        fill_centred(frame, at, size, size, color);
        break;
    }
}

/** False for one that does not show now. */
static bool draw_particle(Scene *scene, Particle particle, Speck *speck)
{
    const Burst *burst = particle.burst;
    const ParticleKind *kind = burst->kind;
    float turn = ((float)particle.number + roll(&particle, ROLL_BIRTH)) / (float)burst->count;
    float age = (float)(scene->now - burst->start) - turn * (float)birth_time(burst);
    float share = age / roll_in(&particle, ROLL_LIFE, kind->life);
    Spot spot = burst->source.end ? missile_spot(&burst->source, turn) : burst->site.spot;
    if (share < 0 || share >= 1 || (burst->source.end && !veil_shows_spot(scene, spot))) {
        return false;
    }
    particle.origin = project(&scene->stage.projection, spot);
    Color color = burst->color.a ? color_mixed(NO_TINT, burst->color, int_min(100, 40 + (int)(200 * share)))
                                 : color_of_hex(kind->colors[(int)(share * (float)kind->color_count)]);
    color.a = kind->fades ? (uint8_t)(255 * fminf(1, 1.8F * (1 - share))) : 255;
    float size =
        roll_in(&particle, ROLL_SIZE, kind->size) * (1 + share * (float)(kind->end_size - 100) / 100);
    Drift drift = drift_at(&particle, age);
    *speck = speck_after(scene, spot, drift);
    if (speck_is_caught(scene, speck)) {
        return false;
    }
    draw_shape(&scene->frame, &particle, pixel_after(&particle, drift), age,
               int_max(1, (int)lroundf(size * particle.zoom)), color);
    speck->end = scene->frame.list.count;
    return true;
}

static void draw_burst(Scene *scene, Particle particle)
{
    Speck specks[MOST_PARTICLES];
    int count = 0;
    size_t first = scene->frame.list.count;
    for (particle.number = 0; particle.number < particle.burst->count; particle.number++) {
        count += draw_particle(scene, particle, &specks[count]);
    }
    specks_hide(scene, first, specks, count);
}

void effects_draw_particles(Scene *scene)
{
    const Effects *effects = &scene->effects;
    Projection lens = lens_for_figures(&scene->stage.projection);
    Rect tile = projection_tile(&scene->stage.projection);
    Particle particle = {.zoom = projection_zoom(&lens), .squash = (float)tile.height / (float)tile.width};
    for (size_t age = ring_count(effects->burst_count, MOST_BURSTS); age > 0; age--) {
        particle.burst = &effects->bursts[(effects->burst_count - age) % MOST_BURSTS];
        if (scene->now < particle.burst->end) {
            draw_burst(scene, particle);
        }
    }
}
