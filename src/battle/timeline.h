/** Whose turn it is. On the timeline each action costs time, and speed decides how soon that has passed. */
#pragma once

#include "battle/battle.h"

/** A turn costs TIME_TURN, plus TIME_MOVE if the unit moved, plus the `time` of the ability it used. */
enum {
    TIME_TURN = 60,
    TIME_MOVE = 20,
    TIME_ABILITY = 20,
    TIME_WHOLE_TURN = TIME_TURN + TIME_MOVE + TIME_ABILITY
};

/** How far the clock runs while a unit of this speed works off a cost. */
int64_t timeline_delay(int time, int speed);

/** Takes one step towards the next open turn, emitting events. False when there is nothing to do. */
bool timeline_advance(Battle *battle);

typedef struct Upcoming {
    int unit;
    const Ability *charge; /**< Set where this is not a turn but an ability that lands. */
} Upcoming;

/**
 * The coming turns, the open ones first, supposing that the active unit spends `extra_time` more than it has
 * (UNSET for the rest of a whole turn) and that every later turn is whole. Returns how many it wrote, or -1
 * when memory has run out. After fog_look_as it leaves out whom that team does not see.
 */
int timeline_forecast(const Battle *battle, int extra_time, Upcoming *upcoming, int most);

/** The same, supposing too that the active unit starts to charge an ability, which may be NULL. */
int timeline_preview(const Battle *battle, int extra_time, const Ability *charge, Upcoming *upcoming,
                     int most);
