#include "script/console/state.h"

#include "script/api/objects.h"
#include "script/host/push.h"
#include "script/host/sources.h"
#include "script/packages/packages.h"

#include <string.h>

static const char CHUNK_NAME[] = "console";

static void hear_print(void *context, const char *text, size_t size)
{
    const Console *console = context;
    char *line = strndup(text, size - 1);
    console->writer.write(console->writer.context, TONE_PRINTED, line ? line : "(out of memory)");
    free(line);
}

static void let_go(Console *console)
{
    Script *script = console->script;
    if (script) {
        script->tracer = (Tracer){0};
        script_set_profile(script, NULL);
        sandbox_listen_to_prints(script->sandbox, (PrintListener){0});
        luaL_unref(script->lua, LUA_REGISTRYINDEX, console->globals);
        luaL_unref(script->lua, LUA_REGISTRYINDEX, console->helpers);
    }
    profile_free(&console->profile);
}

void console_follow(Console *console, Script *script)
{
    if (script == console->script) {
        return;
    }
    bool profiling = console->script && console_is_profiling(console);
    let_go(console);
    console->script = script;
    console->globals = console->helpers = LUA_NOREF;
    script->tracer = trace_tracer(&console->trace);
    sandbox_listen_to_prints(script->sandbox, (PrintListener){console, hear_print});
    console_set_profiling(console, profiling);
}

Console *console_new(Script *script, Writer writer, Fault *fault)
{
    Console *console = calloc(1, sizeof *console);
    if (!console) {
        fault_out_of_memory(fault);
        return NULL;
    }
    console->writer = writer;
    console_follow(console, script);
    return console;
}

void console_free(Console *console)
{
    if (console) {
        let_go(console);
        VEC_FREE(&console->pending);
        free(console);
    }
}

static void open_helpers(lua_State *lua, Console *console)
{
    // Not through packages_read, as it is no part of the content's hash.
    const FileData *file =
        sources_read(console->script, script_stock_folder(console->script), "testing/console.lua", false);
    packages_push_globals(lua);
    packages_push_chunk(lua, file, lua_gettop(lua));
    console_push_host(lua);
    lua_call(lua, 1, 1);
    console->helpers = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/** They start as a copy of the mod's own. */
static void open_globals(lua_State *lua, Console *console)
{
    const Package *mod = &console->script->packages[console->script->main];
    script_push_kept(lua, mod->globals);
    packages_push_globals(lua);
    int globals = lua_gettop(lua);
    lua_getfield(lua, globals, "load");
    lua_pushvalue(lua, globals);
    table_merge(lua, globals - 1);
    // These two belong to the table that they are in.
    lua_setfield(lua, globals, LUA_GNAME);
    lua_setfield(lua, globals, "load");
    script_push_kept(lua, console->helpers);
    lua_getfield(lua, -1, "require_among");
    script_push_kept(lua, mod->modules);
    lua_call(lua, 1, 1);
    lua_setfield(lua, -3, "require");
    lua_pop(lua, 1);
    console->globals = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static int run_chore(lua_State *lua)
{
    Chore *chore = lua_touserdata(lua, 1);
    Console *console = chore->console;
    if (console->helpers == LUA_NOREF) {
        open_helpers(lua, console);
    }
    if (console->globals == LUA_NOREF) {
        open_globals(lua, console);
    }
    lua_settop(lua, 1);
    script_push_kept(lua, console->globals);
    script_push_kept(lua, console->helpers);
    push_game(lua, game_box_of(chore->game));
    lua_setfield(lua, GLOBALS_INDEX, "game");
    chore->run(lua, chore);
    return 0;
}

bool console_run(Chore *chore, Fault *fault)
{
    Script *script = chore->console->script;
    World *world = &chore->game->world;
    sandbox_begin_driving(script->sandbox);
    if (!chore->may_write) {
        world_open(world);
        world->access = ACCESS_READING;
    }
    bool ran = sandbox_protect(script->lua, run_chore, chore, fault);
    if (!chore->may_write) {
        Fault later;
        world->access = ACCESS_OUTSIDE;
        ran &= world_close(world, ran ? fault : &later);
    }
    sandbox_end_work(script->sandbox);
    return ran;
}

static int compile(lua_State *lua)
{
    sandbox_push_chunk(lua, CHUNK_NAME, lua_tostring(lua, 1), lua_rawlen(lua, 1), 2);
    return 1;
}

/** Pushes the chunk, if it compiles. */
static bool try_to_compile(lua_State *lua, const char *prefix, Chore *chore, Fault *fault)
{
    lua_pushcfunction(lua, compile);
    lua_pushfstring(lua, "%s%s", prefix, chore->text);
    lua_pushvalue(lua, GLOBALS_INDEX);
    bool compiled = sandbox_call(lua, 2, 1, fault);
    chore->is_unfinished = !compiled && (chore->is_unfinished || strstr(fault->text, "near <eof>"));
    return compiled;
}

static void write_result(lua_State *lua, Writer writer)
{
    if (lua_isstring(lua, -1)) {
        writer.write(writer.context, TONE_PLAIN, lua_tostring(lua, -1));
    }
}

static void evaluate(lua_State *lua, Chore *chore)
{
    Fault fault;
    lua_getfield(lua, HELPERS_INDEX, "without_local");
    lua_pushstring(lua, chore->text);
    lua_call(lua, 1, 1);
    chore->text = lua_tostring(lua, -1);
    lua_getfield(lua, HELPERS_INDEX, "show_all");
    int show = lua_gettop(lua);
    if (try_to_compile(lua, "return ", chore, &fault) || try_to_compile(lua, "", chore, &fault)) {
        lua_call(lua, 0, LUA_MULTRET);
        lua_call(lua, lua_gettop(lua) - show, 1);
        write_result(lua, chore->writer);
    } else if (!chore->is_unfinished) {
        sandbox_raise(lua, &fault);
    }
}

/** The console's own frames end every traceback, and say nothing. */
static void shorten_traceback(Fault *fault)
{
    static const char HEADING[] = "\nstack traceback:";
    static const char OWN_FRAME[] = "\n\tconsole:";
    char *last = strrchr(fault->text, '\n');
    while (last && (strncmp(last, OWN_FRAME, strlen(OWN_FRAME)) == 0 || strcmp(last, HEADING) == 0)) {
        *last = '\0';
        last = strrchr(fault->text, '\n');
    }
}

static bool enter_lua(Console *console, Game *game, const char *line, bool may_write, Fault *fault)
{
    size_t start = console->pending.count;
    size_t size = strlen(line) + 1;
    console->pending.count = 0;
    if (!VEC_RESERVE(&console->pending, start + size)) {
        return fault_out_of_memory(fault);
    }
    memcpy(console->pending.items + start, line, size);
    if (start) {
        console->pending.items[start - 1] = '\n';
    }
    Chore chore = {console, game, may_write, evaluate, console->pending.items, .writer = console->writer};
    if (!console_run(&chore, fault)) {
        shorten_traceback(fault);
        return false;
    }
    console->pending.count = chore.is_unfinished ? start + size : 0;
    return true;
}

/** Whether the line is one of the words that other consoles take as commands. */
static bool asks_the_way(const char *line)
{
    static const char *const WORDS[] = {"help", "exit", "quit"};
    size_t length = strcspn(line, "( \t\r\n");
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        found |= length == strlen(WORDS[i]) && strncmp(line, WORDS[i], length) == 0;
    }
    return found;
}

ConsoleNews console_enter(Console *console, Game *game, const char *line, bool may_write)
{
    ConsoleNews news = {0};
    Fault fault;
    const char *start = line + strspn(line, " \t");
    bool is_command = !console_is_continuing(console) && start[0] == ':' && start[1] != ':';
    news.failed = !(is_command ? console_command(console, game, start + 1, &news, &fault)
                               : enter_lua(console, game, line, may_write, &fault));
    if (news.failed && asks_the_way(start)) {
        fault_append(&fault, "; :help lists the commands, and :quit leaves");
    }
    if (news.failed) {
        console->writer.write(console->writer.context, TONE_ERROR, fault.text);
    }
    return news;
}

bool console_is_continuing(const Console *console)
{
    return console->pending.count > 0;
}

void console_abandon(Console *console)
{
    console->pending.count = 0;
}

const char *console_prompt(const Console *console)
{
    return console_is_continuing(console) ? ">> " : "> ";
}

void console_interrupt(Console *console)
{
    sandbox_interrupt(console->script->sandbox, "interrupted");
}

static void complete(lua_State *lua, Chore *chore)
{
    lua_getfield(lua, HELPERS_INDEX, "complete");
    lua_pushstring(lua, chore->text);
    lua_pushvalue(lua, GLOBALS_INDEX);
    lua_call(lua, 2, 2);
    fault_set(&chore->completion->addition, "%s", lua_tostring(lua, -2));
    fault_set(&chore->completion->choices, "%s", lua_tostring(lua, -1));
}

void console_complete(Console *console, Game *game, const char *text, Completion *completion)
{
    Fault ignored;
    completion->addition.text[0] = completion->choices.text[0] = '\0';
    console_run(&(Chore){console, game, false, complete, text, .completion = completion}, &ignored);
}

static void write_vars(lua_State *lua, Chore *chore)
{
    lua_getfield(lua, HELPERS_INDEX, "vars");
    push_game(lua, game_box_of(chore->game));
    push_unit(lua, game_box_of(chore->game), chore->unit);
    lua_call(lua, 2, 1);
    write_result(lua, chore->writer);
}

void console_write_vars(Console *console, Game *game, const Unit *unit, Writer writer)
{
    Fault fault;
    if (!console_run(&(Chore){console, game, false, write_vars, .unit = unit, .writer = writer}, &fault)) {
        writer.write(writer.context, TONE_ERROR, fault.text);
    }
}
