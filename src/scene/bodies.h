/** Bodies as they are shown, and the dotted flight of a throw that is being aimed. */
#pragma once

#include "scene/actor.h"

typedef struct ShownBody {
    const BodyType *type;
    const char *name;
    Fix3 at; /**< Where it ends. */
    VEC(Fix3) track;
    Time start, end;
} ShownBody;

typedef struct ShownBodies {
    VEC(ShownBody) list;
    VEC(Spot) flight; /**< Its last is where the throw ends. */
} ShownBodies;

void bodies_clear(ShownBodies *bodies);

/* Those that return bool fail only when memory has run out. */

bool bodies_sync(Scene *scene, const Battle *battle, Fault *fault);

/** Gives a queued event its own copy of Event.body. */
bool body_keep_news(Arena *arena, Event *event);

/** Whether the viewer sees any of an event that has a body. */
bool body_is_watched(const Scene *scene, const Event *event);

/** Shows a body at rest, in place of any of that name. `type` is NULL for none. */
bool body_put(Scene *scene, const BodyType *type, const char *name, Fix3 at, Fault *fault);

/** Plays an event that has a body. */
bool body_play(Scene *scene, const Event *event, int *wait, Fault *fault);

/** How many steps over the straight line an arcing shot between two floors flies at its middle. */
float arc_bulge(const Grid *grid, FloorId from, FloorId to);

void gather_bodies(Scene *scene);
