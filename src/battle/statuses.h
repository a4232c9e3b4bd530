/** Statuses coming, ticking and going, by hand or from an aura. */
#pragma once

#include "battle/battle.h"

/** `turns` may be UNSET for the status's own duration. */
void status_add(Battle *battle, Unit *unit, const Status *status, int turns, int source);
void status_remove(Battle *battle, Unit *unit, const Status *status);

/** Runs the `tick` of each status, as the unit's turn starts. */
void statuses_tick(Battle *battle, Unit *unit);

/** Counts a turn off each status, as the unit's turn ends. */
void statuses_age(Battle *battle, Unit *unit);

/** Gives every unit the statuses of the auras that reach it, and takes away those of auras that do not. */
void auras_update(Battle *battle);
