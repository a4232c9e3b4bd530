/** Fog of war as it is shown: which floors and units one team sees, as far as playback has come. */
#pragma once

#include "battle/fog.h"
#include "scene/actor.h"

/** A zeroed one hides nothing. */
typedef struct Veil {
    const Level *level;
    const Team *team;  /**< NULL where nothing is hidden. */
    VEC(uint8_t) seen; /**< A Seen for each floor. */
    VEC(bool) known;   /**< By unit, for those that are yet to be shown. */
} Veil;

/* Those that take a Fault fail only when memory has run out. */

/** Copies what the scene's viewer knows of a battle. */
bool veil_copy(Veil *veil, const Battle *battle, const Team *team, Fault *fault);
void veil_free(Veil *veil);

/** If a level's start is queued, works out from how the battle ended up what was known as it began. */
bool veil_prepare_opening(Scene *scene, const Battle *battle, Fault *fault);

/** For a level that starts in playback. */
void veil_open(Scene *scene, const Level *level);

/** Gives a queued event its own copy of Event.floors or Event.facts. */
bool veil_keep_news(Arena *arena, Event *event);

/** SEEN_NOW without fog, and SEEN_NEVER for NO_FLOOR under it. */
Seen veil_at(const Scene *scene, FloorId floor);

/** As stage_top, but level where the floor is unseen, or a mark on it would give away a rock. */
Spot veil_top(const Scene *scene, FloorId floor);

/** Whether the floor at a spot is in sight. */
bool veil_shows_spot(const Scene *scene, Spot spot);

bool veil_hides_newcomer(const Veil *veil, int unit, const Team *team);

/** Fades out a unit that the event would take out of sight, so that where it goes is not shown. Returns how
 * long that takes, or 0 for any other event. */
int veil_fade_before(Scene *scene, const Event *event);

/** Plays an event about who sees what, and returns the time to wait. */
int veil_play(Scene *scene, const Event *event);

/** Keeps up with a hidden unit, which takes no time. */
void veil_track(Scene *scene, Actor *actor, const Event *event, FloorId floor);
