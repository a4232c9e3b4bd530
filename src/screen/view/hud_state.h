/** What the HUD keeps between frames. */
#pragma once

#include "battle/timeline.h"
#include "scene/overview.h"
#include "screen/plan/plan.h"
#include "script/define/panels.h"

#include <SDL.h>

/** Sizes that depend on how much room the window has. */
typedef struct Layout {
    bool narrow;  /**< The buttons take the bottom right corner, and the forecast sits above them. */
    bool compact; /**< They take the whole bottom edge, and all else shrinks. */
    int margin;
    int side_width;
    int button_height;
    int column_bottom; /**< Where what hangs from the top corners should end. */
} Layout;

typedef struct ShownPanel {
    PanelRows rows;
    bool failed;
    Fault fault;
    int first; /**< The first row on show. */
    int top;   /**< Of a centred one while it shows, so that its buttons stay put as rows come and go; else 0.
                */
} ShownPanel;

/** The game is a command ahead during playback, so the HUD shows it as it was when the scene last caught up.
 */
typedef struct Recap {
    const Level *level; /**< NULL before the first. */
    unsigned revision;
    bool fog;
    VEC(Unit) units; /**< Copies, good for stats, statuses, items and magazines. */
    Arena arena;
    Upcoming turns[MOST_TURNS_SHOWN];
    int turn_count;
    VEC(ShownPanel) panels; /**< By the index of the definition. */
} Recap;

typedef struct Minimap {
    Overview overview;
    SDL_Texture *texture;
    Rect rect;     /**< Where it was last drawn. */
    bool toggled;  /**< Hidden, or in a compact layout shown. */
    bool whole;    /**< All of a large map, and not only the camera's surroundings. */
    bool is_faint; /**< Something that matters is under it. */
} Minimap;

typedef struct Hud {
    Layout layout;
    Recap recap;
    Minimap minimap;
    Rect card; /**< Where it was last drawn. */
    const Level *subject_level;
    FloorId subject; /**< What a compact layout last put in the middle. */
    bool shows_threats;
    bool log_open;
    int log_first;    /**< The first line on show, or UNSET to keep to the end. */
    bool full_screen; /**< As last asked for. */
} Hud;
