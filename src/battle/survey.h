/** The AIs' bulk queries: the spots where a unit could end its move, who is near, and a score for each spot.
 */
#pragma once

#include "battle/targeting.h"

/** Caps that keep a decision's cost the same in a battle of any size. */
enum { MAX_SPOTS = 1024, MAX_NEIGHBOURS = 16, MAX_SHOTS = 2 * MAX_NEIGHBOURS + 8, NO_STATION = -1 };

typedef struct Station {
    FloorId floor;
    Place place;
    int cost;         /**< Of the move there, in thousandths of a step. */
    uint16_t threats; /**< A bit for each foe that could strike it. Set by survey_find_threats. */
    int64_t score;    /**< In thousandths of a point. */
} Station;

typedef struct Neighbour {
    const Unit *unit;
    Place place;
    int steps;  /**< From the surveyed unit. */
    int move;   /**< In steps. */
    int range;  /**< The furthest that its abilities might harm. */
    int height; /**< Likewise, above or below. */
} Neighbour;

/** Nearest first. */
typedef struct Neighbours {
    Neighbour items[MAX_NEIGHBOURS];
    int count;
} Neighbours;

typedef struct Survey {
    const Battle *battle;
    Neighbour self;
    Neighbours foes;    /**< The nearest enemies that its team knows of, however far. */
    Neighbours friends; /**< The nearest others on its side. */
    int close_foes;     /**< How many of `foes` come before the first that could not meet it this turn. */
    bool knows_threats;
    Station *spots; /**< Its own first, and then by rising cost. */
    int count;
} Survey;

/** `spots` has room for the reach, or for MAX_SPOTS of it. */
void survey_open(Survey *survey, const Battle *battle, const Unit *unit, Reach reach, Station *spots);

/** As `from` counts them, were it at that place. */
static inline int neighbour_steps(const Neighbour *from, Place place, const Neighbour *to)
{
    return steps_between(place, from->unit->type->size, to->place, to->unit->type->size,
                         from->unit->mobility->diagonals);
}

/** The first of those with the highest score. */
int survey_best(const Survey *survey);

/* survey_threats.c */

/** How many turns a foe has before the surveyed unit's next, if this one is whole. */
int survey_turns_of(const Survey *survey, const Neighbour *foe);

/** A foe that moves further is taken to reach all that is within so many steps. */
enum { LONGEST_SEARCHED_MOVE = 24 };

/** Sets each Station.threats. False when out of memory. */
bool survey_find_threats(Survey *survey);

/** In percent, how well a spot is sheltered from a foe that would shoot at it from where it stands. */
int survey_cover(const Survey *survey, const Station *spot, const Neighbour *foe);

/* survey_way.c */

/**
 * Writes how much nearer each spot is than the unit's own to the nearest of the goals. It is exact along the
 * cheapest way, and never too high. If other units bar every way, it is as if they were not there.
 */
SearchResult survey_progress(const Survey *survey, const FloorList *goals, Cost *gains);

/* survey_shots.c */

/** A legal use of an ability from a spot. */
typedef struct Shot {
    Aim aim;
    int spot;
} Shot;

typedef struct Shots {
    Shot items[MAX_SHOTS];
    int count;
} Shots;

/**
 * The uses that are worth a forecast, those on foes first: each neighbour, or for an area the floors that
 * catch the most of one side. Each is from the unit's own spot if that will do, and else from the best.
 * It may call scripts, so it runs between world_open and world_close. False when out of memory.
 */
bool survey_shots(const Survey *survey, const Ability *ability, FloorList *scratch, Shots *shots);

/** The best spot to move to on each side of what the aim is at. Likewise may call scripts. */
void survey_vantages(const Survey *survey, Aim aim, Shots *shots);
