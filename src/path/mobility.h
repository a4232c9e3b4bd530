/** How a unit gets about. docs/movement.md has the rules that these numbers feed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** In thousandths of a plain straight step. */
typedef int64_t Cost;

enum {
    COST_STEP = 1000,
    COST_DIAGONAL = 1414,         /**< A diagonal costs this many thousandths of a straight step, rounded. */
    COST_MOST = 1000 * COST_STEP, /**< The dearest terrain or take-off. */
};

typedef enum MobilityKind {
    MOBILITY_WALK,
    MOBILITY_FLY, /**< Winged: starts and ends on the ground. */
    MOBILITY_AIR, /**< Never lands. */
} MobilityKind;

typedef struct TerrainCost {
    const char *terrain;
    Cost cost; /**< From 1 to COST_MOST. */
} TerrainCost;

typedef struct Mobility {
    MobilityKind kind;
    bool diagonals;
    bool swim;    /**< Crosses water of any depth, provided that its terrain is in `costs`. */
    int wade;     /**< The deepest water it crosses otherwise. */
    int jump;     /**< The highest rise of a ground step. */
    int drop;     /**< The deepest fall of a ground step. */
    int height;   /**< The headroom it needs, in height steps; at least 1. */
    int hover;    /**< How far over its floor an airborne node is. */
    Cost takeoff; /**< From 0 to COST_MOST. */
    const TerrainCost *costs;
    int cost_count;
    uint64_t fingerprint; /**< Set by mobility_seal. Searches share their caches between equal ones. */
} Mobility;

/** Call once every other field is final. */
void mobility_seal(Mobility *mobility);

/** What a straight ground step onto a terrain costs; 0 where the terrain is not in `costs`. */
Cost mobility_cost(const Mobility *mobility, const char *terrain);
