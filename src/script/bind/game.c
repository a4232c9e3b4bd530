/** The class of games, and their fields. */
#include "script/bind/bindings.h"

#include "battle/lights.h"
#include "script/api/var_tables.h"
#include "script/bind/bodies.h"
#include "script/bind/cues.h"
#include "script/bind/exploring.h"

#include <stdio.h>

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

static int get_lights(Call *call)
{
    lua_State *lua = call->lua;
    const Battle *battle = call->game->battle;
    sandbox_charge(lua, (int64_t)battle->lights.count * WORK_PER_RESULT);
    lua_newtable(lua);
    for (int i = 0; i < battle->lights.count; i++) {
        const Light *light = &battle->lights.items[i];
        char color[sizeof "#rrggbb"];
        snprintf(color, sizeof color, "#%06x", light->color & 0xFFFFFF);
        lua_newtable(lua);
        FloorId floor = light_floor(battle->grid, light);
        set_place(lua, "at", floor == NO_FLOOR ? light->at : place_of(battle->grid, floor));
        set_text(lua, "name", light->name);
        set_text(lua, "color", color);
        set_integer(lua, "radius", light->radius);
        set_integer(lua, "intensity", light->intensity);
        list_append(lua);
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
