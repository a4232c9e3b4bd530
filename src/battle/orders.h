/** Carries out a unit's orders. */
#pragma once

#include "battle/battle.h"

/** Checks the order and resolves it. False, with nothing changed, if it is illegal. */
bool order_resolve(Battle *battle, const Command *order, Fault *fault);
