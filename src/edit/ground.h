/**
 * A cell as a designer thinks of it, ground of a height with walls and props on it, kept in tile layers as
 * docs/tiled.md advises: one for each height and storey, which are added when they are needed.
 */
#pragma once

#include "edit/document.h"

/** One storey of a cell of the grid. */
typedef struct Site {
    int x, y, storey;
} Site;

enum { MOST_SCENERY = 8 };

/** All the tiles that make a site. */
typedef struct Stack {
    uint32_t ground; /**< A gid, or 0 where there is no floor. */
    int z;
    uint32_t scenery[MOST_SCENERY];
    int scenery_count;
} Stack;

Stack ground_at(const Document *document, Site site);

/** Lays ground in place of any other. What stands there moves to its height. */
void ground_lay(Document *document, Site site, uint32_t gid, int z);

/** Nothing where there is no ground. */
void ground_set_height(Document *document, Site site, int z);

/** Takes away the walls, the props and the decoration. */
void ground_strip(Document *document, Site site);

/** Leaves a hole. */
void ground_remove(Document *document, Site site);

/** Puts a tile on top of the ground, if there is any. */
void ground_add_scenery(Document *document, Site site, uint32_t gid);

/** Lays a tile as ground, or adds it if it is a wall or a prop. New ground is at the height `z`. */
void ground_paint(Document *document, Site site, uint32_t gid, int z);

void ground_put_stack(Document *document, Site site, const Stack *stack);

/** The storey of a cell whose floor is nearest to a height, with that floor's. -1 where it has none. */
int ground_storey_near(const Document *document, int x, int y, double height, int *z);

/* walls.c */

/** Sets the wall on a side, whichever neighbour has it. False where the tilesets have no tile for it. */
bool wall_put(Document *document, Site site, Side side, WallKind kind, Fault *fault);

/** Whether the tilesets have a tile with a wall of this kind. */
bool wall_is_available(const Document *document, WallKind kind);
