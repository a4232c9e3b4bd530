/** What the tiles on a cell make of it, as docs/tiled.md describes. The map's marks must have been read. */
#pragma once

#include "content/tiled/geometry.h"

typedef enum TileRole {
    ROLE_GROUND,     /**< Gives its floor a terrain or a height. */
    ROLE_DECORATION, /**< Adds at most walls and solidity, and is ground only where there is none. */
    ROLE_PROP,
} TileRole;

/** A tile as one layer places it. */
typedef struct PlacedTile {
    TiledStamp stamp;
    TiledMarks marks;
    TileRole role;
    bool has_walls;
    uint8_t walls[SIDE_COUNT];
} PlacedTile;

typedef struct CellFloor {
    const TiledLayer *layer; /**< The one that gave the height; NULL where the storey has no floor. */
    const char *terrain;
    int z;
    int depth;
    int cost;
    bool solid;       /**< By its ground, which higher ground replaces. */
    bool blocked;     /**< By a decoration, which stays. */
    int light, shots; /**< Those of the last solid tile. */
    uint8_t walls[SIDE_COUNT];
} CellFloor;

typedef struct CellMeaning {
    CellFloor storeys[GRID_MAX_STOREYS];
    bool has_props;
} CellMeaning;

/** False where the layer has no tile on that stored cell. */
bool tiled_placed_tile(const TiledMap *map, const TiledLayer *layer, TiledCell cell, PlacedTile *placed);

CellMeaning tiled_cell_meaning(const TiledMap *map, TiledCell cell);
