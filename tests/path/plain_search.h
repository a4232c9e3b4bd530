/** A slow reading of docs/movement.md that shares no code with src/path, to compare it with. */
#pragma once

#include "path/path.h"

enum { PLAIN_MOST_FLOORS = 64 * 64 * GRID_MAX_STOREYS, NO_STEP = -1 };

typedef struct PlainWorld {
    const Grid *grid;
    Mover mover;
    bool harmless[UINT8_MAX]; /**< By Occupant.unit. */
} PlainWorld;

typedef struct PlainLabel {
    Cost cost; /**< COST_UNLIMITED where there is no way. */
    int airborne_nodes;
} PlainLabel;

/** By floor, then by whether the node is airborne. */
typedef struct PlainLabels {
    PlainLabel at[PLAIN_MOST_FLOORS][2];
} PlainLabels;

bool plain_fits(const PlainWorld *world, FloorId floor, bool airborne);
bool plain_can_stop(const PlainWorld *world, FloorId floor);

/** The cost of a step, a take-off or a landing; or NO_STEP. */
Cost plain_step(const PlainWorld *world, PathNode from, PathNode to);

/** Dijkstra's search from some floors, or `backwards` to them. */
void plain_flood(const PlainWorld *world, const FloorId *sources, int count, bool backwards,
                 PlainLabels *labels);
