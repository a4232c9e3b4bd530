/** Carries out a unit's orders. */
#pragma once

#include "battle/battle.h"

/** Checks the order and resolves it. False, with nothing changed, if it is illegal. */
bool order_resolve(Battle *battle, const Command *order, Fault *fault);

/** What any use of an ability costs but time: its cooldown, its rounds and its item. */
void order_pay_for(Battle *battle, Unit *unit, const Ability *ability);
