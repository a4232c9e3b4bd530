#include "script/testing/host.h"

#include "base/names.h"
#include "script/api/objects.h"
#include "script/bind/events.h"
#include "script/host/push.h"
#include "script/mods/mods.h"

static Testing *testing_of(lua_State *lua)
{
    return script_of(lua)->observer.context;
}

/** Something for the host's table to note. */
typedef struct News {
    GameBox *box;
    const Fault *fault;
} News;

/** A failure here is a stop, such as for memory, and that goes on to end the test. */
static void note(const Testing *testing, lua_CFunction write, News news)
{
    Fault ignored;
    sandbox_protect(testing->script->lua, write, &news, &ignored);
}

static void push_host_field(lua_State *lua, const char *name)
{
    script_push_kept(lua, testing_of(lua)->host);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

static int write_handler_error(lua_State *lua)
{
    const News *news = lua_touserdata(lua, 1);
    push_host_field(lua, "handler_errors");
    lua_pushstring(lua, news->fault->text);
    list_append(lua);
    return 0;
}

static void handler_failed(void *context, const Fault *fault)
{
    note(context, write_handler_error, (News){.fault = fault});
}

static int write_latest_game(lua_State *lua)
{
    const News *news = lua_touserdata(lua, 1);
    script_push_kept(lua, testing_of(lua)->host);
    push_game(lua, news->box);
    lua_setfield(lua, -2, "game");
    testing_of(lua)->latest = news->box;
    return 0;
}

static void game_opened(void *context, GameBox *box)
{
    box->is_observed = true;
    box->logs_events = ((const Testing *)context)->logs_new_games;
    note(context, write_latest_game, (News){.box = box});
}

/** A game's log is a list with the events of each command, so that an undone command's are replaced. */
static int write_events(lua_State *lua)
{
    GameBox *box = ((const News *)lua_touserdata(lua, 1))->box;
    push_game(lua, box);
    lua_getiuservalue(lua, -1, GAME_EVENT_LOG);
    if (!box->game.history.merged || lua_rawgeti(lua, -1, (lua_Integer)box->game.history.done) == LUA_TNIL) {
        lua_pop(lua, box->game.history.merged);
        lua_newtable(lua);
    }
    for (size_t i = 0; i < box->game.world.events.count; i++) {
        push_event(lua, box, &box->game.world.events.items[i]);
        list_append(lua);
    }
    lua_rawseti(lua, -2, (lua_Integer)box->game.history.done);
    return 0;
}

static void command_ran(void *context, GameBox *box)
{
    const Testing *testing = context;
    if (box->is_observed && box != testing->latest) {
        note(testing, write_latest_game, (News){.box = box});
    }
    if (box->logs_events) {
        note(testing, write_events, (News){.box = box});
    }
}

static int attempt(lua_State *lua)
{
    Fault fault;
    if (sandbox_call(lua, lua_gettop(lua) - 1, 0, &fault)) {
        return 0;
    }
    lua_pushstring(lua, fault.text);
    return 1;
}

static int here(lua_State *lua)
{
    Origin origin = script_here(lua);
    lua_pushstring(lua, origin.file);
    lua_pushinteger(lua, origin.line);
    return 2;
}

static GameBox *game_argument(lua_State *lua)
{
    GameBox *box = object_at(lua, 1, script_of(lua)->api.game);
    if (!box || !box->game.battle) {
        script_raise(lua, "expected a game, such as sortie.start or tactics.battle gives");
    }
    return box;
}

static int check_game(lua_State *lua)
{
    game_argument(lua);
    return 0;
}

static int event_log(lua_State *lua)
{
    GameBox *box = game_argument(lua);
    box->logs_events = true;
    lua_getiuservalue(lua, 1, GAME_EVENT_LOG);
    lua_pushinteger(lua, (lua_Integer)box->game.history.done);
    return 2;
}

static int log_new_games(lua_State *lua)
{
    testing_of(lua)->logs_new_games = true;
    return 0;
}

static int check_picture(lua_State *lua)
{
    const PictureJudge *pictures = &testing_of(lua)->pictures;
    const Battle *battle = game_argument(lua)->game.battle;
    const char *name = luaL_checkstring(lua, 2);
    int tolerance = (int)luaL_checkinteger(lua, 3);
    Fault fault;
    if (!pictures->judge || pictures->judge(pictures->context, battle, name, tolerance, &fault)) {
        return 0;
    }
    lua_pushstring(lua, fault.text);
    return 1;
}

static int force_dice(lua_State *lua)
{
    Reader reader = reader_new(lua);
    reader.box = game_argument(lua);
    Command command = command_new(COMMAND_FORCE_DICE, NO_UNIT);
    reader_read_at(&reader, "rolls", 0, &VARS_TYPE, 2, &command.value);
    game_change(lua, reader.box, &command);
    return 0;
}

static int dice_left(lua_State *lua)
{
    lua_pushinteger(lua, game_argument(lua)->game.world.forced_rolls.count);
    return 1;
}

static int check_definitions(lua_State *lua)
{
    link_for_driver(lua, false);
    return 0;
}

static int check_event(lua_State *lua)
{
    const Catalogue *catalogue = &script_of(lua)->rules.catalogue;
    const char *name = luaL_checkstring(lua, 1);
    if (!catalogue_find(catalogue, DEF_EVENT, name)) {
        Fault fault = {0};
        catalogue_explain_missing(catalogue, DEF_EVENT, name, &fault);
        script_raise_fault(lua, &fault);
    }
    return 0;
}

static int unknown_name(lua_State *lua)
{
    NearestName nearest = nearest_name_to(luaL_checkstring(lua, 2));
    for (lua_pushnil(lua); lua_next(lua, 3); lua_pop(lua, 1)) {
        nearest_name_offer(&nearest, lua_tostring(lua, -2));
    }
    Fault fault;
    fault_set(&fault, "there is no %s \"%s\"", lua_tostring(lua, 1), lua_tostring(lua, 2));
    fault_suggest(&fault, &nearest);
    lua_pushstring(lua, fault.text);
    return 1;
}

void testing_host_open(lua_State *lua, Testing *testing)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"attempt", attempt},
        {"check_picture", check_picture},
        {"event_log", event_log},
        {"here", here},
        {"log_new_games", log_new_games},
        {"check_definitions", check_definitions},
        {"check_event", check_event},
        {"check_game", check_game},
        {"unknown_name", unknown_name},
        {"dice_left", dice_left},
        {"force_dice", force_dice},
        {NULL, NULL},
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, FUNCTIONS, 0);
    set_integer(lua, "default_seconds", DEFAULT_TEST_SECONDS);
    lua_newtable(lua);
    lua_setfield(lua, -2, "handler_errors");
    testing->host = script_keep(lua, -1);
    testing->script->observer = (Observer){testing, game_opened, command_ran, handler_failed};
}
