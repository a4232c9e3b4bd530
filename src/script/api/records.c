/** Reads lists and records, field by declared field. */
#include "base/names.h"
#include "script/api/types.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_UNSTORED = 256, MOST_ANCESTORS = 16, WORK_PER_FIELD_READ = 10 };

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

void record_offer_fields(const Type *type, NearestName *nearest)
{
    for (const Field *field = type->fields; field->type; field++) {
        if (field->name) {
            nearest_name_offer(nearest, field->name);
        } else {
            record_offer_fields(field->type, nearest);
        }
    }
}

bool record_has_field(const Type *type, const char *name)
{
    for (const Field *field = type->fields; field->type; field++) {
        if (field->name ? strcmp(field->name, name) == 0 : record_has_field(field->type, name)) {
            return true;
        }
    }
    return false;
}

/** Appends each field's name. `count` is of those that are there already, and the new count is returned. */
static int append_fields(const Type *type, int count, Fault *list)
{
    for (const Field *field = type->fields; field->type; field++) {
        if (field->name) {
            fault_append(list, "%s%s", count++ ? ", " : "", field->name);
        } else {
            count = append_fields(field->type, count, list);
        }
    }
    return count;
}

static void append_stats(const Rules *rules, Fault *list)
{
    for (int i = 0; i < rules_count(rules, DEF_STAT); i++) {
        const Def *stat = rules_def(rules, DEF_STAT, i);
        if (stat->defined) {
            fault_append(list, "%s%s", i ? ", " : "", stat->name);
        }
    }
}

static bool refuse_field(Reader *reader, const Type *type, NearestName *nearest)
{
    const Rules *rules = &reader->script->rules;
    for (int i = 0; type->stats_offset && i < rules_count(rules, DEF_STAT); i++) {
        const Def *stat = rules_def(rules, DEF_STAT, i);
        if (stat->defined) {
            nearest_name_offer(nearest, stat->name);
        }
    }
    Fault advice;
    advice.text[0] = '\0';
    fault_suggest(&advice, nearest);
    if (!nearest->best && type->stats_offset) {
        fault_set(&advice, "; declare a new stat first, with sortie.stat, or use one of ");
        append_stats(rules, &advice);
    } else if (!nearest->best) {
        fault_set(&advice, "; the fields are ");
        append_fields(type, 0, &advice);
    }
    // The key gives the line, and is already in the message.
    return reader_fail_at(reader, nearest->wrong, "unknown field%s", advice.text);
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
        if (!reader_name_at(reader, -2)) {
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
        if (record_has_field(type, nearest.wrong)) {
            continue;
        }
        record_offer_fields(type, &nearest);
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

static bool has_key_of(Reader *reader, const Type *type, int table)
{
    bool found = false;
    for (lua_pushnil(reader->lua); lua_next(reader->lua, table); lua_pop(reader->lua, 1)) {
        const char *name = reader_name_at(reader, -2);
        sandbox_charge(reader->lua, WORK_PER_FIELD_READ);
        found |= name &&
                 (record_has_field(type, name) ||
                  (type->stats_offset && catalogue_find(&reader->script->rules.catalogue, DEF_STAT, name)));
    }
    return found;
}

bool record_check_inheritance(Reader *reader, const Type *type, int table)
{
    lua_State *lua = reader->lua;
    int top = lua_gettop(lua);
    bool inherits = false;
    lua_pushvalue(lua, table);
    for (int i = 0;
         i < MOST_ANCESTORS && !inherits && luaL_getmetafield(lua, top + 1, "__index") == LUA_TTABLE; i++) {
        sandbox_push_contents(lua, -1);
        lua_replace(lua, top + 1);
        lua_pop(lua, 1);
        inherits = has_key_of(reader, type, top + 1);
    }
    lua_settop(lua, top);
    return !inherits ||
           reader_fail(reader,
                       "fields that come from a metatable are not read; write them in the table itself");
}

bool record_fill(Reader *reader, const Type *type, int index, void *out)
{
    if (!reader_push_table(reader, index, "a table") ||
        ((reader->lasting || reader->forgiving) &&
         !record_check_inheritance(reader, type, lua_gettop(reader->lua)))) {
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
