/** The inside of a stand-in battle. It is a cache, no part of the rules' state. */
#pragma once

#include "battle/memory.h"

typedef struct Belief {
    Battle battle;
    const Team *team;
    uint32_t revision; /**< The Knowledge's that it was made from. */
    VEC(Fact) facts;

    Arena arena; /**< For all that is as large as the level. */
    const Level *level;
    Grid grid;
    uint32_t generation;
    PathFinder *finder;
    uint32_t *explored; /**< The rows of every page, as the grid has them. */
    VEC(int) altered;   /**< The cells that facts and fixtures have been laid on. */
    VEC(int) redrawn;
    DoorState *doors;
    PlatformState *platforms;
    Floor *covered; /**< For each platform's cells in turn. */

    Occupant *occupancy;
    VEC(FloorId) filled;
    uint64_t filled_at; /**< The journal's `changes` then, plus one. */
    VEC(Pickup) pickups;
    VEC(Body) bodies;
    VEC(BodyTag) tags;
    VEC(Dent) dents;
    VEC(Smoke) smoke;
} Belief;

/* These fail only when memory has run out. */

/** Starts on the map of Belief.level, with nothing seen. */
bool belief_open_map(Belief *belief);

/** Redraws the cells that Belief.facts concern or did, and those that have come to be seen or no longer are.
 */
bool belief_draw_map(Belief *belief);
