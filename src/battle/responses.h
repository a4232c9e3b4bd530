/** What the engine itself does about an event, once the triggers have answered it. */
#pragma once

#include "battle/battle.h"

/** The triggers may have `moved` its unit away. */
void respond_to(Battle *battle, const Event *event, bool moved);

/** The open exit that the unit takes by that step or interaction, or NULL. */
const Exit *exit_taken(const Battle *battle, const Unit *unit, const Event *event);
