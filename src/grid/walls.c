#include "grid/walls.h"

const WallKinds STOCK_WALLS = {
    .count = STOCK_WALL_COUNT,
    .names = {"none", "low", "tall", "window"},
    .traits = {[WALL_NONE] = {.light = 100, .shots = 100},
               [WALL_LOW] = {.light = 100, .shots = 100},
               [WALL_TALL] = {.tall = true},
               [WALL_WINDOW] = {.tall = true, .light = 100, .shots = 100, .model = "window_wall"}},
};

WallKind wall_stronger(const WallKinds *kinds, WallKind a, WallKind b)
{
    const WallTraits *first = &kinds->traits[a];
    const WallTraits *second = &kinds->traits[b];
    if (first->tall != second->tall) {
        return first->tall ? a : b;
    }
    if (first->light != second->light) {
        return first->light < second->light ? a : b;
    }
    return a > b ? a : b;
}
