/** How an actor gets from one spot to the next: where it is on the way, and in what pose. */
#pragma once

#include "scene/actor.h"

/** The milliseconds that a travelling act takes to reach a spot. */
int gait_duration(const Act *act, Spot to);

/** Sets the spot and the pose of a travelling act at a moment. */
void gait_bearing(const Act *act, Spot to, Time now, Bearing *bearing);

/** Whether a flyer meets a change of height by going straight up or down, and not in its stride. */
bool gait_is_sheer(float from_z, float to_z);

/** Shows the frame that is a share of the way through a pose. */
void bearing_play(Bearing *bearing, Pose pose, float share);

/** Shows a pose that loops, after so many frames. */
void bearing_loop(Bearing *bearing, Pose pose, Time frames);

/** A share held to 0 to 1. */
float share_clamped(float share);

/** The same, starting and ending slowly. */
float share_eased(float share);
