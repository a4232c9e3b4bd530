#include "script/hooks/hooks.h"

#include "script/bind/bindings.h"
#include "script/bind/events.h"
#include "script/hooks/orders.h"
#include "script/host/profile.h"

#include <string.h>

enum { WORK_PER_HOOK = 100 };

/** The function has returned, so a fault in its result is laid at the line where it starts. */
static Reader result_reader(lua_State *lua, const Frame *frame, int function)
{
    lua_Debug info;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &info);
    Reader reader = reader_new(lua);
    reader.box = frame->box;
    reader.origin = (Origin){info.source + (info.source[0] == '@'), info.linedefined};
    return reader;
}

static void take_results(lua_State *lua, const Frame *frame, int function)
{
    const HookCall *call = frame->call;
    int result = lua_gettop(lua);
    if (call->truth) {
        *call->truth = lua_toboolean(lua, result);
    }
    if (call->denied) {
        *call->denied = lua_isboolean(lua, result) && !lua_toboolean(lua, result);
    }
    if (call->number && !lua_isnil(lua, result)) {
        Reader reader = result_reader(lua, frame, function);
        reader_read_at(&reader, "the damage", 0, &SIGNED_TYPE, result, call->number);
        *call->number = int_max(0, *call->number);
    }
    if (call->rows && lua_toboolean(lua, result)) {
        Reader reader = result_reader(lua, frame, function);
        panels_read(&reader, result, call->rows);
    }
    if (!lua_toboolean(lua, result) || !(call->command || call->decided)) {
        return;
    }
    Reader reader = result_reader(lua, frame, function);
    if (call->command) {
        order_read(&reader, result, call->command);
        return;
    }
    *call->decided = true;
    if (lua_isboolean(lua, result)) {
        *call->winner = frame->box->game.battle->home;
    } else if (lua_type(lua, result) != LUA_TSTRING || strcmp(lua_tostring(lua, result), "draw") != 0) {
        reader_read_at(&reader, "the goal's result", 0, NAME_OF(DEF_TEAM), result, (void *)call->winner);
    }
}

static void push_arguments(lua_State *lua, const Frame *frame)
{
    const HookCall *call = frame->call;
    push_game(lua, frame->box);
    if (call->cast || call->is_scene) {
        FrameHandle *handle = object_new(lua, call->cast ? &CAST_CLASS : &SCENE_CLASS, sizeof *handle, 0);
        handle->serial = frame->serial;
        return;
    }
    if (call->unit) {
        push_unit(lua, frame->box, call->unit);
    }
    if (call->amount) {
        lua_pushinteger(lua, *call->amount);
    }
    if (call->other) {
        push_unit(lua, frame->box, call->other);
    }
    if (call->place) {
        push_place(lua, *call->place);
    }
    if (call->from) {
        push_place(lua, *call->from);
    }
    if (call->event) {
        push_event(lua, frame->box, call->event);
    }
    if (call->bearer) {
        push_unit(lua, frame->box, call->bearer);
    }
    if (call->goal && call->goal->fields) {
        script_push_kept(lua, call->goal->fields);
    }
}

static void push_hook(lua_State *lua, HookId hook)
{
    if (hook < 0) {
        lua_rawgetp(lua, LUA_REGISTRYINDEX, &HOST_KEYS.calls);
        lua_rawgeti(lua, -1, -hook);
    } else {
        script_push_kept(lua, hook);
    }
}

static int run_hook(lua_State *lua)
{
    const Frame *frame = lua_touserdata(lua, 1);
    sandbox_charge(lua, WORK_PER_HOOK);
    push_hook(lua, frame->call->hook);
    int function = lua_gettop(lua);
    lua_pushvalue(lua, function);
    push_arguments(lua, frame);
    lua_call(lua, lua_gettop(lua) - function - 1, 1);
    if (frame->open_branches) {
        Reader reader = result_reader(lua, frame, function);
        reader_fail(&reader, "this effect caught an error from inside cast:chance or cast:pick, which leaves "
                             "its steps half described");
    }
    take_results(lua, frame, function);
    return 0;
}

/** For a stock effect. Where it is counted, a mod's code may have a hand in it, and nothing is kept. */
static int run_hook_or_recall(lua_State *lua)
{
    const Frame *frame = lua_touserdata(lua, 1);
    Script *script = frame->box->script;
    const Game *game = &frame->box->game;
    // Under fog a forecast sees less than a use.
    if (game->battle->fog || sandbox_counts_instructions(script->sandbox)) {
        return run_hook(lua);
    }
    Cast *cast = frame->call->cast;
    GameStamp stamp = {game, game->version, game->world.journal.changes};
    int64_t work = descriptions_recall(&script->descriptions, stamp, cast);
    if (work >= 0) {
        sandbox_charge(lua, work);
        return 0;
    }
    int64_t before = sandbox_work_left(script->sandbox);
    script->descriptions.skipped_cue = false;
    run_hook(lua);
    bool called_no_other = script->last_serial == frame->serial;
    if (!cast->is_real && called_no_other) {
        descriptions_keep(&script->descriptions, stamp, cast, before - sandbox_work_left(script->sandbox));
    }
    return 0;
}

static bool run_protected(Script *script, Frame *frame, Fault *fault)
{
    const HookCall *call = frame->call;
    if (call->hook <= 0 || call->hook > script->last_stock_hook) {
        return sandbox_protect(script->lua, run_hook, frame, fault);
    }
    return sandbox_protect_trusted(script->lua, call->cast ? run_hook_or_recall : run_hook, frame, fault);
}

static const char *role_of(const HookCall *call)
{
    if (call->command || call->cast) {
        return call->command ? "ai" : "effect";
    }
    if (call->is_scene || call->rows) {
        return call->is_scene ? "scene" : "panel";
    }
    if (call->decided || call->truth) {
        return call->decided ? "goal" : "condition";
    }
    return call->event ? "trigger" : "handler";
}

static bool run_hook_timed(Script *script, Frame *frame, Fault *fault)
{
    lua_State *lua = script->lua;
    Profile *profile = script->profile;
    if (!lua_checkstack(lua, LUA_MINSTACK)) {
        return fault_out_of_memory(fault);
    }
    // The function stays on the stack, and so its file's name stays alive.
    int top = lua_gettop(lua);
    lua_Debug place = {.source = "?"};
    push_hook(lua, frame->call->hook);
    if (lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, -1);
        lua_getinfo(lua, ">S", &place);
    }
    double earlier = profile->inner_seconds;
    double start = sandbox_seconds(script->sandbox);
    profile->inner_seconds = 0;
    bool done = run_protected(script, frame, fault);
    double whole = sandbox_seconds(script->sandbox) - start;
    double own = whole - profile->inner_seconds;
    profile->inner_seconds = earlier + whole;
    ProfileRow row = {(char *)place.source + (place.source[0] == '@'),
                      place.linedefined,
                      role_of(frame->call),
                      1,
                      own,
                      own};
    bool added = profile_add(profile, row);
    lua_settop(lua, top);
    return done && (added || fault_out_of_memory(fault));
}

static bool fail_handler(const Script *script, const Fault *fault)
{
    if (script->observer.handler_failed) {
        script->observer.handler_failed(script->observer.context, fault);
    }
    return false;
}

static bool call_hook(void *context, const HookCall *call, Fault *fault)
{
    GameBox *box = context;
    Script *script = box->script;
    Frame frame = {box,           call, ++script->last_serial, script->frame ? script->frame->depth + 1 : 1,
                   script->frame, 0};
    if (frame.depth > MAX_HOOK_NESTING) {
        return fault_set(fault, "handlers are nested more than %d deep; does an effect forecast itself?",
                         MAX_HOOK_NESTING);
    }
    script->frame = &frame;
    bool done =
        script->profile ? run_hook_timed(script, &frame, fault) : run_protected(script, &frame, fault);
    script->frame = frame.outer;
    // A scene that stops at a question leaves with no message.
    return done || !fault->text[0] || fail_handler(script, fault);
}

static int64_t work_left(void *context)
{
    return sandbox_work_left(((GameBox *)context)->script->sandbox);
}

static void begin(void *context)
{
    Script *script = ((GameBox *)context)->script;
    script->open_worlds++;
    sandbox_begin_work(script->sandbox);
}

static bool end(void *context, Fault *fault)
{
    Script *script = ((GameBox *)context)->script;
    sandbox_end_work(script->sandbox);
    if (--script->open_worlds == 0) {
        script->call_count = 0;
        sandbox_clear_caches(script->sandbox);
    }
    return sandbox_check_captures(script->sandbox, fault) || fail_handler(script, fault);
}

static void ran(void *context)
{
    const Observer *observer = &((GameBox *)context)->script->observer;
    if (observer->command_ran) {
        observer->command_ran(observer->context, context);
    }
}

Hooks hooks_for(GameBox *box)
{
    return (Hooks){box, call_hook, begin, end, ran, work_left, &box->script->tracer};
}

lua_Integer hooks_roll(lua_State *lua, lua_Integer least, lua_Integer most)
{
    Script *script = script_of(lua);
    if (!script->frame) {
        return dice_between(&script->dice, least, most);
    }
    World *world = &script->frame->box->game.world;
    if (world->access == ACCESS_READING) {
        script_raise(lua, "an effect, a condition or a goal cannot roll dice; in an effect, use cast:chance "
                          "or a range such as { 1, 6 }");
    }
    return world->access == ACCESS_DECIDING ? dice_between(&world->ai_dice, least, most)
                                            : world_roll(world, least, most);
}
