/** A unit in a battle, and what follows from its type, items and statuses. */
#pragma once

#include "base/journal.h"
#include "battle/roaming.h"

typedef enum Presence { UNIT_ALIVE, UNIT_DEAD, UNIT_AWAY } Presence;

typedef struct Affliction {
    const Status *status;
    int stacks;
    int turns;  /**< Left; 0 lasts until it is removed. */
    int source; /**< A unit's index, or NO_UNIT. */
    bool fresh; /**< Added during its bearer's turn, which then does not count. */
    bool from_aura;
    int worn; /**< The points or the blows of its ward that are used up. */
} Affliction;

typedef struct Holding {
    const Item *item;
    int count;
    bool equipped;
} Holding;

typedef struct Cooldown {
    const Ability *ability;
    int ready_turn; /**< Against Unit.turns_taken. */
} Cooldown;

/** A magazine that is not full. */
typedef struct Magazine {
    const Ability *ability;
    int spent;
} Magazine;

typedef struct Charge {
    const Ability *ability; /**< NULL while nothing charges. */
    int target;
    Place place;
    int64_t lands_at;
} Charge;

/** What a unit has done with its turn. */
typedef struct Turn {
    bool open;
    bool moved;
    bool acted;
    bool waited;
    int time; /**< The cost of what it has done. */
} Turn;

typedef struct Unit {
    int index; /**< In Battle.units, where it stays even when dead. */
    uint32_t
        generation; /**< Never given to another unit, even after an undo. Not part of the rules' state. */
    Presence presence;
    FloorId floor; /**< Under its north-west cell. */
    const Team *team;
    int64_t ready_at; /**< When its next turn comes on the timeline. */
    int last_round;   /**< The latest round in which it had a turn. */
    Turn turn;
    int hp;
    int max_hp; /**< Derived: its `hp` stat. */
    int pace;   /**< The speed that ready_at was worked out with. */
    int turns_taken;
    int last_attacker;
    Side facing;
    bool guest;
    const char *name; /**< Unique in its battle. */
    const char *label;
    const UnitType *type;
    const Routine *ai; /**< NULL for the default. */
    const Mobility
        *mobility;   /**< Derived: that of the latest status, else item, that has one, else its type's. */
    int *base_stats; /**< By Stat index. */
    TableId vars;
    Charge charge;
    JOURNAL_LIST(Affliction) statuses;
    JOURNAL_LIST(Holding) items;
    JOURNAL_LIST(Cooldown) cooldowns;
    JOURNAL_LIST(Magazine) magazines;
    const Ability *watch; /**< What it is on overwatch with, or NULL. */
    Roamer roamer;
} Unit;

/** One of the things that a unit has traits from. */
typedef struct TraitSource {
    const Def *def;
    const Traits *traits;
    int stacks; /**< 0 for an item that is not in effect. */
} TraitSource;

/** Sources are numbered: the type, then the items, then the statuses. */
static inline int unit_source_count(const Unit *unit)
{
    return 1 + unit->items.count + unit->statuses.count;
}

TraitSource unit_source(const Unit *unit, int number);

const Mobility *unit_derive_mobility(const Rules *rules, const Unit *unit);

/** The AI that plays it. */
static inline const Routine *unit_ai(const Rules *rules, const Unit *unit)
{
    const Routine *ai = unit->team->ai ? unit->team->ai : unit->ai;
    return ai ? ai : rules->default_ai;
}

static inline bool unit_is_aloft(const Unit *unit)
{
    return unit->mobility->kind == MOBILITY_AIR;
}

enum { MAX_UNIT_ABILITIES = 64 };

typedef struct AbilitySet {
    const Ability *items[MAX_UNIT_ABILITIES];
    int count;
} AbilitySet;

/** Its abilities without repeats, the uses of its items among them. False if they do not all fit. */
bool unit_abilities(const Unit *unit, AbilitySet *abilities);
bool unit_check_abilities(const Unit *unit, Fault *fault);
bool unit_has_ability(const Unit *unit, const Ability *ability);

/** How many more of its turns must end before it can use the ability again. */
int unit_cooldown(const Unit *unit, const Ability *ability);

/** NULL where it has none. */
Holding *unit_holding(const Unit *unit, const Item *item);
Holding *unit_equipped(const Unit *unit, const Def *slot);
Affliction *unit_affliction(const Unit *unit, const Status *status);

/** Whether its turn is open, with that part unspent and not stopped by a status. */
bool unit_can_move(const Unit *unit);
bool unit_can_act(const Unit *unit);

/** Whether a status keeps it from moving, or from using abilities. */
bool unit_is_rooted(const Unit *unit);
bool unit_is_held(const Unit *unit);
