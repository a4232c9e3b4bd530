/** Lines and views on a map. */
#include "battle/lines.h"
#include "script/bind/bindings.h"

#include <math.h>
#include <stdlib.h>

enum { WORK_PER_CROSSING = 8 };

static const char *const MEDIUM_WORDS[] = {"light", "shots", NULL};
static const char *const CROSSING_WORDS[] = {"cell", "wall", "solid", "smoke", "floor", "ground", NULL};

typedef struct SightQuery {
    Place from, to;
    double radius;
    Cost eye;
    Medium medium;
    int beyond;
} SightQuery;

static const SightQuery SIGHT_DEFAULTS = {.eye = SIGHT_EYE};

#define FROM_FIELD REQUIRED(SightQuery, from, &PLACE_TYPE, "A `z` over a floor is that far up in its air.")
#define EYE_FIELD                                                                                            \
    FIELD(SightQuery, eye, &COST_TYPE, "Height steps from a place up to the line. By default 1.5.")

static const Type VIEW_QUERY = {
    RECORD_TYPE(SightQuery, "sortie.ViewQuery"),
    .doc = "What `map:visible` is asked.",
    .defaults = &SIGHT_DEFAULTS,
    .fields = FIELDS(FROM_FIELD, REQUIRED(SightQuery, radius, &DISTANCE_TYPE, "In cells."), EYE_FIELD),
};

static const Type LINE_QUERY = {
    RECORD_TYPE(SightQuery, "sortie.LineQuery"),
    .doc = "What `map:share` and `map:line` are asked.",
    .defaults = &SIGHT_DEFAULTS,
    .fields = FIELDS(FROM_FIELD, REQUIRED(SightQuery, to, &PLACE_TYPE, "Likewise."), EYE_FIELD,
                     FIELD_AT("of", SightQuery, medium, WORD(MEDIUM_WORDS), "What travels along it."),
                     FIELD(SightQuery, beyond, INTEGER(0, 2 * GRID_MAX_SIDE),
                           "For `map:line`: cells to go on for past `to`, as a miss does.")),
};

static Space space_of(const Call *call)
{
    return call->game ? battle_space(call->game->battle)
                      : (Space){((const MapBox *)call->object)->board.grid, NULL, 0};
}

static int lift_of(const SightQuery *query)
{
    return int_clamp(query->eye, 0, GRID_MAX_Z * SIGHT_STEP);
}

static Eye eye_at(const Call *call, const Grid *grid, Place place, int lift)
{
    FloorId floor = grid_lowest(grid, place.x, place.y);
    if (floor == NO_FLOOR || place.z == UNSET || place.z < grid->floors[floor].z ||
        place.z > 2 * GRID_MAX_Z) {
        return sight_eye(grid, floor_or_raise(call->lua, grid, place, 0), lift);
    }
    while (grid_ceiling(grid, floor) <= place.z) {
        floor = grid_above(grid, floor);
    }
    return sight_eye(grid, floor, (place.z - grid->floors[floor].z) * SIGHT_STEP + lift);
}

static const Vista *view_of(const Call *call, Eye from, int radius, int lift)
{
    if (call->game) {
        return battle_view(call->game->battle, from, radius, lift);
    }
    MapBox *box = call->object;
    Space space = space_of(call);
    box->viewer = box->viewer ? box->viewer : viewer_new(space.grid);
    return box->viewer ? viewer_cast(box->viewer, &space, from, radius, lift) : NULL;
}

static int map_visible(Call *call)
{
    lua_State *lua = call->lua;
    const SightQuery *query = (const SightQuery *)call->args[0].record;
    const Grid *grid = space_of(call).grid;
    Eye from = eye_at(call, grid, query->from, lift_of(query));
    double radius = fmin(query->radius, grid->width + grid->height);
    int whole = (int)ceil(radius);
    sandbox_charge(lua, (int64_t)int_min(2 * whole + 1, grid->width) * int_min(2 * whole + 1, grid->height) *
                            grid->storeys * (WORK_PER_RESULT + whole));
    const Vista *view = view_of(call, from, whole, lift_of(query));
    script_need_memory(lua, view != NULL);
    lua_newtable(lua);
    for (size_t i = 0; i < view->count; i++) {
        const Strip *strip = &view->items[i];
        for (uint32_t left = strip->bits; left; left &= left - 1) {
            Place place = place_of(grid, strip_floor(grid, strip, __builtin_ctz(left)));
            if ((double)eyes_apart_squared(from, (Eye){.x = place.x, .y = place.y}) <= radius * radius) {
                push_place(lua, place);
                list_append(lua);
            }
        }
    }
    return 1;
}

static Line line_of(const Call *call, const Space *space, const SightQuery *query)
{
    Line line = {eye_at(call, space->grid, query->from, lift_of(query)),
                 eye_at(call, space->grid, query->to, lift_of(query)), 0};
    sandbox_charge(call->lua, (int64_t)WORK_PER_CROSSING *
                                  (abs(line.to.x - line.from.x) + abs(line.to.y - line.from.y)));
    return line;
}

static int map_share(Call *call)
{
    const SightQuery *query = (const SightQuery *)call->args[0].record;
    Space space = space_of(call);
    Line line = line_of(call, &space, query);
    return return_integer(call, share_percent(sight_share(&space, line.from, line.to, query->medium)));
}

static void push_crossing(lua_State *lua, const Grid *grid, const Crossing *crossing)
{
    lua_createtable(lua, 0, 4);
    set_text(lua, "kind", CROSSING_WORDS[crossing->kind]);
    set_place(lua, "at", place_of(grid, crossing->floor));
    set_text(lua, "side", crossing->kind == CROSSING_WALL ? SIDE_NAMES[crossing->side] : NULL);
    set_integer(lua, "passes", crossing->passes);
}

static int map_line(Call *call)
{
    const SightQuery *query = (const SightQuery *)call->args[0].record;
    Space space = space_of(call);
    Line line = line_of(call, &space, query);
    CrossingList *crossings = &script_scratch(call->script)->crossings;
    crossings->count = 0;
    script_need_memory(call->lua,
                       sight_trace(&space, line.from, line.to, query->medium, query->beyond, crossings));
    sandbox_charge(call->lua, (int64_t)crossings->count * 2 * WORK_PER_RESULT);
    lua_createtable(call->lua, (int)crossings->count, 0);
    for (size_t i = 0; i < crossings->count; i++) {
        push_crossing(call->lua, space.grid, &crossings->items[i]);
        list_append(call->lua);
    }
    return 1;
}

static const Type CROSSING_RESULT = {
    .name = "sortie.Crossing",
    .doc = "Something on a line.",
    .fields = FIELDS(GIVEN("kind", WORD(CROSSING_WORDS), "`cell` is a floor's air, where a unit may be."),
                     GIVEN("at", &PLACE_TYPE, ""), LUA_FIELD("side", &SIDE_TYPE, "Of a wall."),
                     GIVEN("passes", &COUNT_TYPE, "In percent.")),
};

const Function MAP_SIGHT[] = {
    {"visible",
     map_visible,
     {PARAM("query", &VIEW_QUERY)},
     RESULT("sortie.Position[]"),
     "Every floor in the radius to which some light passes, the start included. See [Sight](sight.md).",
     0},
    {"share",
     map_share,
     {PARAM("query", &LINE_QUERY)},
     &COUNT_TYPE,
     "The percent that gets along a line, rounded up.",
     0},
    {"line",
     map_line,
     {PARAM("query", &LINE_QUERY)},
     RESULT_OF("sortie.Crossing[]", &CROSSING_RESULT),
     "All that a line crosses, in order.",
     0},
    {0},
};
