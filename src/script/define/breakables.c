/** Declares what on a map can be destroyed. */
#include "script/define/define.h"
#include "script/maps/maps.h"

static bool check_wall_name(Reader *reader, int index, const char *field)
{
    int kind = 0;
    bool sound = reader_push_field(reader, index, field) == LUA_TNIL ||
                 reader_read_at(reader, field, 0, &WALL_KIND_TYPE, lua_gettop(reader->lua), &kind);
    lua_pop(reader->lua, 1);
    return sound;
}

static bool finish_breakable(Reader *reader, int index, void *out)
{
    const Breakable *breakable = out;
    int named = 0;
    for (int kind = 0; kind < PART_DOOR; kind++) {
        named += breakable->of[kind] != NULL;
    }
    if (named != 1) {
        return reader_fail(reader, "give one of `wall`, `prop`, `solid` and `floor`");
    }
    return !breakable->of[PART_WALL] ||
           (check_wall_name(reader, index, "wall") && check_wall_name(reader, index, "leaves"));
}

const Type BREAKABLE_DEF = {
    RECORD_TYPE(Breakable, "sortie.BreakableDef"),
    .doc = "Gives health to a part of every map, which can then be [destroyed](combat.md#destruction).",
    .defaults = &(const Breakable){.sinks = 2},
    .finish = finish_breakable,
    .fields = FIELDS(
        FIELDS_OF(Breakable, def, &DEF_FIELDS),
        FIELD_AT("wall", Breakable, of[PART_WALL], &TEXT_TYPE, "The thin walls of this kind."),
        FIELD_AT("prop", Breakable, of[PART_PROP], &MODEL_TYPE, "The solid props of this model."),
        FIELD_AT("solid", Breakable, of[PART_SOLID], &TEXT_TYPE, "The other solid cells of this terrain."),
        FIELD_AT("floor", Breakable, of[PART_FLOOR], &TEXT_TYPE, "The floors of this terrain."),
        REQUIRED(Breakable, hp, INTEGER(1, MAX_AMOUNT), ""),
        FIELD(Breakable, armor, &COUNT_TYPE, "Taken off each blow."),
        FIELD(Breakable, leaves, &TEXT_TYPE,
              "The kind of wall, or else the terrain, that is there afterwards."),
        FIELD(Breakable, sinks, INTEGER(0, GRID_MAX_Z),
              "How far a floor drops that has none under it; by default 2."),
        FIELD(Breakable, depth, INTEGER(0, UINT8_MAX), "Of the water that such a floor then has.")),
};
