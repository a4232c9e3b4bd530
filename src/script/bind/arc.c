/** `map:arc`, and points in the air as scripts see them. */
#include "script/bind/bodies.h"

#include "battle/venue.h"

static void set_ratio(lua_State *lua, const char *key, int64_t value, int unit)
{
    lua_pushnumber(lua, (lua_Number)value / unit);
    lua_setfield(lua, -2, key);
}

void push_point(lua_State *lua, Fix3 point)
{
    lua_createtable(lua, 0, 3);
    set_ratio(lua, "x", point.x - FIX_CELL / 2, FIX_CELL);
    set_ratio(lua, "y", point.y - FIX_CELL / 2, FIX_CELL);
    set_ratio(lua, "z", point.z, FIX_STEP);
}

const Type POINT_RESULT = {
    .name = "sortie.Point",
    .doc = "A point in space. Whole x and y are the middles of cells, and z is in height steps.",
    .fields = FIELDS(GIVEN("x", RESULT("number"), ""), GIVEN("y", RESULT("number"), ""),
                     GIVEN("z", RESULT("number"), "")),
};

typedef struct Query {
    Place from, to;
    int loft;
    Unit *unit;
} Query;

static const Type ARC_QUERY = {
    RECORD_TYPE(Query, "sortie.ArcQuery"),
    .doc = "What `map:arc` is asked.",
    .defaults = &(const Query){.loft = ARC_USUAL_LOFT},
    .fields = FIELDS(
        REQUIRED(Query, from, &PLACE_TYPE, ""), REQUIRED(Query, to, &PLACE_TYPE, ""),
        FIELD(Query, loft, INTEGER(0, ARC_MOST_LOFT), "The most steps that it may rise over its higher end."),
        FIELD(Query, unit, &UNIT_TYPE,
              "Who shoots, and so is never in the way. By default whoever is on `from`.")),
};

static const Type ARC_RESULT = {
    .name = "sortie.Arc",
    .doc = "The flight of an arcing shot, up to the first thing that it meets.",
    .fields = FIELDS(GIVEN("clear", &BOOLEAN_TYPE, "That is the floor aimed at, or whatever is on it."),
                     GIVEN("rise", &COUNT_TYPE, "Steps over its higher end."),
                     LUA_FIELD("hit", WORD(STRUCK_NAMES), "What it meets. Nil if a hole swallows it."),
                     LUA_FIELD("unit", UNIT_RESULT, "The unit that it meets."),
                     LUA_FIELD("at", &PLACE_TYPE, "The floor under that."),
                     GIVEN("point", &POINT_RESULT, "Exactly where.")),
};

static void push_arc(const Call *call, const Grid *grid, const Arc *arc)
{
    lua_State *lua = call->lua;
    lua_createtable(lua, 0, 6);
    lua_pushboolean(lua, arc->clear);
    lua_setfield(lua, -2, "clear");
    set_integer(lua, "rise", arc->rise);
    push_point(lua, arc->contact.at);
    lua_setfield(lua, -2, "point");
    if (arc->floor != NO_FLOOR) {
        set_text(lua, "hit", STRUCK_NAMES[arc->contact.surface]);
        set_place(lua, "at", place_of(grid, arc->floor));
    }
    if (arc->contact.surface == STRUCK_UNIT) {
        set_unit(lua, "unit", call->box, arc->contact.which);
    }
}

static int map_arc(Call *call)
{
    const Query *asked = (const Query *)call->args[0].record;
    const Battle *battle = call->game ? call->game->battle : NULL;
    Venue venue = battle ? battle_venue(battle) : (Venue){.grid = ((const MapBox *)call->object)->board.grid};
    int hover = asked->unit ? mobility_resting_height(asked->unit->mobility) : 0;
    FloorId from = floor_or_raise(call->lua, venue.grid, asked->from, hover);
    FloorId to = floor_or_raise(call->lua, venue.grid, asked->to, 0);
    const Unit *shooter = asked->unit || !battle ? asked->unit : battle_unit_on(battle, from);
    venue.known = shooter && battle ? battle_planner(battle, shooter).known : venue.known;
    ArcQuery query = battle_arc_query(shooter, from, to, asked->loft);
    Arc arc = arc_aim(&venue, &query);
    sandbox_charge(call->lua, (int64_t)(arc.ticks + TICKS_PER_SECOND) * (WORK_PER_RESULT + venue.body_count));
    push_arc(call, venue.grid, &arc);
    return 1;
}

const Function MAP_ARCS[] = {
    {"arc",
     map_arc,
     {PARAM("query", &ARC_QUERY)},
     &ARC_RESULT,
     "Aims an arcing shot: the most natural arc that clears what is between, or else the most natural. On a "
     "game's map, units and bodies are in the way too.",
     0},
    {0},
};
