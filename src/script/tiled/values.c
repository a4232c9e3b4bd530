/** Objects and their properties as Lua tables. */
#include "script/tiled/objects.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/** Classes can hold each other, so that a small project file describes a value without end. */
enum { MOST_VALUES_IN_A_PROPERTY = 100000, DEEPEST_PROPERTY = 32 };

static void merge(lua_State *lua, const TiledProperties *properties)
{
    if (!properties) {
        return;
    }
    for (int i = INHERITANCE_COUNT - 1; i >= 0; i--) {
        merge(lua, properties->inherited[i]);
    }
    for (int i = properties->count - 1; i >= 0; i--) {
        sandbox_charge(lua, WORK_PER_RESULT);
        luaL_Buffer key;
        luaL_buffinit(lua, &key);
        for (const char *letter = properties->items[i].name; *letter; letter++) {
            luaL_addchar(&key, (char)tolower((unsigned char)*letter));
        }
        luaL_pushresult(&key);
        lua_pushlightuserdata(lua, &properties->items[i]);
        lua_rawset(lua, -3);
    }
}

void push_merged_properties(lua_State *lua, const TiledProperties *properties)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    merge(lua, properties);
}

static void push_value(lua_State *lua, const TiledProperty *property, int depth, int *count);

static void push_members(lua_State *lua, const TiledProperties *members, int depth, int *count)
{
    push_merged_properties(lua, members);
    int merged = lua_gettop(lua);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, merged); lua_pop(lua, 1)) {
        const TiledProperty *member = lua_touserdata(lua, -1);
        push_value(lua, member, depth + 1, count);
        lua_setfield(lua, merged + 1, member->name);
    }
    lua_remove(lua, merged);
}

static void push_value(lua_State *lua, const TiledProperty *property, int depth, int *count)
{
    if (depth > DEEPEST_PROPERTY || ++*count > MOST_VALUES_IN_A_PROPERTY) {
        script_raise(
            lua, "%s: a property is past the limit of %d levels or %d values; does its class hold itself?",
            property->place.file, DEEPEST_PROPERTY, MOST_VALUES_IN_A_PROPERTY);
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    double number = 0;
    lua_Integer whole = 0;
    bool flag = false;
    if (property->type == PROPERTY_CLASS) {
        push_members(lua, &property->members, depth, count);
    } else if (property->type == PROPERTY_LIST) {
        lua_newtable(lua);
        for (int i = 0; i < property->members.count; i++) {
            push_value(lua, &property->members.items[i], depth + 1, count);
            list_append(lua);
        }
    } else if (property->type == PROPERTY_BOOL && tiled_parse_flag(property->text, &flag)) {
        lua_pushboolean(lua, flag);
    } else if (property->type == PROPERTY_STRING || !tiled_parse_number(property->text, &number)) {
        lua_pushstring(lua, property->text);
    } else if (property->type != PROPERTY_FLOAT && lua_numbertointeger(number, &whole)) {
        lua_pushinteger(lua, whole);
    } else {
        lua_pushnumber(lua, number);
    }
}

void push_property(lua_State *lua, const TiledProperty *property)
{
    push_value(lua, property, 0, &(int){0});
}

Place push_cover(lua_State *lua, const Map *map, const MapObject *object)
{
    Script *script = script_of(lua);
    Cover cover;
    int64_t work = WORK_PER_RESULT;
    script_need_memory(lua, shape_cover(map->document, object->source, &cover, &work));
    // The host owns the cells from here, so that no Lua error can leak them.
    free(script->text);
    script->text = cover.cells;
    sandbox_charge(lua, work);
    TiledArea area = cover.area;
    Place first = {area.x, area.y, UNSET};
    push_place(lua, first);
    set_integer(lua, "width", area.width);
    set_integer(lua, "height", area.height);
    if (!cover.cells) {
        return first;
    }
    while (!cover.cells[first.x - area.x]) {
        first.x++;
    }
    lua_createtable(lua, area.height, 0);
    for (char *row = cover.cells; row < cover.cells + (size_t)area.width * area.height; row += area.width) {
        for (int x = 0; x < area.width; x++) {
            row[x] = row[x] ? REGION_CELL : '.';
        }
        lua_pushlstring(lua, row, area.width);
        list_append(lua);
    }
    lua_setfield(lua, -2, "rows");
    return first;
}

static const char *const SHAPE_WORDS[] = {"rectangle", "ellipse", "capsule", "point", "polygon",
                                          "polyline",  "text",    "tile",    NULL};

const Type OBJECT_RESULT = {
    .name = "sortie.MapObject",
    .doc = "An object of a Tiled map.",
    .fields =
        FIELDS(GIVEN("id", &COUNT_TYPE, ""), GIVEN("name", &TEXT_TYPE, ""), GIVEN("class", &TEXT_TYPE, ""),
               GIVEN("layer", &TEXT_TYPE, "Its layer's name."), GIVEN("shape", WORD(SHAPE_WORDS), ""),
               GIVEN("at", &PLACE_TYPE, "Its first cell in reading order, which may be off the map."),
               GIVEN("region", &REGION_TYPE, "The cells that it covers."),
               LUA_FIELD("points", LIST_OF(&PLACE_TYPE), "Of a polygon or a polyline."),
               LUA_FIELD("text", &TEXT_TYPE, "Of a text object."),
               GIVEN("properties", &ANY_TABLE_TYPE, "With those of its template, its tile and its class.")),
};

static void push_object(lua_State *lua, const Map *map, const MapObject *object)
{
    const TiledObject *source = object->source;
    lua_newtable(lua);
    set_integer(lua, "id", source->id);
    set_text(lua, "name", source->name);
    set_text(lua, "class", source->class_name);
    set_text(lua, "layer", object->layer->name);
    set_text(lua, "shape", SHAPE_WORDS[source->shape]);
    set_text(lua, "text", source->shape == SHAPE_TEXT ? source->text : NULL);
    Place at = push_cover(lua, map, object);
    lua_setfield(lua, -2, "region");
    Fault fault;
    if (!map_object_height(map, object, (TiledCell){at.x, at.y}, &at.z, &fault)) {
        at.z = UNSET;
    }
    set_place(lua, "at", at);
    if (source->point_count > 0) {
        push_points(lua, map, object, 0);
        lua_setfield(lua, -2, "points");
    }
    push_members(lua, &source->properties, 0, &(int){0});
    lua_setfield(lua, -2, "properties");
}

void push_points(lua_State *lua, const Map *map, const MapObject *object, int first)
{
    lua_newtable(lua);
    for (int i = first; i < object->source->point_count; i++) {
        sandbox_charge(lua, WORK_PER_RESULT);
        TiledCell cell = shape_point_cell(map->document, object->source, i);
        push_place(lua, (Place){cell.x, cell.y, UNSET});
        list_append(lua);
    }
}

void push_objects(lua_State *lua, const Map *map, const char *class_name)
{
    PlainName wanted = tiled_plain_name(class_name);
    sandbox_charge(lua, (int64_t)map->objects.count);
    lua_newtable(lua);
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        if (!class_name || strcmp(tiled_plain_name(object->source->class_name).text, wanted.text) == 0) {
            push_object(lua, map, object);
            list_append(lua);
        }
    }
}
