/** What shots and blasts meet, and damage to the map. */
#include "script/bind/bindings.h"

#include "battle/cover.h"
#include "battle/fog.h"
#include "battle/lines.h"
#include "battle/parts.h"

#include <stdlib.h>

enum { STEPS_PER_CELL = 2 };

static FloorId floor_at(const Call *call, Place place)
{
    return floor_or_raise(call->lua, call->game->battle->grid, place, 0);
}

/** A blast from a handler has no cast. */
static const Unit *unit_found(const Call *call, const Cast *cast, FloorId floor)
{
    const Battle *battle = call->game->battle;
    const Unit *unit = cast ? cast_unit_on(battle, cast, floor) : battle_unit_on(battle, floor);
    return unit && !fog_hides(battle, unit) ? unit : NULL;
}

static void push_part(const Call *call, const Part *part)
{
    lua_State *lua = call->lua;
    lua_createtable(lua, 0, 5);
    set_text(lua, "name", part->name);
    set_place(lua, "at", place_of(call->game->battle->grid, part->floor));
    set_text(lua, "side", part_is_on_side(part) ? SIDE_NAMES[part->side] : NULL);
    set_integer(lua, "hp", part_hp(part));
    set_integer(lua, "max_hp", part->max_hp);
}

static int get_part(Call *call)
{
    Part part;
    if (!part_find(call->game->battle, floor_at(call, call->args[0].place),
                   call->given[1] ? call->args[1].integer : UNSET, &part)) {
        return return_text(call, NULL);
    }
    push_part(call, &part);
    return 1;
}

static void aim_damage(const Call *call, Command *change)
{
    change->place = place_of(call->game->battle->grid, floor_at(call, call->args[0].place));
    change->side = call->given[2] ? call->args[2].integer : UNSET;
}

static int damage_now(Call *call)
{
    Command change = command_new(COMMAND_DAMAGE, NO_UNIT);
    aim_damage(call, &change);
    change.amount = call->args[1].integer;
    change.other = call->given[3] ? call->args[3].unit->index : NO_UNIT;
    return run_change(call, &change);
}

static int blast_now(Call *call)
{
    Command change = command_new(COMMAND_BLAST, NO_UNIT);
    change.place = call->args[0].place;
    change.amount = call->args[1].integer;
    change.other = call->given[2] ? call->args[2].unit->index : NO_UNIT;
    return run_change(call, &change);
}

static int step_damage(Call *call)
{
    Step step = cast_step_on(call, COMMAND_DAMAGE, NULL);
    aim_damage(call, &step.change);
    step.change.amount = call->args[1].span.least;
    step.most = call->args[1].span.most;
    cast_add_step(call, step);
    return 0;
}

/** A position may be off the map, or at a height that no floor has. */
static Line line_to(const Call *call, Mark mark)
{
    const Battle *battle = call->game->battle;
    const Aim *aim = &cast_of(call)->aim;
    const Unit *target = battle_unit(battle, mark.unit);
    if (target) {
        return battle_line(battle, aim->user, aim->from, target, target->floor, MEDIUM_SHOTS);
    }
    Place to = {int_clamp(mark.place.x, -GRID_MAX_SIDE, 2 * GRID_MAX_SIDE),
                int_clamp(mark.place.y, -GRID_MAX_SIDE, 2 * GRID_MAX_SIDE),
                mark.place.z == UNSET ? battle->grid->floors[aim->at].z
                                      : int_clamp(mark.place.z, -GRID_MAX_Z, GRID_MAX_Z)};
    Eye from = battle_line(battle, aim->user, aim->from, aim->target, aim->at, MEDIUM_SHOTS).from;
    return (Line){
        from, {to.x, to.y, to.z * SIGHT_STEP + SIGHT_EYE, grid_floor_at(battle->grid, to.x, to.y, to.z)}, 0};
}

static void append_crossing(const Call *call, const Crossing *crossing, const Unit *unit)
{
    lua_State *lua = call->lua;
    const Battle *battle = call->game->battle;
    Part part;
    bool is_wall = crossing->kind == CROSSING_WALL;
    lua_createtable(lua, 0, 4);
    set_place(lua, "at", place_of(battle->grid, crossing->floor));
    set_text(lua, "side", is_wall ? SIDE_NAMES[crossing->side] : NULL);
    set_unit(lua, "unit", call->box, index_of(unit));
    set_integer(lua, "passes", crossing->passes);
    set_flag(lua, "breaks",
             (is_wall || crossing->kind == CROSSING_SOLID || crossing->kind == CROSSING_FLOOR) &&
                 part_find(battle, crossing->floor, is_wall ? (int)crossing->side : UNSET, &part));
    list_append(lua);
}

static int trace(Call *call)
{
    const Battle *battle = call->game->battle;
    const Cast *cast = cast_of(call);
    Space space = battle_space(battle);
    Line line = line_to(call, call->args[0].mark);
    CrossingList *crossings = &script_scratch(call->script)->crossings;
    crossings->count = 0;
    script_need_memory(call->lua, sight_trace(&space, line.from, line.to, MEDIUM_SHOTS,
                                              call->given[1] ? call->args[1].integer : 0, crossings));
    sandbox_charge(call->lua, (int64_t)crossings->count * WORK_PER_RESULT);
    lua_newtable(call->lua);
    const Unit *last = NULL;
    FloorId end = cast->aim.from;
    for (size_t i = 0; i < crossings->count; i++) {
        const Crossing *crossing = &crossings->items[i];
        const Unit *unit = crossing->kind == CROSSING_CELL ? unit_found(call, cast, crossing->floor) : NULL;
        int over = unit ? crossing->height - battle->grid->floors[crossing->floor].z * SIGHT_STEP -
                              unit_eye_lift(unit)
                        : 0;
        unit = unit != last && unit != cast->aim.user && abs(over) <= SIGHT_EYE ? unit : NULL;
        last = unit ? unit : last;
        end = crossing->floor;
        if (unit || crossing->kind == CROSSING_WALL || crossing->passes < 100) {
            append_crossing(call, crossing, unit);
        }
        if (!crossing->passes) {
            break;
        }
    }
    set_place(call->lua, "ends", place_of(battle->grid, end));
    return 1;
}

static void append_exposure(const Call *call, const Cast *cast, const FloorScan *scan, Place middle,
                            Share share)
{
    lua_State *lua = call->lua;
    const Battle *battle = call->game->battle;
    lua_createtable(lua, 0, 5);
    set_place(lua, "at", scan->place);
    set_integer(lua, "share", share_percent(share));
    set_integer(lua, "cover", cover_against(battle, scan->floor, 1, middle));
    set_unit(lua, "unit", call->box, index_of(unit_found(call, cast, scan->floor)));
    lua_newtable(lua);
    for (int side = 0; side <= SIDE_COUNT; side++) {
        Part part;
        if (part_find(battle, scan->floor, side < SIDE_COUNT ? side : UNSET, &part)) {
            push_part(call, &part);
            list_append(lua);
        }
    }
    lua_setfield(lua, -2, "parts");
    list_append(lua);
}

static int exposed(Call *call)
{
    const Battle *battle = call->game->battle;
    FloorId from = floor_at(call, call->args[0].place);
    Place middle = place_of(battle->grid, from);
    int radius = call->args[1].integer;
    FloorScan scan = floor_scan(battle->grid, middle, radius, radius);
    lua_newtable(call->lua);
    while (floor_scan_next(&scan)) {
        int dx = scan.place.x - middle.x;
        int dy = scan.place.y - middle.y;
        // Half a cell more than the radius, so that a small blast takes in its corners.
        bool is_near = dx * dx + dy * dy <= radius * (radius + 1) &&
                       abs(scan.place.z - middle.z) <= (radius + 1) * STEPS_PER_CELL;
        Share share = is_near ? battle_line(battle, NULL, from, NULL, scan.floor, MEDIUM_SHOTS).share : 0;
        sandbox_charge(call->lua, (int64_t)(radius + 4) * WORK_PER_RESULT);
        if (share) {
            append_exposure(call, call->variant ? cast_of(call) : NULL, &scan, middle, share);
        }
    }
    return 1;
}

static const Type PART_RESULT = {
    .name = "sortie.Part",
    .doc = "A wall, door, prop, solid cell or floor that has health.",
    .fields = FIELDS(GIVEN("name", &TEXT_TYPE, "Of its `sortie.breakable`, or of the door."),
                     GIVEN("at", &PLACE_TYPE, "With `side`, the same from wherever it is asked for."),
                     LUA_FIELD("side", &SIDE_TYPE, "For a wall or a door."), GIVEN("hp", &COUNT_TYPE, ""),
                     GIVEN("max_hp", &COUNT_TYPE, "")),
};

static const Type OBSTACLE_RESULT = {
    .name = "sortie.Obstacle",
    .doc = "Something in the way of a shot.",
    .fields = FIELDS(GIVEN("at", &PLACE_TYPE, ""), LUA_FIELD("side", &SIDE_TYPE, "For a wall or a door."),
                     LUA_FIELD("unit", UNIT_RESULT, ""),
                     GIVEN("passes", &COUNT_TYPE, "The percent of aimed shots that it lets by."),
                     LUA_FIELD("breaks", &BOOLEAN_TYPE, "It has health.")),
};

static const Type TRACE_RESULT = {
    .name = "sortie.Trace",
    .doc = "What a shot meets, in order, as far as the first thing that lets none by.",
    .item = &OBSTACLE_RESULT,
    .fields = FIELDS(GIVEN("ends", &PLACE_TYPE, "The last floor that it comes to.")),
};

static const Type EXPOSURE_RESULT = {
    .name = "sortie.Exposure",
    .doc = "A floor that a blast reaches.",
    .fields = FIELDS(GIVEN("at", &PLACE_TYPE, ""),
                     GIVEN("share", &COUNT_TYPE, "The percent that gets there, as for a shot."),
                     GIVEN("cover", &COUNT_TYPE, "Against the middle."), LUA_FIELD("unit", UNIT_RESULT, ""),
                     GIVEN("parts", RESULT_OF("sortie.Part[]", &PART_RESULT), "What can break there.")),
};

#define AT PARAM("at", &PLACE_TYPE)
#define SIDE OPTIONAL("side", &SIDE_TYPE)
#define EXPOSED(doc, variant)                                                                                \
    {                                                                                                        \
        "exposed", exposed, {AT, PARAM("radius", INTEGER(0, MAX_BLAST))},                                    \
            RESULT_OF("sortie.Exposure[]", &EXPOSURE_RESULT), doc, variant                                   \
    }

const Function GAME_BALLISTICS[] = {
    {"part",
     get_part,
     {AT, SIDE},
     RESULT_OF("sortie.Part?", &PART_RESULT),
     "The door or wall on that side; without one, what makes the floor solid, or else the floor. Nil if it "
     "cannot break.",
     0},
    {"damage",
     damage_now,
     {AT, PARAM("amount", &COUNT_TYPE), SIDE, OPTIONAL("source", &UNIT_TYPE)},
     NULL,
     "Damages that part, if there is one.",
     0},
    {"blast",
     blast_now,
     {AT, PARAM("radius", INTEGER(0, MAX_BLAST)), OPTIONAL("source", &UNIT_TYPE)},
     NULL,
     "Raises `blast`, which shows one. It hurts nobody.",
     0},
    EXPOSED("The floors that a blast there would reach.", 0),
    {0},
};

const Function CAST_BALLISTICS[] = {
    {"damage", step_damage, {AT, PARAM("amount", &SPAN_TYPE), SIDE}, NULL, "As `game:damage`.", 0},
    {"trace",
     trace,
     {PARAM("to", &MARK_TYPE), OPTIONAL("beyond", INTEGER(0, GRID_MAX_SIDE))},
     RESULT_OF("sortie.Trace", &TRACE_RESULT),
     "Follows a shot from the user to a unit or a position, even one off the map, and so many steps further.",
     0},
    EXPOSED("As `game:exposed`, with the user where it would be. A forecast sees no hidden unit.", 1),
    {0},
};
