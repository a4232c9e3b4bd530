/** The options of `sortie.load_map`. */
#include "script/tiled/objects.h"

#include "content/tiled/tile_rules.h"

typedef struct RuleFields {
    TileRule rule;
    LIST(int) ids;
} RuleFields;

typedef struct OptionFields {
    LIST(RuleFields) tiles;
} OptionFields;

#define AS_PAINTED                                                                                           \
    {                                                                                                        \
        WALL_AS_PAINTED, WALL_AS_PAINTED, WALL_AS_PAINTED, WALL_AS_PAINTED                                   \
    }
#define SIDE_FIELD(name, side)                                                                               \
    {                                                                                                        \
        name, &WALL_KIND_TYPE, (side) * sizeof(int), false, ""                                               \
    }

static const Type SIDES_TYPE = {
    RECORD_TYPE(int[SIDE_COUNT], "sortie.TileWalls"),
    .doc = "The kind of wall on each side of a tile, or `none`.",
    .defaults = (const int[])AS_PAINTED,
    .fields = FIELDS(SIDE_FIELD("north", SIDE_NORTH), SIDE_FIELD("east", SIDE_EAST),
                     SIDE_FIELD("south", SIDE_SOUTH), SIDE_FIELD("west", SIDE_WEST)),
};

const Type TILE_PROPERTIES = {
    .fields = FIELDS(
        LUA_FIELD("terrain", &TEXT_TYPE, "This and the rest are the [properties](tiled.md#properties)."),
        LUA_FIELD("cost", &FACTOR_TYPE, ""), LUA_FIELD("solid", &BOOLEAN_TYPE, ""),
        LUA_FIELD("height", INTEGER(-GRID_MAX_Z, GRID_MAX_Z), ""),
        LUA_FIELD("depth", INTEGER(0, UINT8_MAX), ""),
        LUA_FIELD("floor", INTEGER(0, GRID_MAX_STOREYS - 1), ""), LUA_FIELD("model", &MODEL_TYPE, ""),
        LUA_FIELD("cells_x", INTEGER(1, MAX_PROP_SIDE), ""),
        LUA_FIELD("cells_y", INTEGER(1, MAX_PROP_SIDE), ""), LUA_FIELD("facing", &SIDE_TYPE, ""),
        LUA_FIELD("passes_light", INTEGER(0, 100), ""), LUA_FIELD("passes_shots", INTEGER(0, 100), "")),
};

static void take_properties(Reader *reader, int index, TiledProperties *properties)
{
    lua_State *lua = reader->lua;
    size_t count = 0;
    while (TILE_PROPERTIES.fields[count].type) {
        count++;
    }
    properties->items = reader_alloc(reader, count, sizeof *properties->items);
    for (const Field *field = TILE_PROPERTIES.fields; field->type; field++, lua_pop(lua, 1)) {
        if (reader_push_field(reader, index, field->name) != LUA_TNIL) {
            properties->items[properties->count++] = (TiledProperty){
                .name = field->name, .text = script_copy_text(reader->script, luaL_tolstring(lua, -1, NULL))};
            lua_pop(lua, 1);
        }
    }
}

static bool finish_rule(Reader *reader, int index, void *out)
{
    RuleFields *fields = out;
    TileRule *rule = &fields->rule;
    rule->ids = fields->ids.items;
    rule->id_count = fields->ids.count;
    take_properties(reader, index, &rule->properties);
    bool has_walls = reader_push_field(reader, index, "walls") != LUA_TNIL;
    if (rule->layer && (rule->tileset || rule->class_name || rule->ids || has_walls)) {
        return reader_fail(reader, "`layer` goes without `tileset`, `class`, `ids` and `walls`");
    }
    if (rule->ids && (!rule->tileset || !rule->id_count)) {
        return reader_fail(reader, "`ids` needs a `tileset`, and at least one number");
    }
    return rule->layer || rule->tileset || rule->class_name ||
           reader_fail(reader, "say which tiles are meant, with `tileset`, `class` or `layer`");
}

static const Type RULE_TYPE = {
    RECORD_TYPE(RuleFields, "sortie.TileRule"),
    .doc = "Properties for tiles or a layer, in place of those in the files.",
    .defaults = &(const RuleFields){.rule.walls = AS_PAINTED},
    .finish = finish_rule,
    .fields = FIELDS(
        FIELD_AT("tileset", RuleFields, rule.tileset, &TEXT_TYPE, "Its name. Alone, it means all its tiles."),
        FIELD(RuleFields, ids, LIST_OF(&COUNT_TYPE), "Tiles of that tileset, as Tiled numbers them there."),
        FIELD_AT("class", RuleFields, rule.class_name, &TEXT_TYPE, "The tiles of this class."),
        FIELD_AT("layer", RuleFields, rule.layer, &TEXT_TYPE,
                 "In place of tiles: the layers or groups of this name."),
        FIELD_AT("walls", RuleFields, rule.walls, &SIDES_TYPE, ""), {NULL, &TILE_PROPERTIES, 0, false, NULL}),
};

const Type LOAD_OPTIONS = {
    RECORD_TYPE(OptionFields, "sortie.LoadOptions"),
    .doc = "What a mod adds to a Tiled map.",
    .fields = FIELDS(
        FIELD(OptionFields, tiles, LIST_OF(&RULE_TYPE), "Where two say the same thing, the later wins.")),
};

bool map_read_options(Reader *outer, int index, MapOptions *options)
{
    Reader lasting = *outer;
    lasting.lasting = true;
    Reader *reader = &lasting;
    OptionFields fields;
    if (!read_record(reader, &LOAD_OPTIONS, index, &fields)) {
        return false;
    }
    TileRule *rules = reader_alloc(reader, fields.tiles.count, sizeof *rules);
    for (int i = 0; i < fields.tiles.count; i++) {
        rules[i] = fields.tiles.items[i].rule;
    }
    options->rules = rules;
    options->rule_count = fields.tiles.count;
    return true;
}
