/** A survey's spots, their scores, and the uses of abilities from them. */
#include "script/surveys.h"

#include "script/maps.h"

#include <math.h>

enum { WORK_PER_SHOT = 400 };

int survey_make(Call *call)
{
    const Battle *battle = battle_of_living(call);
    const Unit *unit = call->unit;
    Stop own = {unit->floor, 0};
    Reach reach = {&own, 1};
    if (!unit->turn.open || unit_can_move(unit)) {
        charge_search(call->lua, battle->grid, battle_budget(battle, unit));
        search_found(call->lua, battle_reach(battle, unit, &reach));
    }
    sandbox_charge(call->lua, (int64_t)battle->units.count * 4);
    size_t size = sizeof(SurveyBox) + int_min(reach.count, MAX_SPOTS) * sizeof(Station);
    SurveyBox *box = object_new(call->lua, &SURVEY_CLASS, size, 1);
    box->version = call->game->version;
    box->unit_count = battle->units.count;
    survey_open(&box->survey, battle, unit, reach, box->spots);
    lua_pushvalue(call->lua, 1);
    lua_setiuservalue(call->lua, -2, 1);
    return 1;
}

static void resolve(Call *call, void *object)
{
    const SurveyBox *box = object;
    lua_getiuservalue(call->lua, 1, 1);
    unit_resolve(call, lua_touserdata(call->lua, -1));
    lua_pop(call->lua, 1);
    if (box->version != call->game->version || box->unit_count != call->game->battle->units.count) {
        script_raise(call->lua, "the game has changed since this survey was made");
    }
}

static const Station *spot_given(const Call *call)
{
    const Survey *survey = survey_of(call);
    int number = call->args[0].integer;
    if (number < 1 || number > survey->count) {
        script_raise(call->lua, "there is no spot %d; this survey has %d", number, survey->count);
    }
    return &survey->spots[number - 1];
}

enum { GET_COUNT, GET_RANGE, GET_TIMED };

static int get(Call *call)
{
    const Survey *survey = survey_of(call);
    if (call->variant == GET_TIMED) {
        return return_boolean(call, survey->battle->level->turns == TURNS_TIMELINE);
    }
    return return_integer(call, call->variant == GET_COUNT ? survey->count : survey->self.range);
}

static int place(Call *call)
{
    Place place = spot_given(call)->place;
    place.z += mobility_resting_height(call->unit->mobility);
    push_place(call->lua, place);
    return 1;
}

static int find(Call *call)
{
    const Survey *survey = survey_of(call);
    FloorId floor = battle_floor_for(survey->battle, call->unit, call->args[0].place);
    sandbox_charge(call->lua, survey->count);
    for (int i = 0; i < survey->count; i++) {
        if (survey->spots[i].floor == floor) {
            return return_integer(call, i + 1);
        }
    }
    return 0;
}

static int add(Call *call)
{
    lua_State *lua = call->lua;
    Survey *survey = survey_of(call);
    double weight = call->given[1] ? (double)call->args[1].wide : 1000;
    sandbox_charge(lua, (int64_t)survey->count * 4);
    sandbox_push_contents(lua, call->args[0].integer);
    for (int i = 0; i < survey->count; i++) {
        int type = lua_rawgeti(lua, -1, i + 1);
        double points = lua_tonumber(lua, -1) * weight;
        if ((type != LUA_TNUMBER && type != LUA_TNIL) || isnan(points)) {
            script_raise(lua, "the value for spot %d is not a number", i + 1);
        }
        int64_t sum = survey->spots[i].score + points_kept(points);
        survey->spots[i].score = points_kept((double)sum);
        lua_pop(lua, 1);
    }
    return 0;
}

static int score(Call *call)
{
    push_cost(call->lua, spot_given(call)->score);
    return 1;
}

static int best(Call *call)
{
    return return_integer(call, survey_best(survey_of(call)) + 1);
}

static int push_shots(const Call *call, const Shots *shots)
{
    lua_State *lua = call->lua;
    lua_createtable(lua, shots->count, 0);
    for (int i = 0; i < shots->count; i++) {
        const Aim *aim = &shots->items[i].aim;
        lua_createtable(lua, 0, 2);
        set_integer(lua, "spot", shots->items[i].spot + 1);
        if (aim->target && (aim->ability->target < TARGET_CELL || aim->target == aim->user)) {
            set_unit(lua, "on", call->box, aim->target->index);
        } else {
            set_place(lua, "on", place_of(call->game->battle->grid, aim->at));
        }
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int shots(Call *call)
{
    const Survey *survey = survey_of(call);
    const Ability *ability = (const Ability *)call->args[0].def;
    sandbox_charge(call->lua, WORK_PER_SHOT + (int64_t)survey->count * MAX_NEIGHBOURS);
    charge_search(call->lua, survey->battle->grid, (Cost)ability->area.size * COST_STEP * MAX_NEIGHBOURS);
    Shots found;
    world_open(survey->battle->world);
    bool allocated = survey_shots(survey, ability, &script_scratch(call->script)->floors, &found);
    game_close_query(call->lua, call->game);
    raise_unless_allocated(call, allocated);
    return push_shots(call, &found);
}

static int vantages(Call *call)
{
    const Survey *survey = survey_of(call);
    sandbox_charge(call->lua, WORK_PER_SHOT + survey->count);
    Aim aim = aim_given(call, call->unit->floor);
    Shots found;
    world_open(survey->battle->world);
    survey_vantages(survey, aim, &found);
    game_close_query(call->lua, call->game);
    return push_shots(call, &found);
}

static const Type SHOT_RESULT = {
    .name = "sortie.Shot",
    .doc = "A legal way to aim an ability.",
    .fields = FIELDS(GIVEN("spot", &COUNT_TYPE, "Where the unit must stand."),
                     GIVEN("on", RESULT("sortie.Unit|sortie.Position"), "")),
};

#define SPOT PARAM("spot", &COUNT_TYPE)
#define ABILITY PARAM("ability", NAME_OF(DEF_ABILITY))
#define SHOTS RESULT_OF("sortie.Shot[]", &SHOT_RESULT)

const Class SURVEY_CLASS = {
    .name = "sortie.Survey",
    .variable = "survey",
    .doc =
        "The spots where a unit could end its move, for an [AI](ai.md) to score. They are numbered from 1, "
        "its own. A measure gives a number for each. A survey lasts until the game changes.",
    .resolve = resolve,
    .properties =
        (const Property[]){
            {"count", get, &COUNT_TYPE, "1 once the unit has moved. Past 1,024, far spots are sampled.",
             GET_COUNT},
            {"range", get, &COUNT_TYPE, "The furthest that the unit's abilities might harm.", GET_RANGE},
            {"timed", get, &BOOLEAN_TYPE, "Turns follow the timeline, so moving costs time.", GET_TIMED},
            {0},
        },
    .methods =
        {(const Function[]){
             {"place", place, {SPOT}, &PLACE_TYPE, "Where a spot is.", 0},
             {"find", find, {PARAM("at", &PLACE_TYPE)}, RESULT("integer?"), "The spot at a position.", 0},
             {"add",
              add,
              {PARAM("values", &ANY_TABLE_TYPE), OPTIONAL("weight", &POINTS_TYPE)},
              NULL,
              "Adds to each spot's score its value, if it has one, times the weight.",
              0},
             {"score", score, {SPOT}, RESULT("number"), "What has been added, to a thousandth.", 0},
             {"best", best, {{0}}, &COUNT_TYPE, "The spot with the highest score; of several, the first.", 0},
             {"shots",
              shots,
              {ABILITY},
              SHOTS,
              "The uses worth a forecast: on each of the 16 nearest enemies and friends, and where an area "
              "catches most. Each is from spot 1 if that will do, and else from the best spot.",
              0},
             {"vantages",
              vantages,
              {ABILITY, PARAM("target", &MARK_TYPE)},
              SHOTS,
              "The best spot to move to on each side of a target.",
              0},
             {0},
         },
         SURVEY_MEASURES},
};
