/** What a click would do, worked out by asking the rules, and marked on the scene. */
#pragma once

#include "battle/cast.h"
#include "battle/timeline.h"
#include "battle/workings.h"
#include "scene/scene.h"
#include "scene/signs.h"
#include "screen/words/words.h"

enum { MOST_TURNS_SHOWN = 9, MOST_TURNS_FORESEEN = 99 };

/** What the player has chosen and is pointing at. */
typedef struct Intent {
    const Unit *actor;      /**< NULL while no order can be given. */
    const Ability *ability; /**< The one being aimed, or NULL. */
    bool interacting;
    bool facing;        /**< The turn is to end facing the floor. */
    bool shows_threats; /**< Of all known enemies. */
    FloorId floor;
    const Unit *pointed;
} Intent;

typedef enum PlanKind {
    PLAN_NONE,
    PLAN_ORDER,   /**< `order` is legal, or a script fails on it. */
    PLAN_REFUSED, /**< `order` is not, for `refusal`. */
    PLAN_SELECT,  /**< The pointed unit would be the one to act. */
} PlanKind;

/** A zeroed plan is empty. */
typedef struct Plan {
    Intent intent;
    PlanKind kind;
    Command order;
    Refusal refusal;
    Working working;        /**< Of an interaction with a door or a platform. */
    Cost cost;              /**< Of a move. */
    int cover[SIDE_COUNT];  /**< Where a move ends, in percent. */
    Forecast forecast;      /**< Of an ability. */
    VEC(Sign) landings;     /**< Where its pushes may put units. */
    FloorList interactions; /**< Where the actor can interact. */
    Working last_offered;   /**< What the last of those works. A door or a platform is offered even if it will
                               not move. */
    Command
        locking; /**< For a door at hand that the actor could lock. Its text is NULL where there is none. */
    bool script_failed;

    /* While exploring. */
    FloorId at_hand;     /**< What the interact key means, or NO_FLOOR. */
    Words at_hand_words; /**< Such as "Talk to Ada". */
    Words walk_words;    /**< The same for where a COMMAND_GO leads. */

    int time;                            /**< That the order, or the ability being aimed, would cost. */
    Upcoming turns[MOST_TURNS_FORESEEN]; /**< Were the turn to end after that. */
    int turn_count;                      /**< 0 with no actor, and in a level of phases. */
    int next_turn;                       /**< The actor's among them, or -1. */

    FloorList dangers;  /**< Where known enemies could strike. */
    bool knows_dangers; /**< Clear it when the game changes. */

    Cast cast;
    Cast counter; /**< Of the unit aimed at, for its causes. */
    FloorList floors;
} Plan;

/** Replaces the plan and the scene's marks. False when memory has run out. */
bool plan_make(Plan *plan, const Battle *battle, Scene *scene, Intent intent);
void plan_free(Plan *plan);

/** The ability that the plan's order uses, or NULL. */
const Ability *plan_ability(const Plan *plan);

/** Whether the ability's user is all that it can be aimed at. */
bool plan_needs_no_aim(const Ability *ability);

/** Whether the player could give this unit an order now. */
bool plan_can_select(const Battle *battle, const Unit *unit);

Command plan_facing(const Unit *actor, Side side);
Command plan_interaction(const Battle *battle, const Unit *actor, FloorId floor);

/* The parts of plan_make for exploring. */

void plan_find_at_hand(Plan *plan, const Battle *battle);
void plan_walk(Plan *plan, const Battle *battle);

/** The leader's route, and where enemies would see it. False when memory has run out. */
bool plan_mark_walk(const Plan *plan, const Battle *battle, Scene *scene);
