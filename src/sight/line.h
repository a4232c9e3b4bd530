/**
 * The straight line between two points over the centres of cells: what it crosses, and how much gets through.
 * This is the definition that vision, lighting and line of fire share. docs/sight.md has it in words.
 */
#pragma once

#include "base/vec.h"
#include "grid/grid.h"

enum {
    SIGHT_STEP = 1000, /**< Heights here are in thousandths of a height step. */
    SIGHT_EYE = 1500,  /**< The usual height of an eye over its floor. */
    SMOKE_STEPS = 4,   /**< How high smoke reaches. */
    SHARE_WHOLE = 1000000,
};

/** How much gets through, up to SHARE_WHOLE. It is rounded up, so only what is blocked has 0. */
typedef int32_t Share;

static inline int share_percent(Share share)
{
    return (share + SHARE_WHOLE / 100 - 1) / (SHARE_WHOLE / 100);
}

typedef enum Medium { MEDIUM_LIGHT, MEDIUM_SHOTS } Medium;

/** The smoke over one floor. */
typedef struct Smoke {
    int cell; /**< `y * width + x` */
    int z;
    int density;      /**< In percent. More than 100 is no thicker, but lasts longer. */
    int light, shots; /**< The percent of each that passes at full density. */
    int fade;         /**< The density that it loses each round. */
} Smoke;

/** All that can be in the way. */
typedef struct Space {
    const Grid *grid;
    const Smoke *smoke; /**< By rising cell. */
    int smoke_count;
} Space;

/** One end of a line. */
typedef struct Eye {
    int x, y;
    int height;    /**< Over z = 0. */
    FloorId floor; /**< The one that it is over; NO_FLOOR in a hole or off the map. */
} Eye;

/** The point `lift` over a floor, or as near to that as its ceiling allows. */
Eye sight_eye(const Grid *grid, FloorId floor, int lift);

/** In cells, whatever their heights. */
static inline int64_t eyes_apart_squared(Eye a, Eye b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

/** The product of all that the line crosses, its two end cells aside. It is the same from both ends. */
Share sight_share(const Space *space, Eye from, Eye to, Medium medium);

typedef enum CrossingKind {
    CROSSING_CELL,  /**< The air of a cell, where a unit may be. It comes before what else the cell holds. */
    CROSSING_WALL,  /**< A thin wall or a closed door, on `side` of `floor`, which owns it. */
    CROSSING_SOLID, /**< A solid cell or prop. */
    CROSSING_SMOKE,
    CROSSING_FLOOR,  /**< The line goes through `floor`, an upper one. */
    CROSSING_GROUND, /**< The ground rises above the line. */
} CrossingKind;

typedef struct Crossing {
    CrossingKind kind;
    FloorId floor;
    Side side;
    int height; /**< Of the line there. For a cell, midway through it. */
    int passes; /**< In percent. */
} Crossing;

typedef VEC(Crossing) CrossingList;

/**
 * Appends all that the line crosses, in order, past what blocks it too. The first cell is left out, and the
 * last has only its CROSSING_CELL. At a corner it lists what is on the clearer way round.
 * With `beyond`, the line goes on for that many more cells, or until it leaves the map or meets the ground,
 * and `to` is a cell like any other. False when memory has run out.
 */
bool sight_trace(const Space *space, Eye from, Eye to, Medium medium, int beyond, CrossingList *crossings);

/** The index of the first smoke in that cell or a later one. */
int smoke_search(const Space *space, int cell);
