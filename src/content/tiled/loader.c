#include "content/tiled/loader.h"

#include "base/fault_arguments.h"
#include "base/names.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <xxhash.h>

typedef struct Key {
    char text[MAX_PATH_SIZE + 32];
} Key;

static void describe_surroundings(const Node *node, Fault *fault)
{
    static const char *const KINDS[][3] = {
        {"layer", "name", "layer"}, {"objectgroup", "name", "layer"}, {"imagelayer", "name", "layer"},
        {"group", "name", "group"}, {"tileset", "name", "tileset"},   {"wangset", "name", "terrain set"},
        {"tile", "id", "tile"},     {"object", "id", "object"},       {"property", "name", "property"},
    };
    if (!node->parent) {
        return;
    }
    describe_surroundings(node->parent, fault);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const char *label = node_is(node, KINDS[i][0]) ? node_get(node, KINDS[i][1]) : NULL;
        if (label && label[0]) {
            const char *quote = KINDS[i][1][0] == 'n' ? "\"" : "";
            fault_append(fault, "%s %s%.80s%s: ", KINDS[i][2], quote, label, quote);
        }
    }
}

bool loader_fail(Loader *loader, const Node *node, const char *format, ...)
{
    if (loader->failed) {
        return false;
    }
    loader->failed = true;
    fault_at(loader->fault, node->file->shown_path, node->line, "%s", "");
    describe_surroundings(node, loader->fault);
    FAULT_APPEND_ARGUMENTS(loader->fault, format);
    return false;
}

bool loader_need_memory(Loader *loader, bool had_enough)
{
    if (!had_enough && !loader->failed) {
        loader->failed = true;
        fault_out_of_memory(loader->fault);
    }
    return had_enough;
}

void loader_warn(Loader *loader, const Fault *warning)
{
    const char *text = loader_keep(loader, warning->text);
    loader_need_memory(loader, VEC_PUSH(&loader->map->warnings, text));
}

void *loader_alloc(Loader *loader, size_t count, size_t item_size)
{
    void *memory = loader->failed ? NULL : arena_alloc(&loader->map->arena, count, item_size);
    loader_need_memory(loader, memory != NULL);
    return memory;
}

const char *loader_keep(Loader *loader, const char *text)
{
    const char *copy = arena_copy_text(&loader->map->arena, text);
    return loader_need_memory(loader, copy != NULL) ? copy : "";
}

bool node_file_is_json(const char *path)
{
    static const char *const SUFFIXES[] = {".tmj", ".tsj", ".tj", ".json", ".tiled-project"};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (file_path_ends_in(path, SUFFIXES[i])) {
            return true;
        }
    }
    return false;
}

Loader loader_new(const Folder *folder, const char *path, const WallKinds *walls, Fault *fault)
{
    Loader loader = {.folder = folder,
                     .path = path,
                     .map = calloc(1, sizeof(TiledMap)),
                     .fault = fault,
                     .known = json_object()};
    if (loader_need_memory(&loader, loader.map && loader.known)) {
        loader.map->wall_kinds = walls;
    }
    return loader;
}

void loader_close(Loader *loader)
{
    json_decref(loader->known);
    VEC_FREE(&loader->things);
    arena_free(&loader->scratch);
}

static uint64_t mix(uint64_t digest, const char *text)
{
    return text ? XXH3_64bits_withSeed(text, strlen(text), digest) : digest;
}

static uint64_t mix_node(uint64_t digest, const Node *node)
{
    digest = mix(mix(digest, node->name), node->text);
    for (const Attribute *attribute = node->attributes; attribute; attribute = attribute->next) {
        digest = mix(mix(digest, attribute->name), attribute->value);
    }
    for (const Node *child = node->first; child; child = child->next) {
        digest = node_is(child, "data") ? digest : mix_node(digest, child);
    }
    return digest;
}

const Node *loader_open(Loader *loader, const Node *referrer, const char *path, const char *top_name)
{
    NodeFile *file = ARENA_NEW(&loader->scratch, NodeFile, 1);
    Node *document = ARENA_NEW(&loader->scratch, Node, 1);
    if (!loader_need_memory(loader, file && document)) {
        return NULL;
    }
    *file = (NodeFile){loader_keep(loader, path),
                       loader_keep(loader, folder_shown_path(loader->folder, path).text)};
    *document = (Node){.name = "", .file = file};
    if (loader->failed) {
        return NULL;
    }
    Fault cause;
    bool ok = node_file_is_json(path)
                  ? node_read_json(document, top_name, loader->folder, &loader->scratch, &cause)
                  : node_read_xml(document, loader->folder, &loader->scratch, &cause);
    if (!ok && referrer && !folder_has(loader->folder, path)) {
        loader_fail(loader, referrer, "%s", cause.text);
    } else if (!ok) {
        loader->failed = true;
        *loader->fault = cause;
    } else if (!node_is(document->first, top_name)) {
        loader_fail(loader, document->first, "a Tiled %s is needed, but this file holds a \"%s\"", top_name,
                    document->first->name);
    }
    if (loader->failed) {
        return NULL;
    }
    loader->map->digest = mix_node(loader->map->digest, document->first);
    return document->first;
}

static Key key_of(const char *kind, const char *name)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%s:%s", kind, name);
    return key;
}

void *loader_recall(const Loader *loader, const char *kind, const char *name)
{
    const json_t *index = json_object_get(loader->known, key_of(kind, name).text);
    return index ? loader->things.items[json_integer_value(index)] : NULL;
}

void loader_remember(Loader *loader, const char *kind, const char *name, void *thing)
{
    json_int_t index = (json_int_t)loader->things.count;
    loader_need_memory(loader, VEC_PUSH(&loader->things, thing) &&
                                   json_object_set_new_nocheck(loader->known, key_of(kind, name).text,
                                                               json_integer(index)) == 0);
}

TiledPlace place_of(const Node *node)
{
    return (TiledPlace){node->file->shown_path, node->line};
}

const char *read_text(Loader *loader, const Node *node, const char *name, const char *fallback)
{
    const char *text = node_get(node, name);
    return text ? loader_keep(loader, text) : fallback;
}

double read_number(Loader *loader, const Node *node, const char *name, double fallback)
{
    const char *text = node_get(node, name);
    double number = fallback;
    if (text && (!tiled_parse_number(text, &number) || fabs(number) > MAX_COORDINATE)) {
        loader_fail(loader, node, "%s must be a number from %d to %d, not \"%.40s\"", name, -MAX_COORDINATE,
                    MAX_COORDINATE, text);
        return fallback;
    }
    return number;
}

int64_t read_whole(Loader *loader, const Node *node, const char *name, int64_t fallback, int64_t least,
                   int64_t most)
{
    const char *text = node_get(node, name);
    double number = (double)fallback;
    if ((!text || tiled_parse_number(text, &number)) && number >= (double)least && number <= (double)most &&
        number == floor(number)) {
        return (int64_t)number;
    }
    if (text) {
        loader_fail(loader, node, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%.40s\"",
                    name, least, most, text);
    } else {
        loader_fail(loader, node, "the %s has no %s", node->name, name);
    }
    return least;
}

bool read_flag(Loader *loader, const Node *node, const char *name, bool fallback)
{
    const char *text = node_get(node, name);
    bool flag = fallback;
    if (text && !tiled_parse_flag(text, &flag)) {
        loader_fail(loader, node, "%s must be true or false, not \"%.40s\"", name, text);
    }
    return flag;
}

Color read_color(Loader *loader, const Node *node, const char *name, Color fallback)
{
    const char *text = node_get(node, name);
    if (!text || !text[0]) {
        return fallback;
    }
    const char *digits = text + (text[0] == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        loader_fail(loader, node, "%s must be a colour, #RRGGBB or #AARRGGBB, not \"%.40s\"", name, text);
        return fallback;
    }
    unsigned long value = strtoul(digits, NULL, 16);
    return (Color){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                   length == 8 ? (uint8_t)(value >> 24) : UINT8_MAX};
}

int read_choice(Loader *loader, const Node *node, const char *name, const char *const *choices)
{
    const char *text = node_get(node, name);
    if (!text || !text[0] || loader->failed) {
        return 0;
    }
    NearestName nearest = nearest_name_to(text);
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            return i;
        }
        nearest_name_offer(&nearest, choices[i]);
    }
    loader_fail(loader, node, "unknown %s \"%.40s\"", name, text);
    fault_suggest(loader->fault, &nearest);
    return 0;
}

const char *read_path(Loader *loader, const Node *node, const char *relative)
{
    FilePath path;
    if (!relative || !relative[0]) {
        return NULL;
    }
    if (!file_path_beside(&path, node->file->path, relative)) {
        loader_fail(loader, node, "the path is too long");
        return NULL;
    }
    return loader_keep(loader, path.text);
}
