/** The kinds of thin wall: the engine's own, and after them those that mods declare. */
#pragma once

#include <stdbool.h>

/** Indexes WallKinds. The numbers past these are the mods'. */
typedef enum WallKind { WALL_NONE, WALL_LOW, WALL_TALL, WALL_WINDOW, STOCK_WALL_COUNT } WallKind;

enum { MAX_WALL_KINDS = 256 };

/** How high a wall that is not tall counts, over the higher of its floors. */
enum { LOW_WALL_STEPS = 2 };

/** Every wall stops feet. */
typedef struct WallTraits {
    bool tall;         /**< It stops wings too, up to the floor above or else the sky. */
    int light, shots;  /**< How much of each passes, in percent. */
    const char *model; /**< NULL for one that suits the floor. */
} WallTraits;

typedef struct WallKinds {
    int count;                             /**< With WALL_NONE. */
    const char *names[MAX_WALL_KINDS + 1]; /**< Ends with NULL. */
    WallTraits traits[MAX_WALL_KINDS];
} WallKinds;

extern const WallKinds STOCK_WALLS;

/** Of two walls on one side, the one that counts: the taller, then the darker. The order does not matter. */
WallKind wall_stronger(const WallKinds *kinds, WallKind a, WallKind b);
