/** Exploring: time passes in ticks, TICKS_PER_SECOND to the second, and nobody takes turns. */
#pragma once

#include "battle/battle.h"

static inline bool explore_is_running(const Battle *battle)
{
    return battle->exploring && !battle->over;
}

/** One tick of a COMMAND_ADVANCE. */
void explore_tick(Battle *battle, const Command *advance);

/** Carries out the commands from COMMAND_GO to COMMAND_AFTER. */
bool explore_change(Battle *battle, const Command *change, Fault *fault);
