/** The fields of a map that is written in Lua, and the floors and walls that they add. */
#include "script/maps/builder.h"

#define CELL(Struct)                                                                                         \
    {"x", &COUNT_TYPE, offsetof(Struct, at.x), true, ""},                                                    \
    {                                                                                                        \
        "y", &COUNT_TYPE, offsetof(Struct, at.y), true, ""                                                   \
    }

static bool finish_wall(Reader *reader, int index, void *out)
{
    WallFields *wall = out;
    if (wall->kind == UNSET) {
        wall->kind = wall->tall ? WALL_TALL : WALL_LOW;
        return true;
    }
    return reader_push_field(reader, index, "tall") == LUA_TNIL ||
           reader_fail(reader, "give `kind` or `tall`, not both");
}

static const Type WALL_FIELDS = {
    RECORD_TYPE(WallFields, "sortie.WallFields"),
    .doc = "A thin wall on one side of a floor.",
    .defaults = &(const WallFields){.at = NO_PLACE, .kind = UNSET},
    .finish = finish_wall,
    .fields = FIELDS(
        CELL(WallFields), FIELD_AT("z", WallFields, at.z, HEIGHT, "Without it, on the cell's lowest floor."),
        REQUIRED(WallFields, side, &SIDE_TYPE, ""),
        FIELD(WallFields, tall, &BOOLEAN_TYPE, "It stops wings as well as feet."),
        FIELD(WallFields, kind, &WALL_KIND_TYPE, "In place of `tall`: `window`, or one from `sortie.wall`.")),
};

static const Type FLOOR_FIELDS = {
    RECORD_TYPE(FloorFields, "sortie.FloorFields"),
    .doc = "A further floor in a cell, such as a bridge.",
    .defaults = &(const FloorFields){.terrain = "grass"},
    .fields = FIELDS(CELL(FloorFields), {"z", HEIGHT, offsetof(FloorFields, at.z), true, ""},
                     FIELD(FloorFields, terrain, &TEXT_TYPE, "By default `grass`."),
                     FIELD(FloorFields, depth, DEPTH, "Of water."),
                     FIELD(FloorFields, solid, &BOOLEAN_TYPE, ""), PASSES(FloorFields)),
};

#define TABLE_AS(lua_name, record)                                                                           \
    (&(const Type){.read = read_any_table, .name = (lua_name), .table = (record)})

const Type MAP_FIELDS = {
    RECORD_TYPE(MapFields, "sortie.MapFields"),
    .doc = "A map written in Lua.",
    .fields = FIELDS(GIVEN("rows", TABLE_AS("(string|integer[])[]", NULL),
                           "From north to south: strings, or arrays of numbers."),
                     LUA_FIELD("heights", TABLE_AS("(string|integer[])[]", NULL),
                               "Of the same shape. In a string, 0 to 9 and then a to z."),
                     LUA_FIELD("legend", TABLE_AS("table<string|integer, sortie.Glyph>", &GLYPH_TYPE),
                               "Adds to the default: `.` is grass, `~` water and `#` solid."),
                     FIELD(MapFields, projection, &VIEWPOINT_TYPE, "In place of the mod's."),
                     FIELD(MapFields, floors, LIST_OF(&FLOOR_FIELDS), ""),
                     FIELD(MapFields, walls, LIST_OF(&WALL_FIELDS), "")),
};

static bool add_floor(Grid *grid, const FloorFields *fields, Fault *fault)
{
    Place at = fields->at;
    int terrain = grid_terrain(grid, fields->terrain, fault);
    Floor floor = {.z = (int16_t)at.z,
                   .terrain = (uint8_t)terrain,
                   .depth = (uint8_t)fields->depth,
                   .solid = fields->solid,
                   .light = (uint8_t)fields->light,
                   .shots = (uint8_t)fields->shots};
    return terrain >= 0 && (grid_contains(grid, at.x, at.y) || place_fault(grid, at, fault)) &&
           grid_add_floor(grid, at.x, at.y, floor, fault) != NO_FLOOR;
}

static bool add_wall(Grid *grid, const WallFields *fields, Fault *fault)
{
    FloorId floor = place_floor(grid, fields->at, 0);
    if (floor == NO_FLOOR) {
        return place_fault(grid, fields->at, fault);
    }
    uint8_t *wall = &grid->floors[floor].walls[fields->side];
    *wall = (uint8_t)wall_stronger(grid->wall_kinds, *wall, (WallKind)fields->kind);
    return true;
}

bool map_add_floors_and_walls(Reader *reader, const MapFields *fields, Grid *grid)
{
    bool sound = true;
    Fault fault;
    const Trail *outer = reader->trail;
    for (int i = 0; i < fields->floors.count + fields->walls.count; i++) {
        int wall = i - fields->floors.count;
        if (wall < 0 ? !add_floor(grid, &fields->floors.items[i], &fault)
                     : !add_wall(grid, &fields->walls.items[wall], &fault)) {
            Trail list = {wall < 0 ? "floors" : "walls", 0, outer, NULL};
            Trail item = {NULL, (wall < 0 ? i : wall) + 1, &list, NULL};
            reader->trail = &item;
            sound = reader_fail(reader, "%s", fault.text);
            reader->trail = outer;
        }
    }
    return sound;
}
