/**
 * What the readers of one map share. The first fault sticks: later calls give harmless values, so a reader
 * checks `failed` only before costly work.
 */
#pragma once

#include "content/json.h"
#include "content/tiled/model.h"
#include "content/tiled/node.h"

enum {
    MAX_COORDINATE = 100 * 1000 * 1000, /**< Of pixels and of cells; sums of a few still fit an int. */
    MAX_TILE_ID = GID_NUMBER,
};

typedef struct Loader {
    const Folder *folder;
    const char *path;
    TiledMap *map;
    Fault *fault;
    bool failed;
    Arena scratch; /**< Holds the nodes. */
    json_t *known; /**< From a kind and a name to an index in `things`. */
    VEC(void *) things;
    int template_depth;
    bool knows_classes;
    size_t cell_count;
} Loader;

/** With an empty map. It has failed already if memory has run out. */
Loader loader_new(const Folder *folder, const char *path, const WallKinds *walls, Fault *fault);

/** Frees all but the map. */
void loader_close(Loader *loader);

/** Names the file, the line and the layer, object or tile around the node. Returns false. */
bool loader_fail(Loader *loader, const Node *node, const char *format, ...) PRINTF_LIKE(3, 4);

/** Records that memory ran out, unless there was enough. Returns `had_enough`. */
bool loader_need_memory(Loader *loader, bool had_enough);

void loader_warn(Loader *loader, const Fault *warning);

/** Zeroed room that lasts as long as the map; NULL on a fault. */
#define LOADER_NEW(loader, Type, count) ((Type *)loader_alloc((loader), (count), sizeof(Type)))
void *loader_alloc(Loader *loader, size_t count, size_t item_size);

/** A copy that lasts as long as the map; "" on a fault. */
const char *loader_keep(Loader *loader, const char *text);

/** Reads a file whose top element must be `top_name`. `referrer` may be NULL. NULL on a fault. */
const Node *loader_open(Loader *loader, const Node *referrer, const char *path, const char *top_name);

/** So that a file which is named many times is read once. */
void *loader_recall(const Loader *loader, const char *kind, const char *name);
void loader_remember(Loader *loader, const char *kind, const char *name, void *thing);

TiledPlace place_of(const Node *node);

/* These read an attribute, and give `fallback` where it or the node is absent. */
const char *read_text(Loader *loader, const Node *node, const char *name, const char *fallback);
double read_number(Loader *loader, const Node *node, const char *name, double fallback);
bool read_flag(Loader *loader, const Node *node, const char *name, bool fallback);
Color read_color(Loader *loader, const Node *node, const char *name, Color fallback);

/** An absent attribute gives `fallback`, and is a fault if that is out of range. */
int64_t read_whole(Loader *loader, const Node *node, const char *name, int64_t fallback, int64_t least,
                   int64_t most);

/** An index in a list of names that ends in NULL; 0 where the attribute is absent. */
int read_choice(Loader *loader, const Node *node, const char *name, const char *const *choices);

/** The path of a file that the node's own file names. NULL for none. */
const char *read_path(Loader *loader, const Node *node, const char *relative);
