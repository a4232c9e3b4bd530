/** Reads the properties that mean something to the grid, as docs/tiled.md lists them. */
#pragma once

#include "content/tiled/model.h"

typedef enum Mark {
    MARK_TERRAIN,
    MARK_HEIGHT,
    MARK_SOLID,
    MARK_DEPTH,
    MARK_FLOOR,
    MARK_MODEL,
    MARK_CELLS_X,
    MARK_CELLS_Y,
    MARK_FACING,
    MARK_COST,
    MARK_PASSES_LIGHT,
    MARK_PASSES_SHOTS,
    MARK_COUNT,
} Mark;

static inline bool marks_state(const TiledMarks *marks, Mark mark)
{
    return marks->stated >> mark & 1;
}

/** MARK_COUNT for a name that is none of theirs. */
Mark marks_find(const char *name);

/** Fills the marks of every layer, and of every tile in the tilesets in use; then applies the rules. */
bool marks_read(TiledMap *map, const MapOptions *options, Fault *fault);

/** Changes the marks that the properties state. The fault gives the reason alone. */
bool marks_replace(TiledMap *map, const TiledProperties *properties, TiledMarks *marks, Fault *fault);

/** What `inner` states, and for the rest what `outer` does. Heights add. */
TiledMarks marks_within(const TiledMarks *inner, const TiledMarks *outer);
