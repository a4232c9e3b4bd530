/** Builds a map from rows of characters or arrays of numbers, with a legend. */
#include "script/define.h"
#include "script/maps.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

/** What one character or number of the rows stands for. */
typedef struct Glyph {
    const char *terrain;
    bool solid;
    int light, shots;
    bool hole;
    int height;
    int depth;
    int cost;
    const char *model;
    bool places; /**< It has a pickup, an item, a unit, an entry or an exit. */
    int terrain_index;
} Glyph;

#define HEIGHT INTEGER(-GRID_MAX_Z, GRID_MAX_Z)
#define DEPTH INTEGER(0, UINT8_MAX)
#define PASSES(Struct)                                                                                       \
    FIELD(Struct, light, INTEGER(0, 100),                                                                    \
          "The percent of light that passes it if it is solid. By default 0."),                              \
        FIELD(Struct, shots, INTEGER(0, 100), "The same for projectiles.")

static const Type GLYPH_TYPE = {
    RECORD_TYPE(Glyph, "sortie.Glyph"),
    .doc = "What a character or a number in a map's rows stands for.",
    .defaults = &(const Glyph){.terrain = "grass", .depth = UNSET},
    .fields =
        FIELDS(FIELD(Glyph, terrain, &TEXT_TYPE, "By default `grass`."),
               FIELD(Glyph, solid, &BOOLEAN_TYPE, "Nothing enters it."), PASSES(Glyph),
               FIELD(Glyph, hole, &BOOLEAN_TYPE, "There is no floor at all."),
               FIELD(Glyph, height, HEIGHT, "Added to `heights`."),
               FIELD(Glyph, depth, DEPTH, "Of water. By default 1 for the terrain `water`."),
               FIELD(Glyph, cost, &FACTOR_TYPE, "Multiplies what a mobility pays for its terrain."),
               FIELD(Glyph, model, &MODEL_TYPE, "Scenery that stands on it, such as `tree`."),
               LUA_FIELD("pickup", &TEXT_TYPE, "Places a pickup of this type."),
               LUA_FIELD("body", &TEXT_TYPE, "Places a body of this type."),
               LUA_FIELD("item", &TEXT_TYPE, "Places this item."),
               LUA_FIELD("unit", &ANY_TABLE_TYPE, "Places a unit: the fields of a placement, without `at`."),
               LUA_FIELD("exit", &ANY_TABLE_TYPE, "Places an exit: its fields, without `at`."),
               LUA_FIELD("entry", &TEXT_TYPE, "Places an entry of this name.")),
};

/** How each of a glyph's fields becomes an item of a level's list. */
static const struct {
    const char *field;
    const char *list;
    const char *key; /**< NULL where the field is the item's own table. */
} MARKS[] = {
    {"pickup", "pickups", "type"}, {"item", "pickups", "item"},  {"unit", "units", NULL},
    {"exit", "exits", NULL},       {"entry", "entries", "name"}, {"body", "bodies", "type"},
};

typedef struct WallFields {
    Place at;
    Side side;
    bool tall;
    int kind;
} WallFields;

typedef struct FloorFields {
    Place at;
    const char *terrain;
    int depth;
    bool solid;
    int light, shots;
} FloorFields;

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
    return lua_getfield(reader->lua, index, "tall") == LUA_TNIL ||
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

typedef struct MapFields {
    LIST(FloorFields) floors;
    LIST(WallFields) walls;
    Viewpoint projection;
} MapFields;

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

typedef struct Builder {
    Reader *reader;
    lua_State *lua;
    Map *map;
    int legend; /**< The script's own, on the stack. */
    int glyphs; /**< From its keys to their Glyphs. */
    int marks;
    const Glyph *ascii[128];
} Builder;

static bool add_glyph(Builder *builder, Glyph glyph)
{
    Fault fault;
    glyph.depth = glyph.depth == UNSET ? strcmp(glyph.terrain, "water") == 0 : glyph.depth;
    glyph.terrain_index = grid_terrain_costing(&builder->map->grid, glyph.terrain,
                                               glyph.cost ? glyph.cost : GRID_PLAIN_COST, &fault);
    if (glyph.model && !(glyph.model = arena_copy_text(&builder->map->arena, glyph.model))) {
        script_raise(builder->lua, "out of memory");
    }
    size_t length = 0;
    const char *key =
        lua_type(builder->lua, -1) == LUA_TSTRING ? lua_tolstring(builder->lua, -1, &length) : "";
    Glyph *kept = memcpy(lua_newuserdatauv(builder->lua, sizeof glyph, 0), &glyph, sizeof glyph);
    if (length == 1 && (unsigned char)*key < 128) {
        builder->ascii[(unsigned char)*key] = kept;
    }
    lua_rawset(builder->lua, builder->glyphs);
    return glyph.terrain_index >= 0 || reader_fail(builder->reader, "%s", fault.text);
}

static bool read_legend(Builder *builder)
{
    static const Glyph DEFAULTS[] = {
        {.terrain = "grass"}, {.terrain = "water", .depth = 1}, {.terrain = "grass", .solid = true}};
    lua_State *lua = builder->lua;
    bool sound = true;
    for (int i = 0; i < 3; i++) {
        lua_pushlstring(lua, &".~#"[i], 1);
        sound &= add_glyph(builder, DEFAULTS[i]);
    }
    lua_Integer count = sandbox_push_keys(lua, builder->legend);
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, keys)) {
        bool is_text = lua_rawgeti(lua, keys, i) == LUA_TSTRING;
        lua_pushvalue(lua, -1);
        lua_rawget(lua, builder->legend);
        Glyph glyph;
        if (!reader_read_at(builder->reader, is_text ? lua_tostring(lua, -2) : NULL,
                            (int)lua_tointeger(lua, -2), &GLYPH_TYPE, -1, &glyph)) {
            sound = false;
            continue;
        }
        for (size_t mark = 0; mark < COUNT_OF(MARKS); mark++, lua_pop(lua, 1)) {
            glyph.places |= lua_getfield(lua, keys + 2, MARKS[mark].field) != LUA_TNIL;
        }
        lua_pushvalue(lua, keys + 1);
        sound &= add_glyph(builder, glyph);
    }
    lua_pop(lua, 1);
    return sound;
}

/** The glyph's key is on top of the stack. */
static void add_marks(const Builder *builder, Place at)
{
    lua_State *lua = builder->lua;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, builder->legend);
    int entry = lua_gettop(lua);
    for (size_t i = 0; i < COUNT_OF(MARKS); i++, lua_settop(lua, entry)) {
        if (lua_getfield(lua, entry, MARKS[i].field) == LUA_TNIL) {
            continue;
        }
        sandbox_charge(lua, 4 * WORK_PER_RESULT);
        luaL_getsubtable(lua, builder->marks, MARKS[i].list);
        lua_newtable(lua);
        if (MARKS[i].key) {
            set_text(lua, MARKS[i].key, lua_tostring(lua, entry + 1));
        } else {
            table_merge(lua, entry + 1);
        }
        set_place(lua, "at", at);
        list_append(lua);
    }
    lua_pop(lua, 1);
}

/** One row of `rows` or of `heights`. */
typedef struct Row {
    const char *text; /**< NULL for an array. */
    const char *end;
    int table;
    int width;
} Row;

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/** Leaves the row on the stack. */
static bool row_open(Reader *reader, int rows, int y, Row *row)
{
    lua_State *lua = reader->lua;
    *row = (Row){0};
    if (lua_geti(lua, rows, y + 1) == LUA_TSTRING) {
        size_t size = 0;
        row->text = lua_tolstring(lua, -1, &size);
        row->end = row->text + size;
        for (const char *at = row->text; at < row->end && row->width <= GRID_MAX_SIDE; at++) {
            row->width += at == row->text || !continues_character(*at);
        }
        return true;
    }
    if (!reader_push_table(reader, lua_gettop(lua), "a string or an array of numbers")) {
        return false;
    }
    row->table = lua_gettop(lua);
    row->width = int_clamp((int64_t)lua_rawlen(lua, row->table), 0, MAX_AMOUNT);
    return true;
}

static void row_push_next(lua_State *lua, Row *row, int x)
{
    if (!row->text) {
        lua_rawgeti(lua, row->table, x + 1);
        return;
    }
    const char *start = row->text++;
    while (row->text < row->end && continues_character(*row->text)) {
        row->text++;
    }
    lua_pushlstring(lua, start, row->text - start);
}

static bool build_cell(Builder *builder, Row *row, Place at)
{
    lua_State *lua = builder->lua;
    Grid *grid = &builder->map->grid;
    const Glyph *glyph = row->text && (unsigned char)*row->text < 128 && !continues_character(row->text[1])
                             ? builder->ascii[(unsigned char)*row->text]
                             : NULL;
    if (glyph && !glyph->places) {
        row->text++;
    } else {
        row_push_next(lua, row, at.x);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, builder->glyphs);
        glyph = lua_touserdata(lua, -1);
        lua_pop(lua, 1);
        if (!glyph) {
            return reader_fail(builder->reader, "\"%s\" at (%d, %d) is not in the legend",
                               lua_isstring(lua, -1) ? lua_tostring(lua, -1) : luaL_typename(lua, -1), at.x,
                               at.y);
        }
        if (glyph->places) {
            add_marks(builder, at);
        }
        lua_pop(lua, 1);
    }
    grid->floors[at.y * grid->width + at.x] = (Floor){.z = (int16_t)glyph->height,
                                                      .terrain = (uint8_t)glyph->terrain_index,
                                                      .depth = (uint8_t)glyph->depth,
                                                      .present = !glyph->hole,
                                                      .solid = glyph->solid,
                                                      .light = (uint8_t)glyph->light,
                                                      .shots = (uint8_t)glyph->shots};
    if (glyph->model &&
        !VEC_PUSH(&builder->map->props, (Prop){glyph->model, at.x, at.y, 0, 1, 1, SIDE_SOUTH, {0}})) {
        script_raise(lua, "out of memory");
    }
    return true;
}

static bool raise_cell(Builder *builder, Row *row, Place at)
{
    static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    int height = 0;
    if (row->text) {
        const char *digit = *row->text ? strchr(DIGITS, tolower((unsigned char)*row->text)) : NULL;
        if (!digit) {
            return reader_fail(builder->reader, "the height at (%d, %d) must be 0 to 9 or a to z", at.x,
                               at.y);
        }
        height = (int)(digit - DIGITS);
        row->text++;
    } else {
        row_push_next(builder->lua, row, at.x);
        if (!reader_read_at(builder->reader, NULL, at.x + 1, HEIGHT, -1, &height)) {
            return false;
        }
        lua_pop(builder->lua, 1);
    }
    Floor *floor = &builder->map->grid.floors[at.y * builder->map->grid.width + at.x];
    floor->z = (int16_t)int_clamp(floor->z + height, -GRID_MAX_Z, GRID_MAX_Z);
    return true;
}

typedef bool CellReader(Builder *builder, Row *row, Place at);

static bool read_rows(Builder *builder, int fields, const char *name, CellReader *read_cell)
{
    Reader *reader = builder->reader;
    lua_State *lua = builder->lua;
    const Grid *grid = &builder->map->grid;
    if (lua_getfield(lua, fields, name) == LUA_TNIL) {
        return true;
    }
    int rows = lua_gettop(lua);
    Trail list = {name, 0, reader->trail, NULL};
    reader->trail = &list;
    bool sound = luaL_len(lua, rows) == grid->height ||
                 reader_fail(reader, "expected %d rows, as many as `rows` has", grid->height);
    for (int y = 0; sound && y < grid->height; y++, lua_settop(lua, rows)) {
        Trail item = {NULL, y + 1, &list, NULL};
        reader->trail = &item;
        Row row;
        sound = row_open(reader, rows, y, &row) &&
                (row.width == grid->width ||
                 reader_fail(reader, "this row has %d cells, but the map's first has %d", row.width,
                             grid->width));
        for (int x = 0; sound && x < grid->width; x++) {
            sound = read_cell(builder, &row, (Place){x, y, UNSET});
        }
    }
    reader->trail = list.up;
    return sound;
}

static bool size_grid(Reader *reader, int fields, Grid *grid)
{
    lua_State *lua = reader->lua;
    lua_getfield(lua, fields, "rows");
    int height = int_clamp(luaL_len(lua, -1), 0, MAX_AMOUNT);
    Trail list = {"rows", 0, reader->trail, NULL};
    reader->trail = &list;
    Row first = {0};
    Fault fault;
    bool sound = (!height || row_open(reader, lua_gettop(lua), 0, &first)) &&
                 (grid_init(grid, first.width, height, &fault) || reader_fail(reader, "%s", fault.text));
    reader->trail = list.up;
    grid->wall_kinds = &reader->script->rules.walls;
    sandbox_charge(lua, grid->area);
    return sound;
}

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

static bool add_floors_and_walls(Reader *reader, const MapFields *fields, Grid *grid)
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

bool map_build(Reader *reader, int index, Map *map)
{
    lua_State *lua = reader->lua;
    MapFields fields;
    if (!read_record(reader, &MAP_FIELDS, index, &fields) || !reader_push_table(reader, index, "a table")) {
        return false;
    }
    int table = lua_gettop(lua);
    if (!size_grid(reader, table, &map->grid)) {
        return false;
    }
    if (lua_getfield(lua, table, "legend") == LUA_TNIL) {
        lua_newtable(lua);
    }
    reader_push_table(reader, lua_gettop(lua), "a table");
    int legend = lua_gettop(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    Builder builder = {reader, lua, map, legend, legend + 1, legend + 2, {0}};
    Trail step = {"legend", 0, reader->trail, NULL};
    reader->trail = &step;
    bool sound = read_legend(&builder);
    reader->trail = step.up;
    if (!sound || !read_rows(&builder, table, "rows", build_cell) ||
        !read_rows(&builder, table, "heights", raise_cell)) {
        return false;
    }
    for (size_t i = 0; i < map->props.count; i++) {
        Prop *prop = &map->props.items[i];
        prop->z = map->grid.floors[prop->y * map->grid.width + prop->x].z;
    }
    map->viewpoint = fields.projection;
    lua_settop(lua, builder.marks);
    return add_floors_and_walls(reader, &fields, &map->grid);
}
