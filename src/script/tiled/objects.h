/** The objects of Tiled maps in Lua: as they are, and as the items of a level's lists. */
#pragma once

#include "content/map_objects.h"
#include "script/api/objects.h"

/* values.c */

/** Pushes a table from the name of each property, own or inherited, in small letters, to its TiledProperty.
 */
void push_merged_properties(lua_State *lua, const TiledProperties *properties);

/** Pushes a property's value, by the type that Tiled gives it. */
void push_property(lua_State *lua, const TiledProperty *property);

/** Pushes the region that an object covers, without a z. Returns its first cell in reading order. */
Place push_cover(lua_State *lua, const Map *map, const MapObject *object);

/** Pushes the cells under the points of a polygon or a polyline, from the point `first` on. */
void push_points(lua_State *lua, const Map *map, const MapObject *object, int first);

/** Pushes what `map:objects` returns. `class_name` is NULL for all. */
void push_objects(lua_State *lua, const Map *map, const char *class_name);

extern const Type OBJECT_RESULT;

/* classes.c */

/** The class of the objects that go into a field of a level: `entry` for `entries`. Empty where none do. */
PlainName class_of_field(const Field *field);

/** The record that those objects are checked by. */
const Type *record_of_field(const Field *field);

/** The field of that name in any letter case, or NULL. */
const Field *record_field(const Type *record, const char *name);

bool object_belongs_in(const MapObject *object, const Field *field);

/** Warns of classes that are nearly known, and hides the tiles that only stand for a unit or the like. */
void objects_look_over(Script *script, const Map *map);

/* items.c */

/** Reads the map's objects that belong in one of a level's lists. `level` is the level's table on the stack.
 */
bool objects_read_list(Reader *reader, const Map *map, int level, const Field *field, AnyList *list);

/* options.c */

extern const Type LOAD_OPTIONS;

extern const Type TILE_PROPERTIES; /**< Those that mean something on a tile or a layer. */

/** The rules that it adds last as long as the script host. */
bool map_read_options(Reader *reader, int index, MapOptions *options);
