/**
 * A small picture of the scene from the camera's side, with its units, its marked path and the frame of the
 * view. It shows what the scene does and no more, and costs the same on a map of any size.
 */
#pragma once

#include "scene/projection.h"
#include "scene/scene.h"

/** What a picture is to be of. While this stays the same, the ground is not painted again. */
typedef struct OverviewOptions {
    int width, height;
    int dot;           /**< The pixels of a line's width. */
    bool whole;        /**< All of a large map, and not only what is near the view. */
    unsigned revision; /**< Change it with the map or the fog. */
    Color backdrop, frame;
    const Team *side; /**< Whose enemies are marked as such. */
} OverviewOptions;

/** A zeroed overview is empty. */
typedef struct Overview {
    Image ground, picture;
    OverviewOptions options;
    Projection projection;
    int top_storey;
    Spot middle;
    float scale; /**< The world's pixels to one of the picture's. */
} Overview;

/** Whether the whole map would be too small to read. */
bool overview_is_large(const Scene *scene);

/** Brings Overview.picture up to date. The scene must have a map. */
bool overview_draw(Overview *overview, const Scene *scene, OverviewOptions options, Fault *fault);

Pixel overview_pixel(const Overview *overview, Spot spot);

/** The point at height 0 under a pixel. It may be off the map. */
Spot overview_spot(const Overview *overview, Pixel pixel);

void overview_free(Overview *overview);
