#include "game/archive.h"

#include "base/fault_arguments.h"
#include "game/value_json.h"

#include <errno.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

void archive_fail(Node node, const char *format, ...)
{
    if (!node.archive->failed) {
        node.archive->failed = true;
        FAULT_SET_ARGUMENTS(node.archive->fault, format);
    }
}

static void fail_field(Node node, const char *key)
{
    archive_fail(node, "the file is damaged: \"%s\" is missing or wrong", key);
}

void *archive_alloc(Node node, int count, size_t item_size)
{
    void *memory = arena_alloc(node.archive->arena, count, item_size);
    if (!memory) {
        archive_fail(node, "out of memory");
    }
    return memory;
}

static void mix(Node node, int64_t number)
{
    node.archive->hash = XXH3_64bits_withSeed(&number, sizeof number, node.archive->hash);
}

static void put(Node node, const char *key, json_t *value)
{
    if (json_object_set_new(node.json, key, value) != 0) {
        archive_fail(node, "out of memory");
    }
}

static Node child(Node node, const char *key, json_type type)
{
    if (node.archive->mode == ARCHIVE_WRITE) {
        put(node, key, type == JSON_ARRAY ? json_array() : json_object());
    }
    json_t *json = json_object_get(node.json, key);
    if (node_is_read(node) && (!json || json_typeof(json) != type)) {
        fail_field(node, key);
    }
    return (Node){node.archive, json};
}

Node archive_object(Node node, const char *key)
{
    return child(node, key, JSON_OBJECT);
}

Node archive_list(Node node, const char *key, int *count)
{
    if (node.archive->mode == ARCHIVE_HASH) {
        mix(node, *count);
        return node;
    }
    if (node_is_read(node) ? !json_object_get(node.json, key) : *count == 0) {
        *count = 0;
        return (Node){node.archive, NULL};
    }
    Node list = child(node, key, JSON_ARRAY);
    if (node_is_read(node)) {
        *count = node_failed(node) ? 0 : (int)json_array_size(list.json);
    }
    return list;
}

Node archive_item(Node list, int index)
{
    if (list.archive->mode == ARCHIVE_WRITE) {
        index = (int)json_array_size(list.json);
        if (json_array_append_new(list.json, json_object()) != 0) {
            archive_fail(list, "out of memory");
        }
    }
    return (Node){list.archive, json_array_get(list.json, index)};
}

void archive_int64(Node node, const char *key, int64_t *value, int64_t least, int64_t most)
{
    if (node.archive->mode == ARCHIVE_HASH) {
        mix(node, *value);
    } else if (node.archive->mode == ARCHIVE_WRITE) {
        put(node, key, json_integer(*value));
    } else {
        json_t *json = json_object_get(node.json, key);
        *value = json_integer_value(json);
        if (!json_is_integer(json) || *value < least || *value > most) {
            fail_field(node, key);
            *value = least;
        }
    }
}

void archive_int(Node node, const char *key, int *value, int least, int most)
{
    int64_t wide = *value;
    archive_int64(node, key, &wide, least, most);
    *value = (int)wide;
}

void archive_bits(Node node, const char *key, uint64_t *value)
{
    int64_t bits = (int64_t)*value;
    archive_int64(node, key, &bits, INT64_MIN, INT64_MAX);
    *value = (uint64_t)bits;
}

void archive_optional(Node node, const char *key, int *value, int absent, int least, int most)
{
    if (node_is_read(node) && !json_object_get(node.json, key)) {
        *value = absent;
    } else if (node.archive->mode != ARCHIVE_WRITE || *value != absent) {
        archive_int(node, key, value, least, most);
    }
}

static void hash_value(Node node, Value value)
{
    mix(node, value.kind);
    if (value.kind == VALUE_STRING) {
        node.archive->hash = XXH3_64bits_withSeed(value.bytes, value.size, node.archive->hash);
    } else if (value.kind == VALUE_LITERAL) {
        mix(node, value.size);
        for (int i = 0; i < value.size; i++) {
            hash_value(node, value.pairs[i].key);
            hash_value(node, value.pairs[i].value);
        }
    } else if (value.kind == VALUE_TABLE && node.archive->number_table) {
        mix(node, node.archive->number_table(node.archive, value.integer));
    } else if (value.kind != VALUE_NIL) {
        // Processors differ in the sign of a NaN.
        mix(node, value.kind == VALUE_FLOAT && value.number != value.number ? 0 : value.integer);
    }
}

/** In a value's JSON, however deep in literals they are. Returns it. */
static json_t *number_tables(Archive *archive, json_t *json)
{
    json_t *id = archive->number_table ? json_object_get(json, "table") : NULL;
    if (id) {
        json_integer_set(id, archive->number_table(archive, json_integer_value(id)));
    }
    for (size_t i = 0; archive->number_table && i < json_array_size(json); i++) {
        number_tables(archive, json_array_get(json, i));
    }
    return json;
}

void archive_value(Node node, const char *key, Value *value)
{
    Archive *archive = node.archive;
    if (node_is_read(node)) {
        json_t *json = json_object_get(node.json, key);
        *value = (Value){0};
        errno = 0;
        if (json && !value_from_json(json, archive->arena, value)) {
            if (errno == ENOMEM) {
                archive_fail(node, "out of memory");
            }
            fail_field(node, key);
            *value = (Value){0};
        }
        return;
    }
    if (archive->mode == ARCHIVE_HASH) {
        hash_value(node, *value);
    } else if (value->kind != VALUE_NIL) {
        put(node, key, number_tables(archive, value_to_json(*value)));
    }
}

static void archive_value_of_kind(Node node, const char *key, Value *value, ValueKind kind)
{
    archive_value(node, key, value);
    if (value->kind != VALUE_NIL && value->kind != kind) {
        fail_field(node, key);
        *value = (Value){0};
    }
}

void archive_key(Node node, const char *key, Value *value)
{
    archive_value(node, key, value);
    if (value->kind != VALUE_NIL && !value_is_key(*value)) {
        fail_field(node, key);
    }
}

void archive_bool(Node node, const char *key, bool *value)
{
    Value flag = {.kind = *value ? VALUE_BOOLEAN : VALUE_NIL, .integer = *value};
    archive_value_of_kind(node, key, &flag, VALUE_BOOLEAN);
    *value = flag.integer != 0;
}

void archive_text(Node node, const char *key, const char **text)
{
    Value string = {0};
    if (*text && !node_is_read(node)) {
        string = (Value){.kind = VALUE_STRING, .size = (int)strlen(*text), .bytes = *text};
    }
    archive_value_of_kind(node, key, &string, VALUE_STRING);
    *text = string.kind == VALUE_STRING ? string.bytes : NULL;
}

void archive_name(Node node, const char *key, const char **text)
{
    archive_text(node, key, text);
    if (!*text) {
        fail_field(node, key);
        *text = "";
    }
}

void archive_place(Node node, const char *key, Place *place)
{
    if (node_is_read(node) ? !json_object_get(node.json, key) : !place_is_set(*place)) {
        *place = NOWHERE;
        mix(node, UNSET);
        return;
    }
    Node object = archive_object(node, key);
    archive_int(object, "x", &place->x, -MAX_COORDINATE, MAX_COORDINATE);
    archive_int(object, "y", &place->y, -MAX_COORDINATE, MAX_COORDINATE);
    archive_optional(object, "z", &place->z, UNSET, -MAX_COORDINATE, MAX_COORDINATE);
}

int archive_word(Node node, const char *key, int value, const char *const *words)
{
    const char *word = node_is_read(node) ? NULL : words[value];
    archive_name(node, key, &word);
    for (int i = 0; node_is_read(node); i++) {
        if (!words[i]) {
            fail_field(node, key);
            return 0;
        }
        if (strcmp(words[i], word) == 0) {
            return i;
        }
    }
    return value;
}

const char *archive_def_name(Node node, const char *key, const Def *def, bool required)
{
    Fault numbered;
    const char *name = def && !node_is_read(node) ? def->name : NULL;
    // The hash is of the rules' state, and a likeness is of the mod's files.
    if (name && node.archive->mode == ARCHIVE_WRITE && def_is_numbered(def)) {
        fault_set(&numbered, "%s%c%s", name, LIKENESS_MARK, def->likeness);
        name = numbered.text;
    }
    (required ? archive_name : archive_text)(node, key, &name);
    return node_is_read(node) ? name : NULL;
}

const void *archive_def(Node node, const char *key, DefKind kind, const void *def, bool required)
{
    const char *name = archive_def_name(node, key, def, required);
    if (!node_is_read(node)) {
        return def;
    }
    const Catalogue *catalogue = &node.archive->rules->catalogue;
    const Def *found = name ? catalogue_recognise(catalogue, kind, name) : NULL;
    found = found && found->defined && !found->broken ? found : NULL;
    if (name && !found && name_likeness(name)) {
        if (required) {
            archive_fail(node, "the mod has changed since this was saved: what was %.*s is gone",
                         (int)(name_likeness(name) - 1 - name), name);
        }
        return NULL;
    }
    if (name && !found && !node_failed(node)) {
        archive_fail(node, "the mod has changed since this was saved: ");
        catalogue_explain_missing(catalogue, kind, name, node.archive->fault);
    }
    return found;
}
