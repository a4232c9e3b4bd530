/** Changes that obey no turn: a handler's, an ability's step or a test's. */
#pragma once

#include "battle/battle.h"

/**
 * Carries out a change. One that is about a unit who has left the battle does nothing. False, with nothing
 * changed, if it is impossible.
 */
bool change_apply(Battle *battle, const Command *change, Fault *fault);

/** Whether a script may raise the event, and else why not. */
bool event_is_a_mods(const Def *event, Fault *fault);
