/**
 * Keeps the shown map to what the viewer remembers. A change is played only if it is watched, and the rules
 * then say what the viewer has come to believe.
 */
#pragma once

#include "battle/facts.h"
#include "scene/actor.h"

/** Whether an event changes the map, or what lies on it, out of the viewer's sight. */
bool recall_misses(const Scene *scene, const Event *event);

/** Shows things at once as the facts have them. It fails only when memory has run out. */
bool recall_show(Scene *scene, Facts facts, Fault *fault);
