/** Pictures made with no display. Each function fills a zeroed image, which the caller frees even on a fault.
 */
#pragma once

#include "battle/battle.h"
#include "content/map.h"
#include "scene/draw_list.h"
#include "scene/signs.h"

/** Where models are looked for, and what is shown. */
typedef struct RenderOptions {
    const Folder *const *folders;
    int folder_count;
    int storeys; /**< How many show; 0 for all but those over the active unit. */
    bool debug;
    bool fog;          /**< Only what the player's team has seen shows. */
    const Sign *signs; /**< Laid on a battle's floors. */
    size_t sign_count;
} RenderOptions;

/** Draws a list on a transparent ground. */
bool render_list(const DrawList *list, int width, int height, Image *image, Fault *fault);

/** A Tiled map at the size, framing and layer order that Tiled gives it. */
bool render_tiled(const TiledMap *map, Image *image, Fault *fault);

/**
 * A map as the game draws it. One with its own tiles keeps Tiled's size and framing, and one that the engine
 * paints is drawn like a battle.
 */
bool render_map(const Map *map, const RenderOptions *options, Image *image, Fault *fault);

/** The whole of a battle, doubled as the window shows it unless that would be too large. */
bool render_battle(const Battle *battle, const RenderOptions *options, Image *image, Fault *fault);
