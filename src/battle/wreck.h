/** Damage to the map, and what follows when a part of it is destroyed. */
#pragma once

#include "battle/parts.h"

/** Carries out COMMAND_DAMAGE. It does nothing where nothing can break, or the floor has already gone. */
bool wreck_damage(Battle *battle, const Command *change, Fault *fault);

/** An EVENT_DAMAGE or an EVENT_DESTROY. */
Event wreck_event(const Battle *battle, EventKind kind, const Part *part, int amount, int source);
