/** Finds what is in view, and gives each thing its picture and its box. */
#pragma once

#include "scene/state.h"

/** Floors, walls, props and pickups. */
void gather_scenery(Scene *scene);

/** A map's own tiles and tile objects on one cell. */
void gather_tiles(Scene *scene, int x, int y);

/** Image layers lie with the ground, but for those after the last tile layer, which cover everything. */
void gather_image_layers(Scene *scene);
void draw_top_image_layers(Scene *scene);
void draw_image_layer(Scene *scene, const Piece *piece);

/** Units, missiles, bodies and the marked path. */
void gather_action(Scene *scene);

/** The height of the water that a spot is in, on the floor nearest to `near_z`; or else its own. */
float water_surface(const Grid *grid, Spot spot, int near_z);

/** A dot of a way through the air, with its shadow. */
void gather_air_dot(Scene *scene, Spot spot);

/** A box whose picture may overhang it. `top` is in height steps. */
Box box_on(Spot base, float half_x, float half_y, float top);

/** The top of a cell, as ground. */
Box box_flat(Spot centre);

/** A piece fades and goes with its floor, where that is cut away. */
void gather_add(Scene *scene, Piece piece, Box box);

/** A sprite that could not be made fails the frame. */
DrawItem gather_item(Scene *scene, const Sprite *sprite, Spot spot);

/** Whether something of a size in pixels could show. It goes by the spot alone, so animation adds no boxes.
 */
bool gather_is_near(const Scene *scene, Spot spot, int size);

void gather_shadow(Scene *scene, Costume costume, Heading heading, Spot spot);
