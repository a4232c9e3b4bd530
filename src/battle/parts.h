/** The parts of a map that have health: walls, doors, props, solid cells and floors. */
#pragma once

#include "battle/battle.h"

typedef struct Part {
    Dent dent;                  /**< Which it is, and its damage so far. */
    FloorId floor;              /**< The one that it is known by, from whichever side or cell it was found. */
    Side side;                  /**< Of that floor, for a wall or a door. */
    const Breakable *breakable; /**< NULL for a door. */
    const PropSite *prop;
    const char *name;
    int max_hp;
} Part;

/** What Battle.dents is sorted by. */
static inline int64_t dent_order(Dent dent)
{
    return (int64_t)dent.kind << 40 | (int64_t)dent.id << 2 | dent.side;
}

static inline bool part_is_on_side(const Part *part)
{
    return part->dent.kind == PART_WALL || part->dent.kind == PART_DOOR;
}

static inline int part_hp(const Part *part)
{
    // A save may be from before its health was lowered.
    return int_max(1, part->max_hp - part->dent.damage);
}

/** The door or wall on a side; with UNSET, what makes the floor solid, or else the floor. False where that
 * cannot break. */
bool part_find(const Battle *battle, FloorId floor, int side, Part *part);

/** Records a dent in place of the one that it had. With no damage, it is forgotten. */
void dent_set(Battle *battle, Dent dent);

/** For a change that replaces what is there. */
void dents_forget(Battle *battle, FloorId floor, const Command *change);

bool door_is_broken(const Battle *battle, int door);
