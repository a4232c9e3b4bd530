/** The `cast` that an effect is given: it reads the situation, and adds steps. */
#include "script/bind/bindings.h"

#include "base/numbers.h"
#include "battle/reactions.h"
#include "script/bind/bodies.h"
#include "script/bind/cues.h"

enum { MAX_STEPS = 100000, WORK_PER_STEP = 50 };

Cast *cast_of(const Call *call)
{
    return call->frame->call->cast;
}

size_t cast_add_step(const Call *call, Step step)
{
    Cast *cast = cast_of(call);
    sandbox_charge(call->lua, WORK_PER_STEP);
    if (cast->steps.count == MAX_STEPS) {
        script_raise(call->lua, "an effect has at most %d steps", MAX_STEPS);
    }
    script_need_memory(call->lua, VEC_PUSH(&cast->steps, step));
    return cast->steps.count - 1;
}

Step cast_step_on(const Call *call, CommandKind kind, const Unit *unit)
{
    Step step = {.kind = STEP_CHANGE, .change = command_new(kind, index_of(unit)), .most = UNSET};
    step.change.other = cast_of(call)->aim.user->index;
    return step;
}

static int step_health(Call *call)
{
    Step step = cast_step_on(call, (CommandKind)call->variant, call->args[0].unit);
    step.change.amount = call->args[1].span.least;
    step.most = call->args[1].span.most;
    cast_add_step(call, step);
    return 0;
}

static int step_push(Call *call)
{
    const Battle *battle = call->game->battle;
    const Aim *aim = &cast_of(call)->aim;
    Place pushed = battle_place(battle, call->args[0].unit);
    // Outwards from the middle of an area, and otherwise away from the user.
    Side away = place_side_towards(place_of(battle->grid, aim->from), pushed, aim->user->facing);
    bool is_burst = aim->ability->area.size > 0 && aim->ability->area.shape < SHAPE_LINE;
    away = is_burst ? place_side_towards(place_of(battle->grid, aim->at), pushed, away) : away;
    Step step = cast_step_on(call, COMMAND_PUSH, call->args[0].unit);
    step.change.amount = call->given[1] ? call->args[1].integer : 1;
    step.change.side = call->given[2] ? call->args[2].integer : (int)away;
    cast_add_step(call, step);
    return 0;
}

static int step_status(Call *call)
{
    Step step = cast_step_on(call, (CommandKind)call->variant, call->args[0].unit);
    step.change.def = call->args[1].def;
    step.change.amount = call->given[2] ? call->args[2].integer : UNSET;
    cast_add_step(call, step);
    return 0;
}

static int step_teleport(Call *call)
{
    Step step = cast_step_on(call, COMMAND_TELEPORT, call->args[0].unit);
    step.change.place = call->args[1].place;
    cast_add_step(call, step);
    return 0;
}

int cast_add_change(const Call *call, const Command *change)
{
    Step step = {.kind = STEP_CHANGE, .change = *change, .most = UNSET};
    step.change.other = cast_of(call)->aim.user->index;
    script_need_memory(call->lua, command_keep(&step.change, &call->game->world.scratch));
    cast_add_step(call, step);
    return 0;
}

static int step_spawn(Call *call)
{
    return cast_add_change(call, (const Command *)call->args[0].record);
}

/** Keeps a function until the command ends. Unlike those of definitions, its HookId is below 0. */
static HookId keep_call(lua_State *lua, int index)
{
    Script *script = script_of(lua);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &HOST_KEYS.calls);
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, ++script->call_count);
    lua_pop(lua, 1);
    return -script->call_count;
}

static int step_call(Call *call)
{
    cast_add_step(call, (Step){.kind = STEP_CALL,
                               .change = command_new(COMMAND_WAIT, NO_UNIT),
                               .call = keep_call(call->lua, call->args[0].integer)});
    return 0;
}

void cast_call_branch(const Call *call, int argument_count)
{
    call->script->frame->open_branches++;
    lua_call(call->lua, argument_count, 0);
    call->script->frame->open_branches--;
}

/** Returns how many steps the function added. */
static int add_branch(const Call *call, int argument)
{
    size_t before = cast_of(call)->steps.count;
    if (call->given[argument]) {
        lua_pushvalue(call->lua, call->args[argument].integer);
        cast_call_branch(call, 0);
    }
    return (int)(cast_of(call)->steps.count - before);
}

/** A miss is shown on whom a hit would have struck first, unless the chance is only of a side effect. */
static void choose_who_is_missed(Cast *cast, size_t position)
{
    Step *steps = cast->steps.items;
    Step *chance = &steps[position];
    const Step *first = chance + 1;
    while (first <= chance + chance->hit_steps && first->kind == STEP_CUE) {
        first++;
    }
    if (first > chance + chance->hit_steps || first->kind != STEP_CHANGE) {
        return;
    }
    int struck = first->change.unit;
    for (int i = 1; i <= chance->hit_steps; i++) {
        if (chance[i].kind == STEP_CHANCE && chance[i].change.unit == struck) {
            chance[i].change.unit = NO_UNIT;
        }
    }
    for (size_t i = 0; i < position && first->change.kind != COMMAND_HURT; i++) {
        if (steps[i].kind == STEP_CHANGE && steps[i].change.unit == struck) {
            return;
        }
    }
    chance->change.unit = struck;
}

static int step_chance(Call *call)
{
    Cast *cast = cast_of(call);
    size_t position =
        cast_add_step(call, (Step){.kind = STEP_CHANCE, .change = command_new(COMMAND_WAIT, NO_UNIT)});
    int hit_steps = add_branch(call, 1);
    int miss_steps = add_branch(call, 2);
    Step *step = &cast->steps.items[position];
    step->odds = int_clamp(call->args[0].integer, 0, 100);
    step->out_of = 100;
    step->hit_steps = hit_steps;
    step->miss_steps = miss_steps;
    sandbox_charge(call->lua, (int64_t)cast->steps.count);
    choose_who_is_missed(cast, position);
    return 0;
}

static int offset(Call *call)
{
    const Battle *battle = call->game->battle;
    const Unit *unit = call->args[0].unit;
    Place from = place_of(battle->grid, cast_of(call)->aim.from);
    Place corner = battle_place(battle, unit);
    lua_Number middle = (unit->type->size - 1) / 2.0;
    lua_pushnumber(call->lua, from.x - corner.x - middle);
    lua_pushnumber(call->lua, from.y - corner.y - middle);
    lua_pushinteger(call->lua, from.z - corner.z - mobility_resting_height(unit->mobility));
    lua_pushstring(call->lua, SIDE_NAMES[unit->facing]);
    return 4;
}

enum {
    GET_USER,
    GET_TARGET,
    GET_FROM,
    GET_AT,
    GET_ABILITY,
    GET_TARGETS,
    GET_CELLS,
    GET_REACTION,
    GET_EXPLAINS
};

static int get(Call *call)
{
    lua_State *lua = call->lua;
    const Cast *cast = cast_of(call);
    const Grid *grid = call->game->battle->grid;
    switch (call->variant) {
    case GET_USER:
        return return_unit(call, cast->aim.user);
    case GET_TARGET:
        return return_unit(call, cast->aim.target);
    case GET_FROM:
    case GET_AT:
        push_place(lua, place_of(grid, call->variant == GET_FROM ? cast->aim.from : cast->aim.at));
        return 1;
    case GET_REACTION:
        return return_text(call, REACTION_NAMES[cast->aim.reaction]);
    case GET_EXPLAINS:
        return return_boolean(call, cast->explains);
    case GET_ABILITY:
        script_push_kept(lua, cast->aim.ability->def.fields);
        return 1;
    default:
        break;
    }
    size_t count = call->variant == GET_TARGETS ? cast->units.count : cast->floors.count;
    sandbox_charge(lua, (int64_t)count * WORK_PER_RESULT);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        if (call->variant == GET_TARGETS) {
            push_unit(lua, call->box, cast->units.items[i]);
        } else {
            push_place(lua, place_of(grid, cast->floors.items[i]));
        }
        list_append(lua);
    }
    return 1;
}

#define WHOM PARAM("unit", &UNIT_TYPE)
#define STATUS PARAM("status", NAME_OF(DEF_STATUS))

const Class CAST_CLASS = {
    .name = "sortie.Cast",
    .variable = "cast",
    .doc = "An ability being described. An effect only adds steps to it; forecasts and AIs read them, and "
           "only a real use rolls dice.",
    .resolve = frame_resolve,
    .properties =
        (const Property[]){
            {"user", get, UNIT_RESULT, "", GET_USER},
            {"target", get, UNIT_RESULT, "Whom it is aimed at. Nil if that is an empty floor.", GET_TARGET},
            {"targets", get, UNITS_RESULT, "The units in its area that it affects, as listed.", GET_TARGETS},
            {"from", get, &PLACE_TYPE, "The user's floor, or in a plan the one that it would be on.",
             GET_FROM},
            {"at", get, &PLACE_TYPE, "The floor that it is aimed at, or that what it throws ends on.",
             GET_AT},
            {"reaction", get, RESULT("string?"), "`counter` or `watch`, if it is used out of turn.",
             GET_REACTION},
            {"explains", get, &BOOLEAN_TYPE,
             "Whether anyone reads its causes. Its steps must not depend on this.", GET_EXPLAINS},
            {"cells", get, RESULT("sortie.Position[]"), "The floors in its area.", GET_CELLS},
            {"ability", get, RESULT("table"), "The fields that the ability was defined with, and its `name`.",
             GET_ABILITY},
            {0},
        },
    .methods =
        {(const Function[]){
             {"offset",
              offset,
              {WHOM},
              RESULT("number, number, integer, sortie.Side"),
              "How far `from` is east and south of the unit's middle, how far above the unit, and its "
              "`facing`.",
              0},
             {"hurt",
              step_health,
              {WHOM, PARAM("amount", &SPAN_TYPE)},
              NULL,
              "Takes exactly that, or a roll of `{ least, most }`.",
              COMMAND_HURT},
             {"heal", step_health, {WHOM, PARAM("amount", &SPAN_TYPE)}, NULL, "Likewise.", COMMAND_HEAL},
             {"push",
              step_push,
              {WHOM, OPTIONAL("cells", &COUNT_TYPE), OPTIONAL("side", &SIDE_TYPE)},
              NULL,
              "As `unit:push`; by default one cell, away from the user or from the middle of the area.",
              0},
             {"status",
              step_status,
              {WHOM, STATUS, OPTIONAL("turns", &COUNT_TYPE)},
              NULL,
              "Adds a status.",
              COMMAND_ADD_STATUS},
             {"cure", step_status, {WHOM, STATUS}, NULL, "Removes one.", COMMAND_REMOVE_STATUS},
             {"teleport", step_teleport, {WHOM, PARAM("to", &PLACE_TYPE)}, NULL, "As `unit:teleport`.", 0},
             {"spawn", step_spawn, {PARAM("fields", &SPAWN_TYPE)}, NULL, "As `game:spawn`.", 0},
             {"chance",
              step_chance,
              {PARAM("percent", &SIGNED_TYPE), PARAM("hit", FUNCTION("fun()")),
               OPTIONAL("miss", FUNCTION("fun()"))},
              NULL,
              "Calls both functions now. The steps that `hit` adds happen with that chance, and otherwise "
              "those "
              "of `miss`.",
              0},
             {"call",
              step_call,
              {PARAM("handler", FUNCTION("fun(game: sortie.Game)"))},
              NULL,
              "A step that runs a handler, for anything else. Forecasts cannot see into it.",
              0},
             {0},
         },
         CAST_COMBAT, CAST_BALLISTICS, CAST_SIGHT, BODY_CHANGES, CUE_FUNCTIONS, SOUND_FUNCTIONS},
    .cues = {CUE_FUNCTIONS, SOUND_FUNCTIONS},
};
