#include "game/value_json.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static json_t *string_to_json(Value value)
{
    errno = 0;
    json_t *text = memchr(value.bytes, '\0', value.size) ? NULL : json_stringn(value.bytes, value.size);
    char *hex = text || errno == ENOMEM ? NULL : calloc((size_t)value.size + 1, 2);
    if (!hex) {
        return text;
    }
    for (size_t i = 0; i < (size_t)value.size; i++) {
        snprintf(hex + 2 * i, 3, "%02x", (unsigned char)value.bytes[i]);
    }
    text = json_pack("{ss}", "hex", hex);
    free(hex);
    return text;
}

static json_t *literal_to_json(Value value)
{
    json_t *array = json_array();
    for (int i = 0; i < value.size; i++) {
        if (json_array_append_new(array, value_to_json(value.pairs[i].key)) != 0 ||
            json_array_append_new(array, value_to_json(value.pairs[i].value)) != 0) {
            json_decref(array);
            return NULL;
        }
    }
    return array;
}

json_t *value_to_json(Value value)
{
    switch (value.kind) {
    case VALUE_INTEGER:
        return json_integer(value.integer);
    case VALUE_FLOAT:
        if (isinf(value.number)) {
            return json_pack("{ss}", "float", value.number > 0 ? "inf" : "-inf");
        }
        return isnan(value.number) ? json_pack("{ss}", "float", "nan") : json_real(value.number);
    case VALUE_STRING:
        return string_to_json(value);
    case VALUE_BOOLEAN:
        return json_boolean(value.integer);
    case VALUE_TABLE:
        return json_pack("{sI}", "table", (json_int_t)value.integer);
    case VALUE_LITERAL:
        return literal_to_json(value);
    default:
        return json_null();
    }
}

static bool hex_from_json(const char *hex, Arena *arena, Value *value)
{
    size_t size = strlen(hex) / 2;
    char *bytes = arena_alloc(arena, size + 1, 1);
    for (size_t i = 0; bytes && i < size; i++) {
        bytes[i] = (char)strtol((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
    }
    *value = (Value){.kind = VALUE_STRING, .size = (int)size, .bytes = bytes};
    return bytes != NULL;
}

static bool tagged_from_json(const json_t *json, Arena *arena, Value *value)
{
    const json_t *table = json_object_get(json, "table");
    const char *number = json_string_value(json_object_get(json, "float"));
    const char *hex = json_string_value(json_object_get(json, "hex"));
    if (hex) {
        return hex_from_json(hex, arena, value);
    }
    if (number) {
        *value = (Value){.kind = VALUE_FLOAT, .number = strtod(number, NULL)};
        return true;
    }
    *value = (Value){.kind = VALUE_TABLE, .integer = json_integer_value(table)};
    return json_is_integer(table);
}

static bool literal_from_json(const json_t *json, Arena *arena, Value *value)
{
    size_t count = json_array_size(json) / 2;
    Pair *pairs = ARENA_NEW(arena, Pair, count);
    for (size_t i = 0; pairs && i < count; i++) {
        if (!value_from_json(json_array_get(json, 2 * i), arena, &pairs[i].key) ||
            !value_is_key(pairs[i].key) ||
            !value_from_json(json_array_get(json, 2 * i + 1), arena, &pairs[i].value)) {
            return false;
        }
    }
    *value = (Value){.kind = VALUE_LITERAL, .size = (int)count, .pairs = pairs};
    return pairs != NULL;
}

bool value_from_json(const json_t *json, Arena *arena, Value *value)
{
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return tagged_from_json(json, arena, value);
    case JSON_ARRAY:
        return literal_from_json(json, arena, value);
    case JSON_STRING:
        *value = (Value){
            .kind = VALUE_STRING, .size = (int)json_string_length(json), .bytes = json_string_value(json)};
        return value_keep(value, arena);
    case JSON_INTEGER:
        *value = value_integer(json_integer_value(json));
        return true;
    case JSON_REAL:
        *value = (Value){.kind = VALUE_FLOAT, .number = json_real_value(json)};
        return true;
    default:
        *value = (Value){.kind = VALUE_BOOLEAN, .integer = json_is_true(json)};
        return json_is_boolean(json);
    }
}
