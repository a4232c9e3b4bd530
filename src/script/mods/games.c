/** Starting, restoring and recording games, for C and for Lua alike. */
#include "game/carry.h"
#include "script/define/define.h"
#include "script/hooks/hooks.h"
#include "script/host/packages.h"
#include "script/link/link.h"
#include "script/maps/maps.h"
#include "script/mods/drafts.h"
#include "script/mods/reload.h"
#include "script/wording/wording.h"

/** How a game begins: from a replay, else from a game of other rules, else from a save, else at a level. */
typedef struct Opening {
    const Replay *replay;
    const Game *carried;
    const char *save;
    size_t save_size;
    const Level *level;
    int64_t seed;
} Opening;

/** The levels come in the order that they were first named, which need not be that of their definitions. */
static const Level *first_level(const Script *script, bool of_battles)
{
    const Level *first = NULL;
    for (int i = 0; i < rules_count(&script->rules, DEF_LEVEL); i++) {
        const Level *level = rules_def(&script->rules, DEF_LEVEL, i);
        if (!level->def.defined || level->def.broken || (of_battles && !level_is_battle(level))) {
            continue;
        }
        bool is_own = level->def.package == script->main;
        bool first_is_own = first && first->def.package == script->main;
        if (!first || is_own > first_is_own || (is_own == first_is_own && level->order < first->order)) {
            first = level;
        }
    }
    return first;
}

const Level *script_start_level(const Script *script)
{
    return script->start ? script->start : first_level(script, false);
}

const Level *script_level(const Script *script, const char *name, Fault *fault)
{
    const Def *def = name ? catalogue_find(&script->rules.catalogue, DEF_LEVEL, name) : NULL;
    const Level *level = name ? (const Level *)def : script_start_level(script);
    if (level && level->def.defined && !level->def.broken) {
        return level;
    }
    fault->text[0] = '\0';
    if (level && level->def.broken) {
        fault_set(fault, "level \"%s\" cannot be started, because it has a fault", level->def.name);
    } else if (name || level) {
        catalogue_explain_missing(&script->rules.catalogue, DEF_LEVEL, name ? name : level->def.name, fault);
    } else {
        fault_set(fault, "the mod \"%s\" has no levels", script_mod(script).name);
    }
    return NULL;
}

const Level *script_first_battle(const Script *script, Fault *fault)
{
    const Level *start = script_level(script, NULL, fault);
    const Level *battle = start && !level_is_battle(start) ? first_level(script, true) : start;
    // Its enemies may yet be spawned by a trigger.
    return battle ? battle : start;
}

/** Pushes the game. */
static bool game_open(lua_State *lua, const Opening *opening, Fault *fault)
{
    Script *script = script_of(lua);
    GameBox *box = game_box_new(lua);
    Game *game = &box->game;
    script->rules.start = script_start_level(script);
    const Rules *rules = &script->rules;
    bool opened = false;
    if (opening->replay) {
        opened = replay_start(opening->replay, game, rules, hooks_for(box), fault);
    } else if (opening->carried) {
        opened = game_carry(game, rules, hooks_for(box), script_mod(script), opening->carried, fault);
    } else if (opening->save) {
        opened = game_restore(game, rules, hooks_for(box), script_mod(script), opening->save,
                              opening->save_size, fault);
    } else {
        opened = game_start(game, rules, hooks_for(box), opening->level, opening->seed, fault);
    }
    if (!opened) {
        game_free(game);
    }
    return opened;
}

typedef struct Request {
    Opening opening;
    const Game *recorded;
    Fault *fault;
    Game *game;
    char *text;
} Request;

static int open_for_c(lua_State *lua)
{
    Request *request = lua_touserdata(lua, 1);
    if (game_open(lua, &request->opening, request->fault)) {
        GameBox *box = lua_touserdata(lua, -1);
        box->anchor = luaL_ref(lua, LUA_REGISTRYINDEX);
        request->game = &box->game;
    }
    return 0;
}

static Game *open_game(Script *script, Opening opening, Fault *fault)
{
    Request request = {.opening = opening, .fault = fault};
    Fault raised;
    if (!sandbox_protect(script->lua, open_for_c, &request, &raised)) {
        *fault = raised;
    }
    return request.game;
}

Game *script_start_game(Script *script, const Level *level, int64_t seed, Fault *fault)
{
    return open_game(script, (Opening){.level = level, .seed = seed}, fault);
}

Game *script_restore_game(Script *script, const char *text, size_t size, Fault *fault)
{
    return open_game(script, (Opening){.save = text, .save_size = size}, fault);
}

Game *script_restore_file(Script *script, const char *path, Fault *fault)
{
    FileData file;
    if (!file_read_text(path, &file, fault)) {
        return NULL;
    }
    Game *game = script_restore_game(script, file.bytes, file.size, fault);
    file_data_free(&file);
    if (!game) {
        fault_prefix(fault, "%s: ", path);
    }
    return game;
}

Game *script_carry_game(Script *script, const Game *old, Fault *fault)
{
    return open_game(script, (Opening){.carried = old}, fault);
}

Game *script_start_replay(Script *script, const Replay *replay, Fault *fault)
{
    return open_game(script, (Opening){.replay = replay}, fault);
}

void script_close_game(Script *script, Game *game)
{
    if (game) {
        GameBox *box = game_box_of(game);
        game_free(game);
        luaL_unref(script->lua, LUA_REGISTRYINDEX, box->anchor);
        box->anchor = LUA_NOREF;
    }
}

static int record_protected(lua_State *lua)
{
    Request *request = lua_touserdata(lua, 1);
    GameBox *spare = game_box_new(lua);
    Hooks untraced = hooks_for(spare);
    untraced.tracer = NULL;
    request->text =
        game_record(request->recorded, &spare->game, untraced, script_mod(spare->script), request->fault);
    game_free(&spare->game);
    return 0;
}

char *script_record_game(Script *script, const Game *game, Fault *fault)
{
    Request request = {.recorded = game, .fault = fault};
    Fault raised;
    if (!sandbox_protect(script->lua, record_protected, &request, &raised)) {
        *fault = raised;
    }
    return request.text;
}

static int push_opened(lua_State *lua, const Opening *opening)
{
    Fault fault;
    if (!game_open(lua, opening, &fault)) {
        script_raise_fault(lua, &fault);
    }
    GameBox *box = lua_touserdata(lua, -1);
    const Observer *observer = &box->script->observer;
    if (observer->game_opened) {
        observer->game_opened(observer->context, box);
    }
    script_note_memory(lua, grid_floor_count(box->game.battle->grid) * sizeof(Occupant));
    return 1;
}

typedef struct StartOptions {
    int64_t seed;
} StartOptions;

static const Type START_OPTIONS = {
    RECORD_TYPE(StartOptions, "sortie.StartOptions"),
    .doc = "How a game starts.",
    .defaults = &(const StartOptions){1},
    .fields = FIELDS(FIELD(StartOptions, seed, &WIDE_TYPE,
                           "The same seed and commands give the same game. By default 1.")),
};

static int start(Call *call)
{
    link_for_driver(call->lua, true);
    Fault fault;
    Opening opening = {.level = script_level(call->script, call->args[0].text, &fault)};
    if (!opening.level) {
        script_raise_fault(call->lua, &fault);
    }
    opening.seed = ((const StartOptions *)call->args[1].record)->seed;
    return push_opened(call->lua, &opening);
}

static int restore(Call *call)
{
    link_for_driver(call->lua, true);
    return push_opened(call->lua,
                       &(Opening){.save = call->args[0].text, .save_size = lua_rawlen(call->lua, 1)});
}

static int play_replay(lua_State *lua)
{
    const Replay *replay = lua_touserdata(lua, 1);
    push_opened(lua, &(Opening){.replay = replay});
    GameBox *box = lua_touserdata(lua, -1);
    for (int i = 0; i < replay_length(replay); i++) {
        Fault fault;
        if (!replay_run(replay, i, &box->game, &fault)) {
            script_raise_fault(lua, &fault);
        }
    }
    return 1;
}

static int replay(Call *call)
{
    lua_State *lua = call->lua;
    link_for_driver(lua, true);
    Fault fault;
    Replay *opened = replay_open(call->args[0].text, lua_rawlen(lua, 1), &fault);
    lua_pushcfunction(lua, play_replay);
    lua_pushlightuserdata(lua, opened);
    bool played = opened && sandbox_call(lua, 1, 1, &fault);
    replay_free(opened);
    if (!played) {
        script_raise_fault(lua, &fault);
    }
    return 1;
}

static int cache(Call *call)
{
    sandbox_push_cache(call->lua);
    return 1;
}

static int definition(Call *call)
{
    const Def *def =
        catalogue_find(&call->script->rules.catalogue, (DefKind)call->args[0].integer, call->args[1].text);
    if (!def || !def->fields) {
        return 0;
    }
    script_push_kept(call->lua, def->fields);
    return 1;
}

static const Function GAME_FUNCTIONS[] = {
    {"definition",
     definition,
     {PARAM("kind", WORD(DEF_KIND_NAMES)), PARAM("name", &TEXT_TYPE)},
     RESULT("table?"),
     "The fields that something was defined with, and its `name`; nil where there is none.",
     0},
    {"cache",
     cache,
     {{0}},
     RESULT("table"),
     "A scratch table that handlers may write to. It empties at each command.",
     0},
    {"start",
     start,
     {OPTIONAL("level", &TEXT_TYPE), OPTIONAL("options", &START_OPTIONS)},
     RESULT("sortie.Game"),
     "Starts a game, by default at the mod's first level. For scripts and tests.",
     0},
    {"restore",
     restore,
     {PARAM("save", &TEXT_TYPE)},
     RESULT("sortie.Game"),
     "Opens what `game:save` gave, in any process. For scripts and tests.",
     0},
    {"replay",
     replay,
     {PARAM("recording", &TEXT_TYPE)},
     RESULT("sortie.Game"),
     "Plays what `game:record` gave, and raises at the first command that differs. For scripts and tests.",
     0},
    {0},
};

const Function *const API_FUNCTIONS[] = {
    PACKAGE_FUNCTIONS, DEFINING_FUNCTIONS, MAP_FUNCTIONS, MOBILITY_FUNCTIONS,
    WORDING_FUNCTIONS, GAME_FUNCTIONS,     NULL};
