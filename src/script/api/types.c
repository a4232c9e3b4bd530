#include "script/api/types.h"

#include "base/names.h"

#include <math.h>
#include <string.h>

bool read_integer(Reader *reader, const Type *type, int index, void *out)
{
    int64_t value = 0;
    if (!WIDE_TYPE.read(reader, type, index, &value)) {
        return false;
    }
    if (value < type->least || value > type->most) {
        return reader_fail(reader, "must be from %d to %d, not %lld", type->least, type->most,
                           (long long)value);
    }
    *(int *)out = (int)value;
    return true;
}

static bool read_wide(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    int whole = 0;
    *(int64_t *)out = lua_tointegerx(reader->lua, index, &whole);
    bool is_number = lua_type(reader->lua, index) == LUA_TNUMBER;
    return (whole && is_number) ||
           reader_expected(reader, index, is_number ? "a whole number (divide with //)" : "a whole number");
}

static bool read_boolean(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    *(bool *)out = lua_toboolean(reader->lua, index);
    return lua_isboolean(reader->lua, index) || reader_expected(reader, index, "true or false");
}

const char *reader_text_at(Reader *reader, int index, const char *wanted)
{
    if (lua_type(reader->lua, index) != LUA_TSTRING) {
        reader_expected(reader, index, wanted);
        return NULL;
    }
    size_t size = 0;
    const char *text = lua_tolstring(reader->lua, index, &size);
    sandbox_charge(reader->lua, (int64_t)size);
    if (strlen(text) != size) {
        reader_fail(reader, "text cannot hold a zero byte");
        return NULL;
    }
    return text;
}

static bool read_text(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    const char *text = reader_text_at(reader, index, "text");
    if (text) {
        reader_hold(reader, index);
        *(const char **)out = reader->lasting ? script_copy_text(reader->script, text) : text;
    }
    return text != NULL;
}

bool read_word(Reader *reader, const Type *type, int index, void *out)
{
    const char *word = reader_name_at(reader, index);
    word = word ? word : "";
    for (int i = 0; type->words[i]; i++) {
        if (type->words[i][0] == word[0] && strcmp(type->words[i], word) == 0) {
            *(int *)out = i;
            return true;
        }
    }
    NearestName nearest = nearest_name_to(word);
    Fault words;
    words.text[0] = '\0';
    for (int i = 0; type->words[i]; i++) {
        const char *separator = type->words[i + 1] ? ", " : " or ";
        fault_append(&words, "%s\"%s\"", i ? separator : "", type->words[i]);
        nearest_name_offer(&nearest, type->words[i]);
    }
    if (!*word) {
        return reader_expected(reader, index, words.text);
    }
    fault_append(&words, ", got \"%.60s\"", word);
    fault_suggest(&words, &nearest);
    return reader_fail(reader, "expected %s", words.text);
}

bool read_function(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    if (!lua_isfunction(reader->lua, index)) {
        return reader_expected(reader, index, "a function");
    }
    *(HookId *)out = reader->lasting ? script_keep(reader->lua, index) : index;
    return true;
}

bool read_later(Reader *reader, const Type *type, int index, void *out)
{
    (void)reader, (void)type, (void)index, (void)out;
    return true;
}

bool read_any_table(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    *(int *)out = index;
    return lua_istable(reader->lua, index) || reader_expected(reader, index, "a table");
}

static bool read_distance(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    double steps = lua_tonumber(reader->lua, index);
    *(double *)out = steps;
    return (lua_type(reader->lua, index) == LUA_TNUMBER && steps >= 0) ||
           reader_expected(reader, index, "a number of steps, from 0");
}

static bool read_cost(Reader *reader, const Type *type, int index, void *out)
{
    double steps = 0;
    if (!read_distance(reader, type, index, &steps)) {
        return false;
    }
    *(Cost *)out = steps * COST_STEP < (double)COST_UNLIMITED ? llround(steps * COST_STEP) : COST_UNLIMITED;
    return true;
}

static bool read_points(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    double points = lua_tonumber(reader->lua, index);
    if (lua_type(reader->lua, index) != LUA_TNUMBER || isnan(points)) {
        return reader_expected(reader, index, "a number");
    }
    *(int64_t *)out = points_kept(points * 1000);
    return true;
}

static bool read_span(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    Span *span = out;
    if (!lua_istable(reader->lua, index)) {
        bool sound = read_integer(reader, &COUNT_TYPE, index, &span->most);
        span->least = span->most;
        return sound;
    }
    lua_State *lua = reader->lua;
    reader_push_table(reader, index, "a table");
    int table = lua_gettop(lua);
    bool is_pair = lua_rawlen(lua, table) == 2;
    lua_rawgeti(lua, table, 1);
    lua_rawgeti(lua, table, 2);
    if (is_pair && (!reader_read_at(reader, NULL, 1, &COUNT_TYPE, table + 1, &span->least) ||
                    !reader_read_at(reader, NULL, 2, &COUNT_TYPE, table + 2, &span->most))) {
        return false;
    }
    return (is_pair && span->least <= span->most) ||
           reader_fail(reader, "expected { least, most }, the smaller number first");
}

static bool read_color(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    const char *text = reader_name_at(reader, index);
    if (!text || text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        return reader_expected(reader, index, "a colour such as \"#3c78d8\"");
    }
    *(uint32_t *)out = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}

static bool read_factor(Reader *reader, const Type *type, int index, void *out)
{
    Cost thousandths = 0;
    if (!read_cost(reader, type, index, &thousandths)) {
        return false;
    }
    *(int *)out = int_clamp(thousandths, 0, GRID_MAX_COST);
    return (thousandths >= 1 && thousandths <= GRID_MAX_COST) ||
           reader_fail(reader, "must be from 0.001 to %d", GRID_MAX_COST / GRID_PLAIN_COST);
}

bool type_is_numeric(const Type *type)
{
    return type->name && (strcmp(type->name, "integer") == 0 || strcmp(type->name, "number") == 0);
}

const Type COLOR_TYPE = {.read = read_color, .name = "string", .size = sizeof(uint32_t)};
const Type FACTOR_TYPE = {.read = read_factor, .name = "number", .size = sizeof(int)};
const Type BOOLEAN_TYPE = {.read = read_boolean, .name = "boolean", .size = sizeof(bool)};
const Type TEXT_TYPE = {.read = read_text, .name = "string", .size = sizeof(char *)};
const Type COUNT_TYPE = {.read = read_integer, .name = "integer", .size = sizeof(int), .most = MAX_AMOUNT};
const Type SIGNED_TYPE = {
    .read = read_integer, .name = "integer", .size = sizeof(int), .least = -MAX_AMOUNT, .most = MAX_AMOUNT};
const Type WIDE_TYPE = {.read = read_wide, .name = "integer", .size = sizeof(int64_t)};
const Type COST_TYPE = {.read = read_cost, .name = "number", .size = sizeof(Cost)};
const Type DISTANCE_TYPE = {.read = read_distance, .name = "number", .size = sizeof(double)};
const Type POINTS_TYPE = {.read = read_points, .name = "number", .size = sizeof(int64_t)};
const Type SPAN_TYPE = {.read = read_span, .name = "integer|integer[]", .size = sizeof(Span)};
const Type SIDE_TYPE = {.read = read_word, .name = "sortie.Side", .size = sizeof(int), .words = SIDE_NAMES};
const Type ANY_TABLE_TYPE = {.read = read_any_table, .name = "table", .size = sizeof(int)};
