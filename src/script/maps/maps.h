/** Maps in Lua: made from rows, loaded from Tiled, or a game's own as it stands. */
#pragma once

#include "script/api/objects.h"
#include "script/maps/map_source.h"

typedef struct MapBox {
    const Class *class;
    GameBox *live; /**< Set for `game.map`, which has nothing of its own. */
    Map map;
    Board board;
    Viewer *viewer; /**< Made when first asked for. */
    MapSource source;
    HookId kept; /**< The object itself, once a level uses it. */
} MapBox;

/** Its user value: the game, or the lists of what its legend places. */
enum { MAP_USER_VALUE = 1 };

extern const Function MAP_FUNCTIONS[], MOBILITY_FUNCTIONS[];

extern const Type BOARD_TYPE;    /**< const Board * */
extern const Type MOBILITY_TYPE; /**< const Mobility * */
extern const Type MAP_FIELDS, VIEWPOINT_TYPE, WALL_DEF;
extern const Class MOBILITY_CLASS;

/** Fills an empty map from the table at `index`, and pushes the lists of what its legend places. */
bool map_build(Reader *reader, int index, Map *map);

/** Pushes those lists, named like a level's fields; or nil. */
void map_push_marks(lua_State *lua, const Board *board);

/** A shallow copy, for a level that needs a board of its own: every level's board lies in a MapBox. */
MapBox *map_borrow(Script *script, const Board *board);

void push_live_map(lua_State *lua, GameBox *box);

const Mobility *mobility_default(Script *script);

/** The floor that a place names. Raises where there is none. */
FloorId floor_or_raise(lua_State *lua, const Grid *grid, Place place, int hover);

/* walls.c */

/** Defines the engine's own kinds. */
void walls_open(Script *script);

/** So that a kind which is declared too late for a map is refused. */
void walls_note_passed_terrains(lua_State *lua, const Map *map, const char *file);

/** One table for each kind, so that a wall is equal to itself from its other side. More may lie under it. */
void push_wall(lua_State *lua, WallKind kind);
