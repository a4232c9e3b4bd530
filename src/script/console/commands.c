/** The lines that start with a colon. */
#include "base/names.h"
#include "battle/party.h"
#include "script/console/state.h"
#include "script/host/push.h"

#include <string.h>

enum { USUAL_TRACE_LINES = 30 };

typedef struct Request {
    Console *console;
    Game *game;
    const char *argument; /**< May be empty. */
    int variant;
    ConsoleNews *news;
    Fault *fault;
} Request;

static bool show_unit(const Request *request)
{
    const Battle *battle = request->game->battle;
    const Unit *usual = battle->exploring ? party_leader(battle) : battle_unit(battle, battle->active);
    const Unit *unit = *request->argument ? battle_unit_named(battle, request->argument) : usual;
    if (unit) {
        console_report(request->console, request->game, REPORT_UNIT, unit, request->console->writer);
        return true;
    }
    NearestName nearest = nearest_name_to(request->argument);
    for (int i = 0; i < battle->units.count; i++) {
        nearest_name_offer(&nearest, battle->units.items[i]->name);
    }
    fault_set(request->fault, "there is no unit named \"%s\"", request->argument);
    return fault_suggest(request->fault, &nearest);
}

static bool show_vars(const Request *request)
{
    console_report(request->console, request->game, REPORT_VARS, NULL, request->console->writer);
    return true;
}

static bool show_trace(const Request *request)
{
    const Trace *trace = &request->console->trace;
    trace_write(request->variant == REPORT_EVENTS ? &trace->events : &trace->triggers, request->argument,
                USUAL_TRACE_LINES, request->console->writer);
    return true;
}

static bool profile(const Request *request)
{
    bool on = strcmp(request->argument, "on") == 0;
    if (on || strcmp(request->argument, "off") == 0) {
        console_set_profiling(request->console, on);
    } else if (*request->argument) {
        return fault_set(request->fault, ":profile takes on, off or nothing");
    } else {
        console_report(request->console, request->game, REPORT_PROFILE, NULL, request->console->writer);
    }
    return true;
}

static bool start_level(const Request *request)
{
    Script *script = request->console->script;
    const Game *game = request->game;
    const Level *level =
        *request->argument ? script_level(script, request->argument, request->fault) : game->battle->level;
    request->news->started = level ? script_start_game(script, level, game->seed, request->fault) : NULL;
    return request->news->started != NULL;
}

static bool write_file(const Request *request)
{
    Script *script = request->console->script;
    if (!*request->argument) {
        return fault_set(request->fault, "say which file to write");
    }
    char *text = request->variant ? script_record_game(script, request->game, request->fault)
                                  : game_save(request->game, script_mod(script), request->fault);
    bool written = text && file_write_atomically(request->argument, text, strlen(text), request->fault);
    free(text);
    if (written) {
        writer_line(request->console->writer, TONE_DIM, "Wrote %s.", request->argument);
    }
    return written;
}

static bool quit(const Request *request)
{
    request->news->quits = true;
    return true;
}

static bool help(const Request *request);

static const struct {
    const char *name, *argument;
    bool (*run)(const Request *request);
    int variant;
    const char *help;
} COMMANDS[] = {
    {"unit", "[NAME]", show_unit, 0, "A unit's stats with their causes; by default the active one's"},
    {"vars", "", show_vars, 0, "The vars of the level, the campaign and the units"},
    {"events", "[TEXT]", show_trace, REPORT_EVENTS, "The latest events, or those with that text"},
    {"triggers", "[TEXT]", show_trace, REPORT_TRIGGERS, "The latest that fired, or whose `when` was false"},
    {"profile", "[on|off]", profile, 0, "Starts or stops timing the handlers, or lists the slowest"},
    {"level", "[NAME]", start_level, 0, "Starts a new game in that level, or in this one"},
    {"save", "FILE", write_file, 0, "Writes a save, which --load opens"},
    {"record", "FILE", write_file, 1, "Writes a replay"},
    {"help", "", help, 0, "This list"},
    {"quit", "", quit, 0, "Leaves the console"},
};

static bool help(const Request *request)
{
    Writer writer = request->console->writer;
    writer_line(writer, TONE_PLAIN, "Type Lua. `game` is the game in progress, and Tab completes.");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        writer_line(writer, TONE_PLAIN, ":%-8s %-9s %s", COMMANDS[i].name, COMMANDS[i].argument,
                    COMMANDS[i].help);
    }
    return true;
}

void console_push_commands(lua_State *lua)
{
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        lua_pushstring(lua, COMMANDS[i].name);
        list_append(lua);
    }
}

bool console_command(Console *console, Game *game, const char *line, ConsoleNews *news, Fault *fault)
{
    static const char BLANKS[] = " \t\r\n";
    Fault words;
    fault_set(&words, "%s", line);
    for (size_t length = strlen(words.text); length > 0 && strchr(BLANKS, words.text[length - 1]);) {
        words.text[--length] = '\0';
    }
    char *name_end = words.text + strcspn(words.text, BLANKS);
    const char *argument = name_end + strspn(name_end, BLANKS);
    *name_end = '\0';
    NearestName nearest = nearest_name_to(words.text);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i].name, words.text) == 0) {
            return COMMANDS[i].run(&(Request){console, game, argument, COMMANDS[i].variant, news, fault});
        }
        nearest_name_offer(&nearest, COMMANDS[i].name);
    }
    fault_set(fault, "there is no command :%s", words.text);
    return nearest.best ? fault_suggest(fault, &nearest) : fault_append(fault, "; :help lists them");
}
