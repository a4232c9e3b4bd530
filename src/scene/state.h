/** The inside of a Scene, shared by the files that play it and draw it. */
#pragma once

#include "scene/actor.h"
#include "scene/bodies.h"
#include "scene/camera.h"
#include "scene/cutaway.h"
#include "scene/effects.h"
#include "scene/fixtures.h"
#include "scene/frame.h"
#include "scene/lighting.h"
#include "scene/recall.h"
#include "scene/sheets.h"
#include "scene/stencils.h"
#include "scene/veil.h"

enum { FADE_TIME = 300 };

#define CURTAIN_COLOR ((Color){12, 12, 24, 255})

typedef struct Marks {
    uint16_t *by_floor; /**< A bit for each Mark. */
    VEC(FloorId) floors[MARK_COUNT];
    VEC(PathNode) path;
    int path_unit;
    FloorId cover_floor;
    int cover[SIDE_COUNT];
    VEC(Sign) signs;
} Marks;

typedef enum Curtain { CURTAIN_OPEN, CURTAIN_CLOSING, CURTAIN_SHUT, CURTAIN_OPENING } Curtain;

typedef struct Playback {
    VEC(Event) queue;
    size_t next;
    Arena text;
    Time resume_at; /**< When the next event starts; while one is starting, its own time. */
    bool holding;   /**< At the event before `next`. */
    bool scrolled;  /**< The player has taken the camera. */
    Curtain curtain;
    Time curtain_moved;
    SceneListener listener;
} Playback;

struct Scene {
    Art *art;
    const Level *level;
    Stage stage;
    VEC(Actor) actors; /**< By unit. */
    Arena labels;
    int active;
    VEC(Pickup) pickups;
    ShownBodies bodies;
    ShownFixtures fixtures;
    Marks marks;
    Effects effects;
    Missile missile;
    Playback playback;
    Camera camera;
    Cutaway cutaway;
    const Team *viewer;
    Veil veil;
    Veil opening_veil; /**< For the level whose start is queued. */
    Lighting lighting;
    bool roaming;
    bool awaits_roaming; /**< The opening of a level that is explored is on show. */
    bool skyless;
    bool debugging;
    bool hides_bars;

    Time now;
    Time moving_until;
    Time drawn_at;
    Time next_sheet_frame; /**< When a sheet in the latest picture moves on. */
    bool changed;          /**< Since it was drawn. */

    Stencils *stencil_sets;
    const Stencils *stencils;
    Image numerals;
    Frame frame;
};

/** Whether there is fog or darkness. */
static inline bool scene_is_shaded(const Scene *scene)
{
    return scene->veil.team || scene->lighting.dark;
}

/** Shows a map as it was loaded, with nobody on it. `level` may be NULL. */
bool scene_set_stage(Scene *scene, const Map *map, const Level *level, Fault *fault);

/** Puts a unit in its slot, at rest. */
bool scene_set_actor(Scene *scene, int unit, ShownUnit shown, Fault *fault);

/** Sets its height from its costume. */
void actor_measure(Scene *scene, Actor *actor);

/** NULL for a unit that has not been shown. */
Actor *scene_actor(const Scene *scene, int unit);

/** NULL also for one that fog hides. */
Actor *scene_seen_actor(const Scene *scene, int unit);

/** Not with tiles of its own, or doors made of tiles: those are drawn from one side. `level` may be NULL. */
bool map_can_turn(const Map *map, const Level *level);

/** Aims the camera at the unit that it follows, once that has moved. */
void scene_keep_following(Scene *scene);

/** Drops every mark, and sets those of the level. */
bool marks_reset(Scene *scene, Fault *fault);
void marks_free(Marks *marks);

/** Keeps frames coming until a time. */
void scene_move_until(Scene *scene, Time end);

/** Drops what is queued and ends all that moves. */
void playback_stop(Scene *scene);

/** Changes the scene as the queue's latest event says, and gives the time until the next may start. */
bool beat_start(Scene *scene, const Event *event, int *wait, Fault *fault);

/** Plays an EVENT_MAP_CHANGED. */
bool beat_change_map(Scene *scene, const Event *event, Fault *fault);

/** Replaces what lies on a floor. `kind` is NULL for nothing. */
bool beat_put_pickup(Scene *scene, const Def *kind, FloorId floor, Fault *fault);

/** The part of beat_start for the unit that an event is about, on its floor. Returns the time to wait. */
int acting_start(Scene *scene, Actor *actor, const Event *event, FloorId floor);

/** The part of acting_start for a step, a take-off or a landing. */
int travel_start(Scene *scene, Actor *actor, const Event *step, FloorId floor);

/** The event so many after the one that is starting, of those that show; or NULL. */
const Event *acting_coming(const Scene *scene, size_t ahead);

/** Starts an act at the time of the event that is starting, and returns its duration. */
int acting_begin(Scene *scene, Actor *actor, ActKind kind, int duration);

/** Takes over all that any event says of its unit. */
void acting_update(const Scene *scene, Actor *actor, const Event *event);

/** Has the camera keep a spot in view, unless the player has taken it. */
void acting_follow(Scene *scene, Spot spot);

Spot actor_chest(const Actor *actor);

/** The part of beat_start for shots, blasts and damage to the map. Returns the time to wait. */
int havoc_start(Scene *scene, const Event *event);

/** Where such an event strikes a floor, or the wall or prop on it. */
Spot havoc_spot(const Scene *scene, const Event *event, Place place);

/** The part of scene_sync for exploring, once the actors are set. */
void roaming_sync(Scene *scene, const Battle *battle);

/** Whether a command's events can be shown while the party walks on. They are then queued as `roaming`. */
bool roaming_lets_pass(const Scene *scene, const Event *events, size_t count);

/** The first part of beat_start. True if nothing more is to be done about the event. */
bool roaming_play(Scene *scene, const Event *event, int *wait);

/** What is left of an event's wait if the party walks on. */
int roaming_wait(const Scene *scene, const Event *event, int wait);
