/** The scene while the party explores. Units are then taken from the battle, and most events hold nothing up.
 */
#pragma once

#include "scene/scene.h"

/**
 * Shows everyone where a battle that is being explored has them. Call it after each tick, `late` milliseconds
 * after the tick was due, and whenever playback has caught up. A leader that `coasts` slides without walking.
 */
void scene_roam(Scene *scene, const Battle *battle, int late, bool coasts);

/** Whether the party explores, as far as playback has come. */
bool scene_is_roaming(const Scene *scene);

/** The same, or it is about to once the level's opening has been shown. */
bool scene_is_at_peace(const Scene *scene);
