/** Abilities used out of turn: counters and overwatch. Neither draws a counter. */
#pragma once

#include "battle/targeting.h"

/** NULL for REACTION_NONE. */
extern const char *const REACTION_NAMES[];

/** The counter of its latest status, else item, that has one, else its type's; or NULL. */
const Ability *unit_counter(const Unit *unit);

/** How a unit would answer an attack, if it stood on `from`. The ability is NULL if it would not. */
Aim counter_aim(const Battle *battle, const Unit *unit, FloorId from, const Unit *attacker);

/** Once triggers have answered an attack, has its target strike back if it can. */
void counter_make(Battle *battle, const Aim *attack);

/** Puts a unit on overwatch until its next turn starts or it fires. NULL stands it down. */
void watch_set(Battle *battle, Unit *unit, const Ability *ability);

/** Whether any enemy of the unit is on overwatch. */
bool watch_threatens(const Battle *battle, const Unit *unit);

/** Has each enemy on overwatch fire at a unit that has taken a step, in the order listed. */
void watch_answer_step(Battle *battle, const Unit *mover);
