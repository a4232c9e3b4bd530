/** An object on its way to the table that a modder would have written. */
#pragma once

#include "script/tiled/objects.h"

typedef struct Draft {
    Reader *reader;
    const Map *map;
    const MapObject *object;
    const Type *record;
    int handlers; /**< The level's, on the stack. */
    int table;
} Draft;

bool draft_add_properties(const Draft *draft);

/** Sets the place's z, where the object names a floor. */
bool draft_find_height(const Draft *draft, const MapObject *object, Place *place);

/** Pushes the level's handler of that name. Where there is none, it finds the nearest for
 * draft_refuse_handler. */
bool draft_push_handler(const Draft *draft, const char *name, NearestName *nearest);
bool draft_refuse_handler(const Draft *draft, const NearestName *nearest);
