/** Which part of a stage is in view. */
#pragma once

#include "scene/stage.h"

typedef struct Camera {
    int width, height;
    float x, y; /**< The middle of the view, in the map's pixels. */
    Pixel goal; /**< Where that is gliding to. */
} Camera;

Rect camera_view(const Camera *camera);

/** Aims at a pixel, or at the nearest one over the map. */
void camera_aim(Camera *camera, const Stage *stage, Pixel at, bool glide);

/** Moves the aim as little as will bring a spot well inside the view. */
void camera_reveal(Camera *camera, const Stage *stage, Spot spot, bool glide);

void camera_advance(Camera *camera, int milliseconds);

static inline bool camera_is_gliding(const Camera *camera)
{
    return camera->x != (float)camera->goal.x || camera->y != (float)camera->goal.y;
}

static inline void camera_arrive(Camera *camera)
{
    camera->x = (float)camera->goal.x;
    camera->y = (float)camera->goal.y;
}
