/** The one rulebook for orders. The HUD, the AI and execution all ask here. */
#pragma once

#include "battle/battle.h"

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_BATTLE_OVER,
    REFUSAL_NOT_ITS_TURN,
    REFUSAL_EXPLORING,
    REFUSAL_GONE,
    REFUSAL_HAS_MOVED,
    REFUSAL_HAS_ACTED,
    REFUSAL_HELD,
    REFUSAL_NO_SUCH_PLACE,
    REFUSAL_ALREADY_THERE,
    REFUSAL_CANNOT_STAND,
    REFUSAL_OUT_OF_REACH,
    REFUSAL_LACKS_ABILITY,
    REFUSAL_COOLING_DOWN,
    REFUSAL_NO_AMMO,
    REFUSAL_BROKEN,
    REFUSAL_TARGET_GONE,
    REFUSAL_UNSEEN,
    REFUSAL_NEEDS_UNIT,
    REFUSAL_NEEDS_ENEMY,
    REFUSAL_NEEDS_ALLY,
    REFUSAL_NEEDS_SELF,
    REFUSAL_NEEDS_EMPTY,
    REFUSAL_TOO_NEAR,
    REFUSAL_TOO_FAR,
    REFUSAL_TOO_HIGH,
    REFUSAL_WALL_BETWEEN,
    REFUSAL_NO_LINE_OF_FIRE,
    REFUSAL_NO_LINE_OF_SIGHT,
    REFUSAL_FILTERED,
    REFUSAL_NOTHING_THERE,
    REFUSAL_LACKS_ITEM,
    REFUSAL_NOT_WEARABLE,
    REFUSAL_NO_SUCH_DOOR,
    REFUSAL_NOT_BY_HAND,
    REFUSAL_ALREADY_SO,
    REFUSAL_LOCKED,
    REFUSAL_NO_KEY,
    REFUSAL_DOORWAY_FILLED,
    REFUSAL_WAY_BLOCKED,
    REFUSAL_OUT_OF_MEMORY,
} Refusal;

/** A clause such as "it is out of range". */
const char *refusal_text(Refusal refusal);

/** Whether an order is legal now. It may call scripts, so it runs between world_open and world_close. */
Refusal check_order(const Battle *battle, const Command *order);

/** As check_order; for a legal move it also gives the path, valid until the next search. */
Refusal check_order_with_path(const Battle *battle, const Command *order, Path *path);

/** Whether the unit could use the ability now, given a target. */
Refusal check_ability(const Battle *battle, const Unit *unit, const Ability *ability);

/** Whether the unit has the item, and it can be put on or taken off. */
Refusal check_wearing(const Unit *unit, const Item *item);

/** Sets a whole sentence: who cannot do what, and why. Returns false. */
bool check_explain(const Battle *battle, const Command *order, Refusal refusal, Fault *fault);

/** The checks above go by what the unit's team believes. This one goes by the very battle that it is given.
 */
Refusal check_order_on(const Battle *battle, const Command *order, Path *path);
