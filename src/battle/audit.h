/** What holds of a battle between commands, whatever the mod. */
#pragma once

#include "battle/battle.h"

/** The fault reads `which invariant: how it is broken`. */
bool battle_audit(const Battle *battle, Fault *fault);

/** That a turn is open, which holds only of the level being played, and only while no scene asks. */
bool battle_audit_turn(const Battle *battle, Fault *fault);
