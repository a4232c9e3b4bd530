/** Platforms in play. Each is known by its index in Level.platforms, and its floors are decks of the grid. */
#pragma once

#include "battle/targeting.h"

#define USUAL_PLATFORM_MODEL "platform"

static inline const Platform *battle_platform(const Battle *battle, int platform)
{
    return &battle->level->platforms.items[platform];
}

/** Where its north-west cell is. */
static inline Place platform_place(const Battle *battle, int platform)
{
    return battle_platform(battle, platform)->stops.items[battle->platforms[platform].stop];
}

/** The stop that comes next in its round. */
int platform_next_stop(const Battle *battle, int platform);

/** Whether it could go straight to a place and stop there, with all that is on it. */
bool platform_way_is_clear(const Battle *battle, int platform, Place to);

/** Whether it could set off towards a stop now, and reach the first on the way. */
bool platform_can_leave(const Battle *battle, int platform, int stop);

/** Has it go to a stop at the next platforms_advance. */
void platform_send(Battle *battle, int platform, int stop);

/** Sends those on that move each round. */
void platforms_end_round(Battle *battle);

/**
 * Moves one that has been sent to the next stop on its way; false if there is none. That renumbers floors, so
 * no move or ability may be under way.
 */
bool platforms_advance(Battle *battle);

/** The part of platforms_advance that takes it to a stop to which the way is clear. */
bool platform_travel(Battle *battle, int platform, int stop, Fault *fault);

/** Whether it has room at a stop. The fault names its line. */
bool platform_check_stop(const Battle *battle, int platform, int stop, Fault *fault);

/** Lays one that is not yet on the map at its PlatformState.stop, and emits nothing. */
bool platform_lay(Battle *battle, int platform, Fault *fault);

void platform_announce(const Battle *battle, EventKind kind, int platform, Place from);

/** The platform that a floor is part of, or NO_FIXTURE. */
int platform_under(const Battle *battle, FloorId floor);

/** A fixed floor as it is with no platform on it. */
Floor platform_uncovered(const Battle *battle, FloorId floor);

/** Whether someone at `place` is level with a stop, and in it or beside it. */
bool platform_serves(const Platform *platform, int stop, Place place, int size);
