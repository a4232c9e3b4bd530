/** Battles in a level that is explored. They start where the party stands, and give way to exploring again.
 */
#pragma once

#include "battle/battle.h"

/** Whether the unit sees the other: within its sight, and ahead of it unless they are very near. */
bool encounter_notices(const Battle *battle, const Unit *unit, const Unit *other);

/** Starts a battle with `foe`, or with NULL the nearest enemy, and those about them. In one, they join it. */
void encounter_start(Battle *battle, const Unit *foe, bool with_everyone);

/** Sets the party exploring. Unless `aftermath` is none, that is the end of a battle, which is announced. */
void encounter_end(Battle *battle, Aftermath aftermath);

/** Ends the battle if no enemy is left in it. True if it did. */
bool encounter_review(Battle *battle);

/** An attack brings its two sides to battle, and with each round those who have seen the party join in. */
void encounter_answer(Battle *battle, const Event *event);
