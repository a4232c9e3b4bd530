/** Harm, healing and death. But for wards, each takes exactly what it is given: formulas are the scripts'
 * business. */
#pragma once

#include "battle/battle.h"

void unit_hurt(Battle *battle, Unit *unit, int amount, int source);
void unit_heal(Battle *battle, Unit *unit, int amount, int source);

/** Takes it off the map and rolls its drops. */
void unit_kill(Battle *battle, Unit *unit, int source);
