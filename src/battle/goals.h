/** The end of a battle. What counts as victory is for the level's goals to say. */
#pragma once

#include "battle/battle.h"

/** Asks, in order, each goal that the latest events concern. True if one of them ended the battle. */
bool goals_judge(Battle *battle);

/** Ends every open turn and every move under way, and emits nothing. */
void battle_close_turns(Battle *battle);

/** `winner` is NULL for a draw. A battle that is over stays as it ended. */
void battle_finish(Battle *battle, const Team *winner);
