/** Which part of a stage is in view. */
#pragma once

#include "scene/stage.h"

typedef struct Camera {
    int width, height;
    float x, y;   /**< The middle of the view, in the map's pixels. */
    Pixel goal;   /**< Where that is gliding to. */
    int turn;     /**< The quarter turns that the player wants, on any map that can turn. */
    int followed; /**< The unit that it keeps in the middle, or NO_UNIT. */
    bool locked;  /**< It has caught up with that unit. */
    Spot pivot;   /**< What it last turned about. */
} Camera;

Rect camera_view(const Camera *camera);

/** Aims at a pixel, or at the nearest one over the map. */
void camera_aim(Camera *camera, const Stage *stage, Pixel at, bool glide);

/** Moves the aim as little as will bring a spot well inside the view. */
void camera_reveal(Camera *camera, const Stage *stage, Spot spot, bool glide);

/** The ground in the middle of the view that the camera is heading for. */
Spot camera_pivot(const Camera *camera, const Stage *stage);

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
