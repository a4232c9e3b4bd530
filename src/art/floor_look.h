/** What a floor and its neighbours come down to for the painter. */
#pragma once

#include "art/art.h"
#include "art/terrain.h"

/** What lies across a side of a floor. */
typedef enum Edge {
    EDGE_LEVEL,
    EDGE_DROP,
    EDGE_RISE,   /**< For a liquid, any bank. */
    EDGE_FRINGE, /**< Level grass that creeps over bare ground, or shallows beside deep water. */
} Edge;

/** The two upright faces that the viewer sees. */
typedef enum Face { FACE_EAST, FACE_SOUTH, FACE_COUNT } Face;

/** All that decides a floor's sprite. It has no padding, since its bytes key the cache. */
typedef struct FloorLook {
    Projection projection; /**< For the caller of floor_look to fill. */
    Material material;
    uint8_t edges[SIDE_COUNT];
    uint8_t drops[FACE_COUNT]; /**< Steps that each face shows; for a deck, the length of its posts. */
    uint8_t altitude;          /**< Its height, as far as that lightens it. */
    uint8_t lift;              /**< Steps from the anchor up to the top. */
    uint8_t depth;
    uint8_t variant;
    uint8_t frame;
    uint8_t climb; /**< Steps that a flight of stairs rises towards `upstairs`. */
    uint8_t upstairs;
    bool deck;    /**< An upper floor, open below. */
    bool covered; /**< In the shade of a floor above. */
} FloorLook;

/** Its sides and faces are named as they lie once the map is turned. */
FloorLook floor_look(const Grid *grid, FloorId floor, bool block, int frame, int turn);

Material floor_material(const Grid *grid, FloorId floor);
