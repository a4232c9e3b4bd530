/** Light on a model's surface. */
#pragma once

#include "art/model.h"

/** Pixels on screen for a length of one tile: across the view, and upright, seen from 30 degrees above. */
#define PIXELS_ACROSS 36.77F
#define PIXELS_UPRIGHT 31.84F

/** The direction of the viewer from anywhere on the map. */
#define TO_VIEWER ((Vec3){0.6124F, 0.6124F, 0.5F})

/** The colour of a point with a unit normal. Both are in the map's axes, from the sprite's anchor. */
Color finish_color(Finish finish, Color color, Vec3 point, Vec3 normal);
