/** A battle as one team believes it to be, for all that plans, previews and descriptions ask of it. */
#pragma once

#include "battle/battle.h"

/**
 * A stand-in that any query takes in the battle's place. It has the map, doors, platforms, pickups, bodies,
 * smoke and damage as the team last saw them, and only known units fill floors. Never-seen floors keep their
 * height and terrain, and are taken to have no wall, solid or closed door.
 *
 * It holds until the next command or undo, and takes none itself. Its floors are numbered as the battle's,
 * except in cells where the team has a platform wrong. Without fog, for a NULL team and for a stand-in, it is
 * `battle` itself; also when memory has run out, which fails the world.
 */
Battle *battle_as_known(const Battle *battle, const Team *team);

/** The same for whoever plans the unit's orders: the AI that is asking, or else its own team. */
Battle *battle_as_planned(const Battle *battle, const Unit *unit);

/** The floor of one grid that a floor of another stands for; NO_FLOOR where its cell is a hole. */
static inline FloorId floor_counterpart(const Grid *from, FloorId floor, const Grid *to)
{
    return grid_floor_near(to, grid_x(from, floor), grid_y(from, floor), from->floors[floor].z);
}

void beliefs_free(World *world);
