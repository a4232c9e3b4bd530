/** What a game can be asked. */
#include "script/bind/bindings.h"

#include "battle/pickups.h"
#include "battle/timeline.h"
#include "script/api/var_tables.h"
#include "script/bind/bodies.h"
#include "script/bind/cues.h"
#include "script/bind/exploring.h"
#include "script/bind/sounds.h"
#include "script/hooks/hooks.h"
#include "script/maps/maps.h"

enum {
    GET_VARS,
    GET_CAMPAIGN,
    GET_LEVEL,
    GET_MAP,
    GET_ACTIVE,
    GET_HOME,
    GET_WINNER,
    GET_OVER,
    GET_CONTESTED,
    GET_ROUND,
    GET_TURN,
    GET_SEED
};

static int get(Call *call)
{
    const Battle *battle = call->game->battle;
    switch (call->variant) {
    case GET_VARS:
    case GET_CAMPAIGN:
        push_value(call->lua, call->box,
                   value_table(call->variant == GET_VARS ? battle->vars : call->game->campaign_vars));
        return 1;
    case GET_LEVEL:
        return return_text(call, battle->level->def.name);
    case GET_MAP:
        push_live_map(call->lua, call->box);
        return 1;
    case GET_ACTIVE:
        return return_unit(call, battle_unit(battle, battle->active));
    case GET_HOME:
        return return_team(call, battle->home);
    case GET_WINNER:
        return return_team(call, battle->winner);
    case GET_OVER:
        return return_boolean(call, battle->over);
    case GET_CONTESTED:
        return return_boolean(call, battle->contested);
    case GET_ROUND:
        return return_integer(call, battle->round);
    case GET_TURN:
        return return_integer(call, battle->turns + !battle->over);
    default:
        return return_integer(call, call->game->seed);
    }
}

static void set_texts(lua_State *lua, const char *key, const char *const *texts, int count)
{
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushstring(lua, texts[i]);
        list_append(lua);
    }
    lua_setfield(lua, -2, key);
}

static int get_question(Call *call)
{
    const Question *question = &call->game->story.question;
    if (!question->text) {
        return return_text(call, NULL);
    }
    lua_newtable(call->lua);
    set_text(call->lua, "speaker", question->speaker);
    set_text(call->lua, "text", question->text);
    set_texts(call->lua, "choices", question->choices.items, question->choices.count);
    if (question->places.count) {
        lua_createtable(call->lua, question->places.count, 0);
        for (int i = 0; i < question->places.count; i++) {
            push_place(call->lua, question->places.items[i]);
            list_append(call->lua);
        }
        lua_setfield(call->lua, -2, "places");
    }
    return 1;
}

static int get_lines(Call *call)
{
    const World *world = &call->game->world;
    lua_newtable(call->lua);
    for (int i = 0; i < world->talk.count; i++) {
        const TalkLine *line = &world->talk.items[i];
        sandbox_charge(call->lua, WORK_PER_RESULT);
        lua_newtable(call->lua);
        set_text(call->lua, "speaker", line->speaker);
        set_text(call->lua, "text", line->text);
        set_texts(call->lua, "choices", line->replies.items, line->replies.count);
        list_append(call->lua);
    }
    return 1;
}

static int game_unit(Call *call)
{
    return return_unit(call, call->args[0].unit);
}

static int game_find(Call *call)
{
    sandbox_charge(call->lua, call->game->battle->units.count);
    return return_unit(call, battle_unit_named(call->game->battle, call->args[0].text));
}

static int game_units(Call *call)
{
    const Battle *battle = call->game->battle;
    const Team *team = (const Team *)call->args[0].def;
    sandbox_charge(call->lua, (int64_t)battle->units.count * 4);
    lua_newtable(call->lua);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        if (unit->presence == UNIT_ALIVE && (!team || unit->team == team)) {
            push_unit(call->lua, call->box, unit);
            list_append(call->lua);
        }
    }
    return 1;
}

static int game_unit_at(Call *call)
{
    const Battle *battle = call->game->battle;
    Place place = call->args[0].place;
    const Unit *found = NULL;
    for (FloorId floor = grid_lowest(battle->grid, place.x, place.y); floor != NO_FLOOR;
         floor = grid_above(battle->grid, floor)) {
        const Unit *unit = battle_unit_on(battle, floor);
        found = unit && battle_floor_for(battle, unit, place) == floor ? unit : found;
    }
    return return_unit(call, found);
}

static int game_pickup_at(Call *call)
{
    const Battle *battle = call->game->battle;
    const Pickup *pickup = pickup_on(battle, place_floor(battle->grid, call->args[0].place, 0));
    return return_text(call, pickup ? pickup->kind->name : NULL);
}

static int game_pickups(Call *call)
{
    const Battle *battle = call->game->battle;
    sandbox_charge(call->lua, (int64_t)battle->pickups.count * 2 * WORK_PER_RESULT);
    lua_newtable(call->lua);
    for (int i = 0; i < battle->pickups.count; i++) {
        lua_newtable(call->lua);
        set_text(call->lua, "name", battle->pickups.items[i].kind->name);
        set_place(call->lua, "at", place_of(battle->grid, battle->pickups.items[i].floor));
        list_append(call->lua);
    }
    return 1;
}

static int game_standing(Call *call)
{
    const Rules *rules = &call->script->rules;
    TeamSet standing = battle_teams_standing(call->game->battle);
    lua_newtable(call->lua);
    for (int i = 0; i < rules_count(rules, DEF_TEAM); i++) {
        if (standing >> i & 1) {
            return_team(call, rules_def(rules, DEF_TEAM, i));
            list_append(call->lua);
        }
    }
    return 1;
}

static int game_at_war(Call *call)
{
    return return_boolean(call,
                          teams_at_war((const Team *)call->args[0].def, (const Team *)call->args[1].def));
}

static int game_upcoming(Call *call)
{
    const Battle *battle = call->game->battle;
    int most = call->given[0] ? call->args[0].integer : 8;
    sandbox_charge(call->lua, (int64_t)most * (battle->units.count + WORK_PER_RESULT));
    Upcoming *upcoming = reader_alloc(call->reader, most, sizeof *upcoming);
    int count = timeline_forecast(battle, UNSET, upcoming, most);
    if (count < 0) {
        script_raise(call->lua, "out of memory");
    }
    lua_createtable(call->lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_newtable(call->lua);
        set_unit(call->lua, "unit", call->box, upcoming[i].unit);
        set_text(call->lua, "charge", upcoming[i].charge ? upcoming[i].charge->def.name : NULL);
        list_append(call->lua);
    }
    return 1;
}

/** Events are not part of the state, so a rule that read them would not survive a save. */
static int game_events(Call *call)
{
    const World *world = &call->game->world;
    Fault fault;
    raise_unless(call, game_is_idle(call->game, &fault), &fault);
    lua_createtable(call->lua, (int)world->events.count, 0);
    for (size_t i = 0; i < world->events.count; i++) {
        push_event(call->lua, call->box, &world->events.items[i]);
        list_append(call->lua);
    }
    return 1;
}

static const Type LINE_RESULT = {
    .name = "sortie.Line",
    .doc = "A question of a scene's, or a line of talk.",
    .fields = FIELDS(LUA_FIELD("speaker", &TEXT_TYPE, ""), GIVEN("text", &TEXT_TYPE, ""),
                     GIVEN("choices", LIST_OF(&TEXT_TYPE), ""),
                     LUA_FIELD("places", LIST_OF(&PLACE_TYPE), "The floors that `scene:ask_where` offers.")),
};

static const Type PICKUP_RESULT = {
    .name = "sortie.Pickup",
    .doc = "A pickup or an item that lies on a floor.",
    .fields = FIELDS(GIVEN("name", &TEXT_TYPE, ""), GIVEN("at", &PLACE_TYPE, "")),
};

static const Type UPCOMING_RESULT = {
    .name = "sortie.Upcoming",
    .doc = "A place in the turn order.",
    .fields = FIELDS(GIVEN("unit", UNIT_RESULT, ""),
                     LUA_FIELD("charge", &TEXT_TYPE, "Set where this is an ability that lands, not a turn.")),
};

const Function GAME_QUERIES[] = {
    {"panel",
     get_panel_rows,
     {PARAM("name", NAME_OF(DEF_PANEL))},
     RESULT("(sortie.PanelRow|string)[]"),
     "The rows that a panel shows now, for tests.",
     0},
    {"marks",
     get_panel_marks,
     {PARAM("panel", NAME_OF(DEF_PANEL))},
     RESULT("sortie.FloorMark[]"),
     "The marks that a panel lays on floors now, for tests.",
     0},
    {"unit",
     game_unit,
     {PARAM("name", &UNIT_TYPE)},
     UNIT_RESULT,
     "The unit of that name, living or not. Raises where there is none.",
     0},
    {"find",
     game_find,
     {PARAM("name", &TEXT_TYPE)},
     RESULT("sortie.Unit?"),
     "The same, but nil where there is none.",
     0},
    {"units",
     game_units,
     {OPTIONAL("team", NAME_OF(DEF_TEAM))},
     UNITS_RESULT,
     "The living units, or one team's, as listed.",
     0},
    {"unit_at",
     game_unit_at,
     {PARAM("at", &PLACE_TYPE)},
     RESULT("sortie.Unit?"),
     "Whoever is on a floor, or else hovers at that height.",
     0},
    {"pickup_at",
     game_pickup_at,
     {PARAM("at", &PLACE_TYPE)},
     RESULT("string?"),
     "The name of the pickup or item on a floor.",
     0},
    {"pickups",
     game_pickups,
     {{0}},
     RESULT_OF("sortie.Pickup[]", &PICKUP_RESULT),
     "All that lies on the map.",
     0},
    {"standing", game_standing, {{0}}, RESULT("string[]"), "The teams that have a living unit.", 0},
    {"at_war",
     game_at_war,
     {PARAM("team", NAME_OF(DEF_TEAM)), PARAM("other", NAME_OF(DEF_TEAM))},
     &BOOLEAN_TYPE,
     "Whether two teams are enemies.",
     0},
    {"upcoming",
     game_upcoming,
     {OPTIONAL("count", INTEGER(1, 10000))},
     RESULT_OF("sortie.Upcoming[]", &UPCOMING_RESULT),
     "The coming turns, by default 8, from the present one on, supposing that each has a move and an "
     "ability.",
     0},
    {"events",
     game_events,
     {{0}},
     RESULT_OF("sortie.Event[]", &EVENT_TYPE),
     "What the latest command did. For scripts and tests.",
     0},
    {0},
};

const Class GAME_CLASS = {
    .name = "sortie.Game",
    .variable = "game",
    .doc = "A game in progress. In a handler a change is part of the running command; from a script it is a "
           "command of its own.",
    .resolve = game_resolve,
    .collect = game_collect,
    .write_advice = "keep your own data in the fields of game.vars or game.campaign",
    .properties =
        (const Property[]){
            {"vars", get, &VARS_TYPE, "This level's data: booleans, numbers, strings and tables of them.",
             GET_VARS},
            {"campaign", get, &VARS_TYPE, "The same, but it lasts from level to level.", GET_CAMPAIGN},
            {"level", get, &TEXT_TYPE, "The level's name.", GET_LEVEL},
            {"map", get, RESULT("sortie.Map"), "The map as it stands now.", GET_MAP},
            {"active", get, RESULT("sortie.Unit?"), "Whose turn it is.", GET_ACTIVE},
            {"home", get, &TEXT_TYPE, "The player's team: `player`, or without it the first unit's.",
             GET_HOME},
            {"round", get, &COUNT_TYPE, "From 1. A round is over when every unit has had a turn.", GET_ROUND},
            {"turn", get, &COUNT_TYPE, "From 1, counting every unit's.", GET_TURN},
            {"over", get, &BOOLEAN_TYPE, "The battle has ended.", GET_OVER},
            {"winner", get, RESULT("string?"), "Nil while it goes on, and after a draw.", GET_WINNER},
            {"contested", get, &BOOLEAN_TYPE, "Enemies have been in this level together.", GET_CONTESTED},
            {"exploring", get_exploring, &BOOLEAN_TYPE, "Time passes in ticks, and nobody has a turn.",
             GET_EXPLORING},
            {"tick", get_exploring, &COUNT_TYPE, "How many have passed in this level, at 30 a second.",
             GET_TICK},
            {"leader", get_exploring, RESULT("sortie.Unit?"), "Whom the player steers while exploring.",
             GET_LEADER},
            {"seed", get, &WIDE_TYPE, "", GET_SEED},
            {"question", get_question, RESULT_OF("sortie.Line?", &LINE_RESULT),
             "What a scene is waiting to hear.", 0},
            {"lights", get_lights, RESULT("sortie.Light[]"),
             "The level's and its map's, as scripts have left them.", 0},
            {"lines", get_lines, RESULT("sortie.Line[]"), "The talk that is on screen.", 0},
            {0},
        },
    .methods = {GAME_QUERIES, GAME_COMMANDS, GAME_CHANGES, GAME_FIXTURES, GAME_BALLISTICS, GAME_HISTORY,
                GAME_SIGHT, GAME_SIGHT_CHANGES, GAME_EXPLORING, BODY_QUERIES, BODY_CHANGES, CUE_FUNCTIONS,
                SOUND_FUNCTIONS},
};
