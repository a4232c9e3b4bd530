/** What the command line asks of a game in the window. */
#pragma once

#include "script/script.h"

typedef struct PlayOptions {
    const Level *level; /**< With neither this nor a save, the title opens. */
    int64_t seed;
    bool seed_is_fixed; /**< Every new game has it, not just the first. */
    const char *save;   /**< The path of a save to open instead of starting the level, or NULL. */
    bool autoplay;      /**< The AIs play every unit, and the window closes when they are done. */
    bool reloads;       /**< Changes to the files of the mod on show are taken up as they are saved. */
} PlayOptions;
