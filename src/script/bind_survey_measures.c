/** What a survey can measure at each of its spots, and what it knows of the enemies nearby. */
#include "script/surveys.h"

#include "battle/cover.h"
#include "script/maps.h"

enum { FIRST_QUARRY = 3, WORK_PER_FOE = 300 };

/** Pushes a list with a number for each spot, from thousandths. */
static int push_measure(const Call *call, const int64_t *values)
{
    int count = survey_of(call)->count;
    sandbox_charge(call->lua, (int64_t)count * MAX_NEIGHBOURS);
    lua_createtable(call->lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(call->lua, (lua_Number)values[i] / 1000);
        lua_rawseti(call->lua, -2, i + 1);
    }
    return 1;
}

static void push_foe(const Call *call, const Neighbour *foe)
{
    const Survey *survey = survey_of(call);
    int rivals = 0;
    int hunters = 0;
    for (int i = 0; i < survey->friends.count; i++) {
        const Neighbour *friend = &survey->friends.items[i];
        int steps = neighbour_steps(foe, foe->place, friend);
        rivals += steps <= foe->move + foe->range;
        hunters += friend->range && steps <= friend->move + friend->range;
    }
    lua_createtable(call->lua, 0, 8);
    set_unit(call->lua, "unit", call->box, foe->unit->index);
    set_integer(call->lua, "steps", foe->steps);
    set_integer(call->lua, "range", foe->range);
    set_integer(call->lua, "turns", survey_turns_of(survey, foe));
    set_integer(call->lua, "rivals", rivals);
    set_integer(call->lua, "hunters", hunters);
}

static int foes(Call *call)
{
    const Survey *survey = survey_of(call);
    sandbox_charge(call->lua, (int64_t)survey->close_foes * WORK_PER_FOE);
    lua_createtable(call->lua, survey->close_foes, 0);
    for (int i = 0; i < survey->close_foes; i++) {
        push_foe(call, &survey->foes.items[i]);
        lua_rawseti(call->lua, -2, i + 1);
    }
    return 1;
}

enum { MEASURE_THREAT, MEASURE_COVER };

static int threat(Call *call)
{
    Survey *survey = survey_of(call);
    for (int i = 0; !survey->knows_threats && i < survey->close_foes; i++) {
        charge_search(call->lua, survey->battle->grid,
                      (Cost)int_min(survey->foes.items[i].move, 24) * COST_STEP);
    }
    raise_unless_allocated(call, survey_find_threats(survey));
    const int64_t *weights = call->args[0].list.items;
    int weighted = int_min(call->args[0].list.count, survey->close_foes);
    int64_t values[MAX_SPOTS];
    for (int i = 0; i < survey->count; i++) {
        const Station *spot = &survey->spots[i];
        values[i] = 0;
        for (unsigned left = spot->threats & ((1U << weighted) - 1); left; left &= left - 1) {
            int foe = __builtin_ctz(left);
            values[i] +=
                call->variant == MEASURE_THREAT
                    ? weights[foe]
                    : weights[foe] * survey_cover(survey, spot, &survey->foes.items[foe]) / COVER_FULL;
        }
    }
    return push_measure(call, values);
}

enum { MEASURE_HEIGHT, MEASURE_COST, MEASURE_MOVED };

static int plain_measure(Call *call)
{
    const Survey *survey = survey_of(call);
    int64_t values[MAX_SPOTS];
    for (int i = 0; i < survey->count; i++) {
        const Station *spot = &survey->spots[i];
        const int64_t measures[] = {(int64_t)(spot->place.z - survey->self.place.z) * 1000, spot->cost,
                                    i > 0 ? 1000 : 0};
        values[i] = measures[call->variant];
    }
    return push_measure(call, values);
}

enum { SIDE_OF_FOES, SIDE_OF_FRIENDS };

static int spacing(Call *call)
{
    const Survey *survey = survey_of(call);
    const Neighbours *others = call->args[0].integer == SIDE_OF_FOES ? &survey->foes : &survey->friends;
    int count = int_min(others->count, call->given[1] ? call->args[1].integer : 1);
    int64_t values[MAX_SPOTS];
    for (int i = 0; count && i < survey->count; i++) {
        int steps = 0;
        for (int other = 0; other < count; other++) {
            steps += neighbour_steps(&survey->self, survey->spots[i].place, &others->items[other]);
        }
        values[i] = (int64_t)steps * 1000 / count;
    }
    return count ? push_measure(call, values) : 0;
}

static void add_goals_around(const Call *call, const Unit *target, int range, FloorList *goals)
{
    const Battle *battle = call->game->battle;
    Ability reach = {.range = {1, int_max(range, 1)}, .height = MAX_AMOUNT};
    charge_search(call->lua, battle->grid, (Cost)reach.range.most * COST_STEP);
    raise_unless_allocated(call, floors_with_range_to(battle, call->unit, &reach, target, goals));
}

static bool finds_way(const Call *call, const FloorList *goals, Cost *gains)
{
    charge_search(call->lua, call->game->battle->grid, COST_UNLIMITED);
    return search_found(call->lua, survey_progress(survey_of(call), goals, gains));
}

/** Up to the nearest few is the cheap question, and nearly always has an answer. */
static bool finds_way_to_foes(const Call *call, FloorList *goals, Cost *gains)
{
    const Survey *survey = survey_of(call);
    for (int i = 0; i < int_min(FIRST_QUARRY, survey->foes.count); i++) {
        add_goals_around(call, survey->foes.items[i].unit, 1, goals);
    }
    if (finds_way(call, goals, gains)) {
        return true;
    }
    goals->count = 0;
    for (int i = 0; i < survey->foes.count; i++) {
        add_goals_around(call, survey->foes.items[i].unit, survey->self.range, goals);
    }
    return finds_way(call, goals, gains);
}

static int progress(Call *call)
{
    const Battle *battle = call->game->battle;
    const Mark *marks = call->args[0].list.items;
    FloorList *goals = &script_scratch(call->script)->floors;
    goals->count = 0;
    for (int i = 0; i < call->args[0].list.count; i++) {
        const Unit *target = battle_unit(battle, marks[i].unit);
        FloorId floor = target ? NO_FLOOR : battle_floor_for(battle, call->unit, marks[i].place);
        if (target) {
            add_goals_around(call, target, 1, goals);
        } else if (floor != NO_FLOOR) {
            raise_unless_allocated(call, VEC_PUSH(goals, floor));
        }
    }
    Cost gains[MAX_SPOTS];
    bool found = call->given[0] ? finds_way(call, goals, gains) : finds_way_to_foes(call, goals, gains);
    return found ? push_measure(call, gains) : 0;
}

static const Type FOE_RESULT = {
    .name = "sortie.Foe",
    .doc = "An enemy that is near enough to matter this turn.",
    .fields =
        FIELDS(GIVEN("unit", UNIT_RESULT, ""), GIVEN("steps", &COUNT_TYPE, "From the surveyed unit."),
               GIVEN("range", &COUNT_TYPE, "The furthest that its abilities might harm."),
               GIVEN("turns", &COUNT_TYPE, "How many it has before the surveyed unit's next."),
               GIVEN("rivals", &COUNT_TYPE, "The unit's friends that it is near enough to move and strike."),
               GIVEN("hunters", &COUNT_TYPE, "Those that are near enough to move and strike it.")),
};

static const char *const SIDE_WORDS[] = {"enemy", "ally", NULL};

#define MEASURE RESULT("number[]")
#define WEIGHTS PARAM("weights", LIST_OF(&POINTS_TYPE))

const Function SURVEY_MEASURES[] = {
    {"foes", foes, {{0}}, RESULT_OF("sortie.Foe[]", &FOE_RESULT), "At most 16, nearest first.", 0},
    {"threat",
     threat,
     {WEIGHTS},
     MEASURE,
     "Given a number for each of `foes`, the sum for those that could move to within range of the spot.",
     MEASURE_THREAT},
    {"cover",
     threat,
     {WEIGHTS},
     MEASURE,
     "The share of that sum that the spot has cover from, as they stand now.",
     MEASURE_COVER},
    {"progress",
     progress,
     {OPTIONAL("goals", LIST_OF(&MARK_TYPE))},
     RESULT("number[]?"),
     "The steps gained on the cheapest way to one of the positions or units; by default the nearest enemies. "
     "Nil where there is no way.",
     0},
    {"spacing",
     spacing,
     {PARAM("side", WORD(SIDE_WORDS)), OPTIONAL("count", INTEGER(1, MAX_NEIGHBOURS))},
     RESULT("number[]?"),
     "The mean steps to that many of those now nearest, by default one. Nil if it knows of none.",
     0},
    {"heights", plain_measure, {{0}}, MEASURE, "Over the unit's own floor.", MEASURE_HEIGHT},
    {"costs", plain_measure, {{0}}, MEASURE, "Of the move there.", MEASURE_COST},
    {"moves", plain_measure, {{0}}, MEASURE, "0 for its own spot, and 1 for the others.", MEASURE_MOVED},
    {0},
};
