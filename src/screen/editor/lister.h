/** The making of a list of swatches. */
#pragma once

#include "screen/editor/state.h"

typedef struct Lister {
    Editor *editor;
    Swatches *swatches;
    const Rules *rules;
    const TiledMap *map;
    bool failed;
} Lister;

void lister_add(Lister *lister, Swatch swatch);
void lister_add_model(Lister *lister, const char *label, const char *model, Recipe recipe);

/* What the map's tilesets offer. */

void list_ground(Lister *lister);
void list_walls(Lister *lister);
void list_props(Lister *lister);
