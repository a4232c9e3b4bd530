/** A seeded map with storeys, walls, water and holes, and seeded movers on it. */
#pragma once

#include "base/dice.h"
#include "path/plain_search.h"

typedef struct Trial {
    Dice dice;
    Grid grid;
    PathFinder *finder;
    TerrainCost costs[3];
    Mobility mobility;
    Occupant occupancy[PLAIN_MOST_FLOORS];
    PlainWorld world;
    PlainLabels labels;
} Trial;

Trial *trial_new(int seed, int longest_side);
void trial_free(Trial *trial);

int roll(Trial *trial, int least, int most);
bool chance(Trial *trial, int percent);
FloorId any_floor(Trial *trial);

/** Gives Trial.world a new mover, and adds to the units on the map if it is to be among them. */
void choose_mover(Trial *trial, bool among_units);
