/** Inventories. */
#pragma once

#include "battle/battle.h"

/** Gives a new unit its starting items, and equips the first for each slot. */
void items_outfit(World *world, Unit *unit, ItemList items);

/** An item is equipped at once if its slot is empty. */
void item_give(Battle *battle, Unit *unit, const Item *item, int count);

/** Takes up to `count`. */
void item_take(Battle *battle, Unit *unit, const Item *item, int count);

/** Puts on or takes off an item that the unit has and that has a slot. What was in the slot comes off. */
void item_wear(Battle *battle, Unit *unit, const Item *item, bool worn);
