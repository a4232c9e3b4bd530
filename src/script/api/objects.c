#include "script/api/objects.h"

#include "script/api/misspelling.h"

#include <string.h>

enum { WORK_PER_BINDING = 20 };
enum { UPVALUE_BINDING = 1 };
enum { UPVALUE_MEMBERS = 1 };

/** What a closure of `dispatch` runs. */
typedef struct Binding {
    const Function *function;
    const Class *class; /**< NULL for a function of the `sortie` table. */
    int param_count;
} Binding;

static const Class *class_of(const void *object)
{
    return *(const Class *const *)object;
}

/** `object` is NULL for a function of the `sortie` table. */
static inline void call_init(Call *call, lua_State *lua, void *object)
{
    // Field by field, because clearing the arguments as well would be most of the cost of a small call.
    call->lua = lua;
    call->script = script_of(lua);
    call->box = NULL;
    call->game = NULL;
    call->unit = NULL;
    call->frame = NULL;
    call->object = object;
    if (object && class_of(object)->resolve) {
        class_of(object)->resolve(call, object);
    }
}

static inline void *self_for(lua_State *lua, const Binding *binding)
{
    void *object = binding->class ? object_at(lua, 1, binding->class) : NULL;
    if (binding->class && !object) {
        script_raise(lua, "call this with a colon, as in %s:%s(...)", binding->class->variable,
                     binding->function->name);
    }
    return object;
}

static void read_argument(Reader *reader, const Field *param, int index, Argument *out)
{
    // A table of options is found in the source by its own fields, and needs no name in a message.
    if (param->type->read == read_record) {
        int top = lua_gettop(reader->lua);
        read_record(reader, param->type, index, out);
        lua_settop(reader->lua, top);
    } else {
        reader_read_at(reader, param->name, 0, param->type, index, out);
    }
}

static int dispatch(lua_State *lua)
{
    const Binding *binding = lua_touserdata(lua, lua_upvalueindex(UPVALUE_BINDING));
    const Function *function = binding->function;
    const Class *class = binding->class;
    Call call;
    call_init(&call, lua, self_for(lua, binding));
    sandbox_charge(lua, WORK_PER_BINDING);
    int first = class ? 2 : 1;
    int count = binding->param_count;
    int top = lua_gettop(lua);
    if (top >= first + count && !lua_isnil(lua, first + count)) {
        script_raise(lua, "%s%s%s takes at most %d argument%s", class ? class->variable : "sortie",
                     class ? ":" : ".", function->name, count, count == 1 ? "" : "s");
    }
    // The nil after the last argument is the reader's.
    if (top == first + count - 1) {
        lua_pushnil(lua);
    } else {
        lua_settop(lua, first + count);
    }
    Reader reader = {.lua = lua,
                     .script = call.script,
                     .box = call.box,
                     .anchor = first + count,
                     .class_name = class ? class->variable : NULL,
                     .function_name = function->name};
    call.reader = &reader;
    call.variant = function->variant;
    memset(call.given, 0, sizeof call.given);
    for (int i = 0; i < count; i++) {
        const Field *param = &function->params[i];
        call.given[i] = first + i <= top && !lua_isnil(lua, first + i);
        if (call.given[i] || param->required) {
            read_argument(&reader, param, first + i, &call.args[i]);
        } else {
            record_clear(param->type, &call.args[i]);
        }
    }
    int results = function->run(&call);
    // No result at all is not quite nil: tostring() and the like would refuse it.
    if (results == 0 && function->returns) {
        lua_pushnil(lua);
        return 1;
    }
    return results;
}

static int dispatch_cue(lua_State *lua)
{
    Call call;
    call_init(&call, lua, self_for(lua, lua_touserdata(lua, lua_upvalueindex(UPVALUE_BINDING))));
    if (call.frame && call.frame->call->cast->is_real) {
        return dispatch(lua);
    }
    call.script->descriptions.skipped_cue = true;
    return 0;
}

static void set_functions(lua_State *lua, const Function *functions, const Class *class)
{
    bool gives_cues = class && (functions == class->cues[0] || functions == class->cues[1]);
    for (const Function *function = functions; function->name; function++) {
        Binding *binding = lua_newuserdatauv(lua, sizeof *binding, 0);
        *binding = (Binding){function, class, function_param_count(function)};
        lua_pushcclosure(lua, gives_cues ? dispatch_cue : dispatch, UPVALUE_BINDING);
        lua_setfield(lua, -2, function->name);
    }
}

static int index_unknown(Call *call, const Class *class)
{
    lua_State *lua = call->lua;
    const Rules *rules = &call->script->rules;
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
    const Def *stat = class->has_stats ? catalogue_find(&rules->catalogue, DEF_STAT, name) : NULL;
    if (stat && stat->defined) {
        // From now on it is a member like any other.
        lua_pushinteger(lua, stat->index);
        lua_setfield(lua, lua_upvalueindex(UPVALUE_MEMBERS), name);
        lua_pushinteger(lua, unit_stat(rules, call->unit, stat->index));
        return 1;
    }
    NearestName nearest = nearest_name_to(name);
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(UPVALUE_MEMBERS)); lua_pop(lua, 1)) {
        nearest_name_offer(&nearest, lua_tostring(lua, -2));
    }
    for (int i = 0; class->has_stats && i < rules_count(rules, DEF_STAT); i++) {
        nearest_name_offer(&nearest, ((const Def *)rules_def(rules, DEF_STAT, i))->name);
    }
    script_raise_near(lua, &nearest, "a %s has no field \"%s\"", class->variable, name);
}

static int object_index(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    int member = lua_rawget(lua, lua_upvalueindex(UPVALUE_MEMBERS));
    if (member == LUA_TFUNCTION) {
        return 1;
    }
    Call call;
    call_init(&call, lua, lua_touserdata(lua, 1));
    if (member == LUA_TNUMBER) {
        lua_pushinteger(lua, unit_stat(&call.script->rules, call.unit, (int)lua_tointeger(lua, -1)));
        return 1;
    }
    const Property *property = lua_touserdata(lua, 3);
    call.variant = property ? property->variant : 0;
    return property ? property->get(&call) : index_unknown(&call, class_of(call.object));
}

static int refuse_write(lua_State *lua)
{
    const Class *class = class_of(lua_touserdata(lua, 1));
    script_raise(lua, "cannot set %s.%s: %s", class->variable,
                 lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?",
                 class->write_advice ? class->write_advice
                                     : "it is read-only; keep your own data in game.vars");
}

static int object_to_string(lua_State *lua)
{
    Call call;
    call_init(&call, lua, lua_touserdata(lua, 1));
    lua_pushstring(lua, call.unit ? call.unit->name : class_of(call.object)->variable);
    return 1;
}

static void set_metamethod(lua_State *lua, const char *name, lua_CFunction method)
{
    if (method) {
        lua_pushcfunction(lua, method);
        lua_setfield(lua, -2, name);
    }
}

static int refuse_unknown_function(lua_State *lua)
{
    NearestName nearest = nearest_name_to(lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?");
    for (const Function *const *group = script_of(lua)->api.functions; *group; group++) {
        for (const Function *function = *group; function->name; function++) {
            nearest_name_offer(&nearest, function->name);
        }
    }
    script_raise_near(lua, &nearest, "there is no sortie.%s", nearest.wrong);
}

void objects_push_sortie(lua_State *lua)
{
    lua_newtable(lua);
    for (const Function *const *group = script_of(lua)->api.functions; *group; group++) {
        set_functions(lua, *group, NULL);
    }
    lua_newtable(lua);
    set_metamethod(lua, "__index", refuse_unknown_function);
    lua_setmetatable(lua, -2);
}

static void open_class(lua_State *lua, const Class *class)
{
    lua_newtable(lua);
    lua_newtable(lua);
    for (const Property *property = class->properties; property && property->name; property++) {
        lua_pushlightuserdata(lua, (void *)property);
        lua_setfield(lua, -2, property->name);
    }
    for (int i = 0; i < MAX_METHOD_GROUPS && class->methods[i]; i++) {
        set_functions(lua, class->methods[i], class);
    }
    lua_pushcclosure(lua, object_index, UPVALUE_MEMBERS);
    lua_setfield(lua, -2, "__index");
    set_metamethod(lua, "__newindex", refuse_write);
    set_metamethod(lua, "__tostring", object_to_string);
    set_metamethod(lua, "__gc", class->collect);
    set_metamethod(lua, "__eq", class->equal);
    set_text(lua, "__name", class->variable);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, class);
}

void objects_open(lua_State *lua)
{
    for (const Class *const *class = script_of(lua)->api.classes; *class; class ++) {
        open_class(lua, *class);
    }
    lua_newtable(lua);
    lua_newtable(lua);
    set_text(lua, "__mode", "v");
    lua_setmetatable(lua, -2);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &HOST_KEYS.games);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &HOST_KEYS.calls);
}

bool class_has_member(const Class *class, const char *name)
{
    bool found = false;
    for (const Property *property = class->properties; property->name; property++) {
        found |= strcmp(property->name, name) == 0;
    }
    for (int i = 0; i < MAX_METHOD_GROUPS && class->methods[i]; i++) {
        for (const Function *method = class->methods[i]; method->name; method++) {
            found |= strcmp(method->name, name) == 0;
        }
    }
    return found;
}

void *object_new(lua_State *lua, const Class *class, size_t size, int user_values)
{
    const Class **object = memset(lua_newuserdatauv(lua, size, user_values), 0, size);
    *object = class;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, class);
    lua_setmetatable(lua, -2);
    return (void *)object;
}

void frame_resolve(Call *call, void *object)
{
    const FrameHandle *handle = object;
    const Frame *frame = call->script->frame;
    while (frame && frame->serial != handle->serial) {
        frame = frame->outer;
    }
    if (!frame) {
        script_raise(call->lua, "a %s can be used only until the function that was given it returns",
                     handle->class->variable);
    }
    call->frame = frame;
    call_take_game(call, frame->box);
}
