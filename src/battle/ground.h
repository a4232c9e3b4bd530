/** Changes to the map. The first one gives the battle a grid of its own. */
#pragma once

#include "battle/battle.h"

/** The index of a terrain, which is added to the battle's grid if it is new. -1 on a fault. */
int ground_terrain(Battle *battle, const char *name, Fault *fault);

/** The battle's own grid with a new revision, for a journaled write to a cell. NULL when memory has run out.
 */
Grid *ground_edit(Battle *battle, FloorId floor);

/** One of the map's floors, as it is under any platform. */
Floor ground_fixed(const Battle *battle, FloorId fixed_id);

/** Emits EVENT_MAP_CHANGED. */
void ground_announce(const Battle *battle, FloorId fixed_id);

/** Replaces a floor, with `terrain` in place of its terrain's index, and emits nothing. */
bool ground_write(Battle *battle, FloorId floor, Floor ground, const char *terrain, Fault *fault);

/** Writes and announces. With NULL for `terrain`, that of `ground` stays. Units are left as they are. */
bool ground_replace(Battle *battle, FloorId floor, Floor ground, const char *terrain, Fault *fault);

/** A floor may not pass the one above or below it. */
bool ground_check_height(const Grid *grid, FloorId floor, int z, Fault *fault);

/** Carries out COMMAND_SET_TERRAIN, SET_SOLID, SET_HEIGHT or SET_WALL. Units that it unseats find new
 * footing. */
bool ground_change(Battle *battle, FloorId floor, const Command *change, Fault *fault);
