/** Puts games on show in a window, which outlives them and their mods. */
#pragma once

#include "screen/view/view.h"

typedef struct Staging {
    Script *script; /**< The one on show, or another. */
    Game *game;     /**< Of that script. */
    Driver driver;
    bool from_start;      /**< Its opening events are played. */
    const Replay *replay; /**< For DRIVER_REPLAY. It must last while it is on show. */
} Staging;

/** Starts a replay's game, which is NULL on a fault. */
Staging stage_replay(Script *script, const Replay *replay, Fault *fault);

/**
 * Takes over the game and any other script, in place of those on show. After a fault they have been closed,
 * and the window is as it was.
 */
bool stage_show(View *view, Staging staging, Fault *fault);

/** Leaves a window with no game, scene or art, for the editor to draw in. The script is only lent. */
void stage_clear(View *view, Script *script);

/** Drops what the player had picked, after the game has jumped. */
void stage_forget_picks(View *view);
