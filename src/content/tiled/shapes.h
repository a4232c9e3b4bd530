/** The cells that objects cover. */
#pragma once

#include "content/tiled/geometry.h"

/** Cells of the grid. It is never empty, and lies off the map only when all of the object does. */
typedef struct Cover {
    TiledArea area;
    char *cells; /**< Row by row over the area, nonzero where covered. NULL when all are. The caller frees it.
                  */
} Cover;

/** The cell under one of the points of a polygon or a polyline. */
TiledCell shape_point_cell(const TiledMap *map, const TiledObject *object, int point);

/**
 * The cells whose centres lie in an object's shape, or that its line passes through; and failing those, the
 * one under its middle. It adds the work that it took to `work`. False when memory has run out.
 */
bool shape_cover(const TiledMap *map, const TiledObject *object, Cover *cover, int64_t *work);
