/** Exploration in Lua. */
#pragma once

#include "script/bind/bindings.h"

extern const Function GAME_EXPLORING[], UNIT_EXPLORING[];

enum { GET_EXPLORING, GET_TICK, GET_LEADER, GET_POINT, GET_FLYING, GET_GOING };

/** The properties above, of a game or a unit. */
int get_exploring(Call *call);
