/** Sending a unit somewhere while the party explores, and what the interact key means. */
#pragma once

#include "battle/battle.h"

/** The bits of a COMMAND_GO's `amount`. With the last, it is no fault that there is no way, or a battle is
 * on. */
enum { GO_THERE = 0, GO_AND_INTERACT = 1, GO_IF_POSSIBLE = 2 };

/** Carries out COMMAND_GO. */
bool errand_give(Battle *battle, Unit *unit, const Command *change, Fault *fault);

/** After a unit's move for the tick: ends its errand where it has arrived, or finds the way again. */
void errand_review(Battle *battle, Unit *unit);

/**
 * The order that the interact key gives: to what the leader faces, else to what it stands on, else to what is
 * nearest. It may be one that is refused, as at a locked door. False where there is nothing at all.
 * It may call scripts, so it runs between world_open and world_close.
 */
bool errand_at_hand(const Battle *battle, Command *order);
