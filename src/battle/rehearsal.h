/**
 * Knock-on effects, which no list of steps tells: a barrel that goes up, a floor that gives way, a crate that
 * is sent flying. The cast is carried out with its triggers and taken back, many times, with dice of its own.
 */
#pragma once

#include "battle/cast.h"

/**
 * Replaces, or adds, the outcomes of those whom knock-on effects hurt. It does nothing for a cast that can
 * have none, and in the middle of a command. `battle` must be the one that scripts see. False when out of
 * memory.
 */
bool rehearsal_amend(const Battle *battle, Cast *cast, Forecast *forecast);
