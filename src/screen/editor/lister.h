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

/** A copy that lasts as long as the list, since the document's own text goes with each edit. */
const char *lister_keep(Lister *lister, const char *text);

void lister_add(Lister *lister, Swatch swatch);
void lister_add_model(Lister *lister, const char *label, const char *model, Recipe recipe);

/* What the map's tilesets offer. */

void list_ground(Lister *lister);
void list_walls(Lister *lister);
void list_props(Lister *lister);
