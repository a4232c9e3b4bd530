/** What a map can be asked. */
#include "script/bind/bindings.h"
#include "script/bind/bodies.h"
#include "script/tiled/objects.h"

static const Grid *grid_of(const Call *call)
{
    return call->game ? call->game->battle->grid : ((const MapBox *)call->object)->board.grid;
}

static PathFinder *finder_of(const Call *call)
{
    PathFinder *finder =
        call->game ? battle_finder(call->game->battle) : ((const MapBox *)call->object)->board.finder;
    script_need_memory(call->lua, finder != NULL);
    return finder;
}

typedef struct Query {
    Place from, to;
    LIST(Place) goals;
    Cost budget;
    const Mobility *mobility;
    int size;
} Query;

static const Query QUERY_DEFAULTS = {.budget = COST_UNLIMITED, .size = 1};

#define MOVER_FIELDS                                                                                         \
    FIELD(Query, mobility, &MOBILITY_TYPE, "Without it, the default one."),                                  \
        FIELD(Query, size, INTEGER(1, MAX_UNIT_SIZE), "Cells a side.")

static const Type PATH_QUERY = {
    RECORD_TYPE(Query, "sortie.PathQuery"),
    .doc = "What `map:path` is asked.",
    .defaults = &QUERY_DEFAULTS,
    .fields = FIELDS(REQUIRED(Query, from, &PLACE_TYPE, ""), REQUIRED(Query, to, &PLACE_TYPE, ""),
                     MOVER_FIELDS, FIELD(Query, budget, &COST_TYPE, "The most that it may cost.")),
};

static const Type REACH_QUERY = {
    RECORD_TYPE(Query, "sortie.ReachQuery"),
    .doc = "What `map:reach` is asked.",
    .defaults = &QUERY_DEFAULTS,
    .fields = FIELDS(REQUIRED(Query, from, &PLACE_TYPE, ""),
                     REQUIRED(Query, budget, &COST_TYPE, "The most that a way may cost."), MOVER_FIELDS),
};

static const Type FIELD_QUERY = {
    RECORD_TYPE(Query, "sortie.DistanceQuery"),
    .doc = "What `map:distances` is asked.",
    .defaults = &QUERY_DEFAULTS,
    .fields = FIELDS({"to", LIST_OF(&PLACE_TYPE), offsetof(Query, goals), true, "The goals."}, MOVER_FIELDS,
                     FIELD(Query, budget, &COST_TYPE, "The most that a way may cost.")),
};

static Mover mover_of(const Call *call, const Query *query)
{
    charge_search(call->lua, grid_of(call), query->budget);
    return (Mover){.mobility = query->mobility ? query->mobility : call->script->rules.default_mobility,
                   .size = query->size};
}

static FloorId floor_of(const Call *call, const Mover *mover, Place place)
{
    return floor_or_raise(call->lua, grid_of(call), place, mobility_resting_height(mover->mobility));
}

static int map_path(Call *call)
{
    const Query *query = (const Query *)call->args[0].record;
    const Grid *grid = grid_of(call);
    Mover mover = mover_of(call, query);
    FloorId from = floor_of(call, &mover, query->from);
    Path path;
    SearchResult result = SEARCH_NO_WAY;
    if (!grid_contains(grid, query->to.x, query->to.y) ||
        grid_lowest(grid, query->to.x, query->to.y) != NO_FLOOR) {
        result =
            path_find(finder_of(call), &mover, from, floor_of(call, &mover, query->to), query->budget, &path);
    }
    return push_path(call->lua, grid, mover.mobility, result, &path);
}

static int map_reach(Call *call)
{
    const Query *query = (const Query *)call->args[0].record;
    Mover mover = mover_of(call, query);
    Reach reach;
    SearchResult result =
        path_reach(finder_of(call), &mover, floor_of(call, &mover, query->from), query->budget, &reach);
    return push_reach(call->lua, grid_of(call), mover.mobility, result, &reach);
}

static int map_distances(Call *call)
{
    const Query *query = (const Query *)call->args[0].record;
    Mover mover = mover_of(call, query);
    FloorId *goals = reader_alloc(call->reader, query->goals.count, sizeof *goals);
    for (int i = 0; i < query->goals.count; i++) {
        goals[i] = floor_of(call, &mover, query->goals.items[i]);
    }
    Reach field;
    SearchResult result =
        path_field(finder_of(call), &mover, goals, query->goals.count, query->budget, &field);
    return push_reach(call->lua, grid_of(call), mover.mobility, result, &field);
}

static int map_wall(Call *call)
{
    const Grid *grid = grid_of(call);
    Side side = (Side)call->args[2].integer;
    Place place = {call->args[0].integer, call->args[1].integer,
                   call->given[3] ? call->args[3].integer : UNSET};
    Place across = {place.x + side_dx(side), place.y + side_dy(side), place.z};
    // A wall at the map's edge can be asked for from outside, and one on a bridge from the bank below it.
    if (place_floor(grid, place, 0) == NO_FLOOR && place_floor(grid, across, 0) != NO_FLOOR) {
        place = across;
        side = side_opposite(side);
    }
    FloorId floor = place_floor(grid, place, 0);
    if (floor == NO_FLOOR && !grid_contains(grid, place.x, place.y)) {
        floor_or_raise(call->lua, grid, place, 0);
    }
    push_wall(call->lua, floor == NO_FLOOR ? WALL_NONE : grid_wall(grid, floor, side));
    return 1;
}

static int map_floors(Call *call)
{
    lua_State *lua = call->lua;
    const Grid *grid = grid_of(call);
    lua_newtable(lua);
    for (FloorId floor = grid_lowest(grid, call->args[0].integer, call->args[1].integer); floor != NO_FLOOR;
         floor = grid_above(grid, floor)) {
        push_place(lua, place_of(grid, floor));
        list_append(lua);
    }
    return 1;
}

static int map_ground(Call *call)
{
    lua_State *lua = call->lua;
    const Grid *grid = grid_of(call);
    FloorId floor = place_floor(grid, call->args[0].place, 0);
    if (floor == NO_FLOOR) {
        return 0;
    }
    const Floor *ground = &grid->floors[floor];
    lua_createtable(lua, 0, 4);
    set_text(lua, "terrain", grid->terrain_names[ground->terrain]);
    set_integer(lua, "z", ground->z);
    set_integer(lua, "depth", ground->depth);
    if (grid->terrain_costs[ground->terrain] != GRID_PLAIN_COST) {
        push_cost(lua, grid->terrain_costs[ground->terrain]);
        lua_setfield(lua, -2, "cost");
    }
    lua_pushboolean(lua, ground->solid);
    lua_setfield(lua, -2, "solid");
    return 1;
}

static int map_objects(Call *call)
{
    const Board *board =
        call->game ? call->game->battle->level->board : &((const MapBox *)call->object)->board;
    push_objects(call->lua, board->look, call->given[0] ? call->args[0].text : NULL);
    return 1;
}

static int get_side(Call *call)
{
    lua_pushinteger(call->lua, call->variant ? grid_of(call)->height : grid_of(call)->width);
    return 1;
}

static void map_resolve(Call *call, void *object)
{
    MapBox *box = object;
    if (box->live) {
        call_take_game(call, box->live);
    } else if (!box->board.grid) {
        script_raise(call->lua, "this map cannot be used, because it has a fault");
    }
}

static int map_collect(lua_State *lua)
{
    MapBox *box = lua_touserdata(lua, 1);
    if (box->board.finder) {
        path_finder_free(box->board.finder);
    }
    viewer_free(box->viewer);
    map_free(&box->map);
    return 0;
}

const Type PATH_RESULT = {
    .name = "sortie.Path",
    .doc = "Every node from the start to the goal. A take-off or a landing is two nodes on one cell.",
    .item = &PLACE_TYPE,
    .fields = FIELDS(GIVEN("cost", &COST_TYPE, "")),
};

static const Type WALL_RESULT = {
    .name = "sortie.Wall",
    .doc = "A thin wall.",
    .fields = FIELDS(GIVEN("kind", &TEXT_TYPE, "`low`, `tall`, `window`, or one from `sortie.wall`."),
                     GIVEN("tall", &BOOLEAN_TYPE, ""), GIVEN("light", &COUNT_TYPE, "As its kind declares."),
                     GIVEN("shots", &COUNT_TYPE, ""), LUA_FIELD("model", &TEXT_TYPE, "")),
};

static const Type GROUND_RESULT = {
    .name = "sortie.Ground",
    .doc = "What a floor is like.",
    .fields = FIELDS(GIVEN("terrain", &TEXT_TYPE, ""), GIVEN("z", &SIGNED_TYPE, ""),
                     GIVEN("depth", &COUNT_TYPE, "Of water."), GIVEN("solid", &BOOLEAN_TYPE, ""),
                     LUA_FIELD("cost", &FACTOR_TYPE, "What multiplies a mobility's cost there. Nil for 1.")),
};

const Class MAP_CLASS = {
    .name = "sortie.Map",
    .variable = "map",
    .doc = "A map. Its searches know nothing of units; a unit's own do.",
    .resolve = map_resolve,
    .collect = map_collect,
    .properties = (const Property[]){{"width", get_side, &COUNT_TYPE, "Cells along x.", 0},
                                     {"height", get_side, &COUNT_TYPE, "Cells along y.", 1},
                                     {0}},
    .methods =
        {(const Function[]){
             {"path",
              map_path,
              {PARAM("query", &PATH_QUERY)},
              RESULT_OF("sortie.Path?", &PATH_RESULT),
              "The cheapest path, or nil where there is none.",
              0},
             {"reach",
              map_reach,
              {PARAM("query", &REACH_QUERY)},
              RESULT("sortie.Position[]"),
              "Every place to stop, with its cost: the start, and then by rising cost.",
              0},
             {"distances",
              map_distances,
              {PARAM("query", &FIELD_QUERY)},
              RESULT("sortie.Position[]"),
              "Every place to stop, with the cost from there to the nearest goal.",
              0},
             {"wall",
              map_wall,
              {PARAM("x", COORDINATE), PARAM("y", COORDINATE), PARAM("side", &SIDE_TYPE),
               OPTIONAL("z", COORDINATE)},
              RESULT_OF("sortie.Wall?", &WALL_RESULT),
              "The wall on a side, which is the same from the other side.",
              0},
             {"floors",
              map_floors,
              {PARAM("x", COORDINATE), PARAM("y", COORDINATE)},
              RESULT("sortie.Position[]"),
              "A cell's floors, from the lowest up.",
              0},
             {"objects",
              map_objects,
              {OPTIONAL("class", &TEXT_TYPE)},
              RESULT_OF("sortie.MapObject[]", &OBJECT_RESULT),
              "The objects of a Tiled map in the file's order: all, or those of a class in any letter case.",
              0},
             {"ground",
              map_ground,
              {PARAM("at", &PLACE_TYPE)},
              RESULT_OF("sortie.Ground?", &GROUND_RESULT),
              "Nil where there is no such floor.",
              0},
             {0},
         },
         MAP_ARCS, MAP_SIGHT},
};
