/**
 * Edits of what is chosen in a workshop. Each shows its result, and leaves it to the caller to commit. After
 * a fault the document is as it was.
 */
#pragma once

#include "edit/workshop.h"

/** Moves by so many cells, as far as the map goes. With `snap`, things end in the middle of cells. */
bool arrange_move(Workshop *workshop, TiledPoint by, bool snap, Fault *fault);

/** Raises an area or lifts a prop by so many steps. Any other thing goes to the floor that is nearest then.
 */
bool arrange_lift(Workshop *workshop, double by, Fault *fault);

/** A quarter clockwise. */
bool arrange_turn(Workshop *workshop, Fault *fault);

/** Of an area it leaves only the lowest floors. */
bool arrange_delete(Workshop *workshop, Fault *fault);

bool arrange_copy(Workshop *workshop, Fault *fault);

/** With the north-west corner on a cell, or as near as it fits. What was pasted is then chosen. */
bool arrange_paste(Workshop *workshop, TiledCell corner, Fault *fault);

/** A new thing. */
typedef struct Recipe {
    ThingKind kind;
    uint32_t gid;     /**< The tile that shows it in Tiled, or 0. */
    const char *name; /**< May be NULL. Except for a trigger's, it is numbered where it is taken. */
    struct {
        const char *name, *text;
    } properties[3];
} Recipe;

static inline bool thing_kind_is_region(ThingKind kind)
{
    return kind >= THING_EXIT && kind <= THING_PLATFORM;
}

/** `side` is for a door, which replaces the wall there. The new thing is then chosen. */
bool arrange_place(Workshop *workshop, const Recipe *recipe, TiledArea area, int storey, Side side,
                   Fault *fault);

/* objects.c: the steps of those edits. */

/** Shows changes to the tree. */
bool objects_show(Workshop *workshop, Fault *fault);

/** Makes objects of the chosen props that are tiles. A fault where Lua places something that is chosen. */
bool objects_prepare(Workshop *workshop, Fault *fault);

ObjectElement object_of(const Workshop *workshop, const Thing *thing);

/** A point, a tile or for a region a shape. */
Element *object_add(Document *document, const char *class_name, TiledArea area, bool is_region, uint32_t gid);

void object_move(Document *document, Element *object, TiledPoint by);
void object_cover(Document *document, Element *object, TiledArea area);
void object_set_class(Tree *tree, Element *object, const char *class_name);

/** With the first type that the text suits: bool, int, float or string. NULL removes it. */
void object_set_property(Tree *tree, Element *object, const char *name, const char *text);

/** Has it stand on the floor of a cell that is nearest to a height. `thing` is what it was, or NULL. */
void object_seat(Document *document, Element *object, const Thing *thing, TiledCell cell, double height);

/** Sets a name that no thing of the workshop's has. */
void object_name_anew(Workshop *workshop, Element *object, const char *name);

/* clipboard.c: likewise. */

bool area_copy(const Document *document, TiledArea area, Clipboard *clipboard);
void area_paste(Document *document, const Clipboard *clipboard, TiledCell corner);
void area_clear(Document *document, TiledArea area);
