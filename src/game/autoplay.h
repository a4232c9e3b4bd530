/** Play by the AIs. `sim`, scripts and the window all go through here, so that one seed gives one battle. */
#pragma once

#include "game/game.h"

/** Has the active unit's AI give one command, and runs it. A question gets its first choice. */
bool game_run_ai(Game *game, Fault *fault);

/** Has the active unit's AI play its turn. After a fault the game is as it was. */
bool game_step(Game *game, Fault *fault);

/** Whether unattended play that began in `battle` goes on: it is neither over nor left behind. */
bool game_autoplay_continues(const Game *game, const Battle *battle);

/** As game_run_ai, except that a battle at its turn limit is drawn. */
bool game_run_unattended(Game *game, Fault *fault);

/** Who won `battle` once unattended play has stopped; NULL for a draw. A party that got away has won. */
const Team *game_autoplay_winner(const Game *game, const Battle *battle);

/** Plays the current battle to its end. After a fault the game is as it was. */
bool game_autoplay(Game *game, Fault *fault);
