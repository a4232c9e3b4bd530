/** Positions, regions and kinds of wall. */
#include "script/api/objects.h"

#include <string.h>

static const Type POSITION_RECORD = {
    RECORD_TYPE(Place, "sortie.Position"),
    .doc = "A floor. x runs east and y south, both from 0. A unit can stand for its position.",
    .defaults = &(const Place){0, 0, UNSET},
    .fields = FIELDS(REQUIRED(Place, x, COORDINATE, ""), REQUIRED(Place, y, COORDINATE, ""),
                     FIELD(Place, z, COORDINATE, "Picks one of a cell's floors. Without it, the lowest."),
                     LUA_FIELD("cost", &COST_TYPE, "In the results of searches: what it takes to get there."),
                     LUA_FIELD("airborne", &BOOLEAN_TYPE, "In the nodes of a path.")),
};

static bool read_place(Reader *reader, const Type *type, int index, void *out)
{
    const Unit *unit = reader->box && lua_isuserdata(reader->lua, index) ? unit_at(reader, index) : NULL;
    if (unit) {
        *(Place *)out = battle_place(reader->box->game.battle, unit);
        return true;
    }
    return lua_istable(reader->lua, index)
               ? read_record(reader, type->table, index, out)
               : reader_expected(reader, index, "a position, such as { x = 1, y = 2 }");
}

const Type PLACE_TYPE = {
    .read = read_place, .name = "sortie.Position", .size = sizeof(Place), .table = &POSITION_RECORD};

static bool finish_rows(Reader *reader, int index, void *out)
{
    Region *region = out;
    LIST(const char *) rows;
    if (reader_push_field(reader, index, "rows") == LUA_TNIL) {
        return true;
    }
    read_list(reader, LIST_OF(&TEXT_TYPE), lua_gettop(reader->lua), &rows);
    size_t width = rows.count ? strlen(rows.items[0]) : 0;
    bool sound = width > 0 && width <= GRID_MAX_SIDE && rows.count <= GRID_MAX_SIDE;
    for (int y = 1; sound && y < rows.count; y++) {
        sound = strlen(rows.items[y]) == width;
    }
    *region = (Region){region->corner, (int)width, rows.count, rows.items};
    return sound || reader_fail(reader, "`rows` must be 1 to %d strings of one such length", GRID_MAX_SIDE);
}

const Type REGION_TYPE = {
    RECORD_TYPE(Region, "sortie.Region"),
    .doc = "A rectangle of cells, from its north-west corner.",
    .defaults = &(const Region){{0, 0, UNSET}, 1, 1, NULL},
    .finish = finish_rows,
    .fields =
        FIELDS({"x", COORDINATE, offsetof(Region, corner.x), true, ""},
               {"y", COORDINATE, offsetof(Region, corner.y), true, ""},
               FIELD_AT("z", Region, corner.z, COORDINATE, "Only floors of this height. Without it, all."),
               FIELD(Region, width, INTEGER(1, GRID_MAX_SIDE), "Along x."),
               FIELD(Region, height, INTEGER(1, GRID_MAX_SIDE), "Along y."),
               LUA_FIELD("rows", LIST_OF(&TEXT_TYPE),
                         "For another shape: `#` marks its cells. They give the width and height.")),
};

static bool read_wall_kind(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    return read_word(reader, WORD(reader->script->rules.walls.names), index, out);
}

const Type WALL_KIND_TYPE = {.read = read_wall_kind, .name = "string", .size = sizeof(int)};
