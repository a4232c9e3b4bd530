#include "script/reader.h"

#include "base/names.h"
#include "script/packages.h"
#include "script/types.h"
#include "script/var_tables.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_UNSTORED = 256, WORK_PER_FIELD_READ = 10 };

Reader reader_new(lua_State *lua)
{
    lua_pushnil(lua);
    return (Reader){.lua = lua, .script = script_of(lua), .anchor = lua_gettop(lua)};
}

/** Follows the trail through the file's outline as far as it goes, and returns the fields found there. */
static int follow(const Outline *outline, const Trail *trail, int first, int *line)
{
    if (!trail) {
        return first;
    }
    int spot = outline_find(outline, follow(outline, trail->up, first, line), trail->key, trail->item);
    if (spot == NO_SPOT) {
        return NO_SPOT;
    }
    *line = outline->spots.items[spot].line;
    return outline->spots.items[spot].inner;
}

static Origin locate(const Reader *reader)
{
    Origin origin = reader->origin.file ? reader->origin : script_here(reader->lua);
    const Outline *outline =
        origin.file && reader->trail ? packages_outline(reader->script, origin.file) : NULL;
    if (outline) {
        follow(outline, reader->trail, outline_table_on(outline, origin.line), &origin.line);
    }
    return origin;
}

Origin reader_origin(Reader *reader)
{
    Origin origin = locate(reader);
    origin.file = packages_lasting_name(reader->script, origin.file ? origin.file : "?");
    return origin;
}

static void append_trail(Fault *text, const Trail *trail, const Trail *root)
{
    if (trail == root) {
        return;
    }
    append_trail(text, trail->up, root);
    if (trail->key) {
        fault_append(text, "%s%s", trail->up == root ? "" : ".", trail->key);
    } else if (trail->alias) {
        fault_append(text, "[\"%s\"]", trail->alias);
    } else {
        fault_append(text, "[%d]", trail->item);
    }
}

const char *reader_path(Reader *reader)
{
    Fault path;
    fault_set(&path, "%s %s.", DEF_KIND_NAMES[reader->owner->kind], reader->owner->name);
    append_trail(&path, reader->trail, reader->root);
    return script_copy_text(reader->script, path.text);
}

bool reader_fail(Reader *reader, const char *format, ...)
{
    Fault fault;
    Origin origin = locate(reader);
    fault.text[0] = '\0';
    if (origin.file) {
        fault_at(&fault, origin.file, origin.line, "%s", "");
    }
    if (reader->owner) {
        fault_append(&fault, "%s \"%s\": ", DEF_KIND_NAMES[reader->owner->kind], reader->owner->name);
    } else if (reader->function_name) {
        fault_append(&fault, "%s%s%s: ", reader->class_name ? reader->class_name : "sortie",
                     reader->class_name ? ":" : ".", reader->function_name);
    }
    if (reader->trail != reader->root) {
        append_trail(&fault, reader->trail, reader->root);
        fault_append(&fault, ": ");
    }
    va_list arguments;
    va_start(arguments, format);
    fault_append_list(&fault, format, arguments);
    va_end(arguments);
    if (!reader->script->collecting || !(reader->lasting || reader->forgiving)) {
        lua_pushstring(reader->lua, fault.text);
        lua_error(reader->lua);
    }
    script_report(reader->script, &fault);
    return false;
}

bool reader_expected(Reader *reader, int index, const char *wanted)
{
    lua_State *lua = reader->lua;
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return reader_fail(reader, "expected %s, got nil", wanted);
    case LUA_TSTRING:
        return reader_fail(reader, "expected %s, got \"%.60s\"", wanted, lua_tostring(lua, index));
    case LUA_TNUMBER:
        return reader_fail(reader, "expected %s, got %.14g", wanted, lua_tonumber(lua, index));
    case LUA_TBOOLEAN:
        return reader_fail(reader, "expected %s, got %s", wanted,
                           lua_toboolean(lua, index) ? "true" : "false");
    default:
        return reader_fail(reader, "expected %s, got a %s", wanted, luaL_typename(lua, index));
    }
}

void reader_anchor(Reader *reader)
{
    lua_State *lua = reader->lua;
    if (lua_isnil(lua, reader->anchor)) {
        lua_newtable(lua);
        lua_replace(lua, reader->anchor);
    }
    lua_rawseti(lua, reader->anchor, (lua_Integer)lua_rawlen(lua, reader->anchor) + 1);
}

void *reader_alloc(Reader *reader, size_t count, size_t item_size)
{
    if (reader->lasting) {
        return script_alloc(reader->script, count, item_size);
    }
    void *memory = memset(lua_newuserdatauv(reader->lua, count * item_size, 0), 0, count * item_size);
    reader_anchor(reader);
    return memory;
}

bool reader_push_table(Reader *reader, int index, const char *wanted)
{
    lua_State *lua = reader->lua;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (!lua_istable(lua, index)) {
        return reader_expected(reader, index, wanted);
    }
    if (!lua_getmetatable(lua, index)) {
        lua_pushvalue(lua, index);
        return true;
    }
    lua_pop(lua, 1);
    if (var_table_push_copy(lua, index)) {
        lua_pushvalue(lua, -1);
        reader_anchor(reader);
    } else {
        sandbox_push_contents(lua, index);
    }
    return true;
}

bool reader_read_at(Reader *reader, const char *key, int item, const Type *type, int index, void *out)
{
    Trail step = {key, item, reader->trail, NULL};
    reader->trail = &step;
    int top = lua_gettop(reader->lua);
    bool sound = type->read(reader, type, index < 0 ? top + 1 + index : index, out);
    lua_settop(reader->lua, top);
    reader->trail = step.up;
    return sound;
}

static int count_keys(lua_State *lua, int table)
{
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        count++;
    }
    sandbox_charge(lua, (int64_t)count * WORK_PER_FIELD_READ);
    return count;
}

bool read_list(Reader *reader, const Type *type, int index, void *out)
{
    lua_State *lua = reader->lua;
    if (!reader_push_table(reader, index, "a list")) {
        return false;
    }
    int table = lua_gettop(lua);
    AnyList list = {.count = count_keys(lua, table)};
    for (int i = 1; i <= list.count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, table, i) == LUA_TNIL) {
            return reader_fail(reader,
                               i == 1 ? "expected a list, got a table with named fields; put it inside { }"
                                      : "the list has a gap or a named field");
        }
    }
    list.items = reader_alloc(reader, list.count, type->item->size);
    bool sound = true;
    for (int i = 0; i < list.count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, table, i + 1);
        sound &=
            reader_read_at(reader, NULL, i + 1, type->item, -1, (char *)list.items + i * type->item->size);
    }
    memcpy(out, &list, sizeof list);
    return sound;
}

/** A record on its way in. */
typedef struct Filling {
    int table;
    int keys_left; /**< That no field has claimed. */
    const char *missing;
    bool sound;
} Filling;

static void read_fields(Reader *reader, const Field *fields, char *out, Filling *filling)
{
    lua_State *lua = reader->lua;
    for (const Field *field = fields; field->type; field++) {
        if (!field->name) {
            read_fields(reader, field->type->fields, out + field->offset, filling);
            continue;
        }
        if (!filling->keys_left && !field->required) {
            continue;
        }
        lua_pushstring(lua, field->name);
        if (lua_rawget(lua, filling->table) != LUA_TNIL) {
            alignas(max_align_t) char unstored[LARGEST_UNSTORED];
            filling->keys_left--;
            filling->sound &= reader_read_at(reader, field->name, 0, field->type, -1,
                                             field->offset == NOT_STORED ? unstored : out + field->offset);
        } else if (field->required && !filling->missing) {
            filling->missing = field->name;
        }
        lua_pop(lua, 1);
    }
}

static bool offer_fields(const Field *fields, NearestName *nearest)
{
    bool found = false;
    for (const Field *field = fields; field->type; field++) {
        if (field->name) {
            nearest_name_offer(nearest, field->name);
        }
        found |= field->name ? strcmp(field->name, nearest->wrong) == 0
                             : offer_fields(field->type->fields, nearest);
    }
    return found;
}

bool record_has_field(const Type *type, const char *name)
{
    NearestName nearest = nearest_name_to(name);
    return offer_fields(type->fields, &nearest);
}

static bool refuse_field(Reader *reader, const Type *type, NearestName *nearest)
{
    const Rules *rules = &reader->script->rules;
    for (int i = 0; type->stats_offset && i < rules_count(rules, DEF_STAT); i++) {
        nearest_name_offer(nearest, ((const Def *)rules_def(rules, DEF_STAT, i))->name);
    }
    Fault advice;
    advice.text[0] = '\0';
    fault_suggest(&advice, nearest);
    if (!nearest->best && type->stats_offset) {
        fault_set(&advice, "; declare a new stat first, with sortie.stat");
    }
    // The key gives the line, and is already in the message.
    Trail step = {nearest->wrong, 0, reader->trail, NULL};
    reader->trail = &step;
    reader_fail(reader, "unknown field%s", advice.text);
    reader->trail = step.up;
    return false;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/** Keys that are no field are stats, or faults. They go in sorted order so that messages do. */
static bool read_other_keys(Reader *reader, const Type *type, int table, char *out)
{
    lua_State *lua = reader->lua;
    const char **names = (const char **)lua_newuserdatauv(lua, count_keys(lua, table) * sizeof *names, 0);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) {
            return reader_fail(reader, "expected named fields, as in { %s = ... }",
                               type->fields->name ? type->fields->name : "label");
        }
        names[count++] = lua_tostring(lua, -2);
    }
    qsort((void *)names, count, sizeof *names, compare_names);
    StatValueList stats = {type->stats_offset ? reader_alloc(reader, count + 1, sizeof(StatValue)) : NULL, 0};
    bool sound = true;
    for (int i = 0; i < count; i++) {
        NearestName nearest = nearest_name_to(names[i]);
        if (offer_fields(type->fields, &nearest)) {
            continue;
        }
        bool is_max_hp = strcmp(names[i], "max_hp") == 0 && record_has_field(type, "hp");
        const Stat *stat = (const Stat *)catalogue_find(&reader->script->rules.catalogue, DEF_STAT,
                                                        is_max_hp ? "hp" : names[i]);
        if (!stats.items || !stat || !stat->def.defined) {
            sound = refuse_field(reader, type, &nearest);
            continue;
        }
        StatValue *value = &stats.items[stats.count++];
        value->stat = stat;
        lua_getfield(lua, table, names[i]);
        sound &= reader_read_at(reader, names[i], 0, INTEGER(stat->least, stat->most), -1, &value->value);
        lua_pop(lua, 1);
    }
    if (stats.items) {
        memcpy(out + type->stats_offset, &stats, sizeof stats);
    }
    return sound;
}

bool record_fill(Reader *reader, const Type *type, int index, void *out)
{
    if (!reader_push_table(reader, index, "a table")) {
        return false;
    }
    Filling filling = {.table = lua_gettop(reader->lua), .sound = true};
    filling.keys_left = count_keys(reader->lua, filling.table);
    read_fields(reader, type->fields, out, &filling);
    // A misspelt field is the likely cause of a missing one, and says more.
    if (filling.keys_left && !read_other_keys(reader, type, filling.table, out)) {
        return false;
    }
    if (filling.missing) {
        return reader_fail(reader, "the field \"%s\" is missing", filling.missing);
    }
    return filling.sound && (!type->finish || type->finish(reader, filling.table, out));
}

void record_clear(const Type *type, void *out)
{
    if (type->defaults) {
        memcpy(out, type->defaults, type->size);
    } else {
        memset(out, 0, type->size);
    }
}

bool read_record(Reader *reader, const Type *type, int index, void *out)
{
    record_clear(type, out);
    return record_fill(reader, type, index, out);
}
