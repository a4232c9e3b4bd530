/** Where a sprite sheet differs from a model in the scene: it has timings of its own, and follows equipment.
 */
#pragma once

#include "scene/actor.h"

/**
 * A model's or a sheet's picture for a bearing, of which a thing that is no unit needs only the heading,
 * pose, frame and clock. A sheet that lacks a pose of motion hops instead, by `bob`. NULL fails the frame.
 */
const Sprite *sheets_sprite(Scene *scene, Costume costume, Bearing *bearing);

/** How long a pose takes, and when its blow lands. */
typedef struct Timing {
    int duration, strike;
} Timing;

/** The usual one, unless the actor is drawn by a sheet that has the pose or a stand-in of the same kind. */
Timing sheets_timing(const Scene *scene, const Actor *actor, Pose pose, Timing usual);

/** Puts on and takes off what an event says. */
void sheets_dress(Scene *scene, const Event *event);

/** Gives a queued event its own copy of `worn`. False when memory has run out. */
bool sheets_keep_news(Arena *arena, Event *event);
