/**
 * A Tiled map that is being edited. Its text is the truth: `map` is what the game's loader makes of it, and
 * undo goes back to an earlier text. The text always loads as a map, though the level may refuse what it
 * places.
 *
 * An edit changes the tree or the cells, and calls document_refresh to see the result, as often as it likes.
 * document_commit then makes one step of undo of it all. Both end every pointer into the map and the tree.
 */
#pragma once

#include "content/map_objects.h"
#include "edit/tree.h"

typedef struct Layer {
    TiledLayer *read;
    Element *element;
    bool painted; /**< Its cells differ from the tree's. */
} Layer;

typedef struct ObjectElement {
    Element *element, *parent;
} ObjectElement;

typedef struct Revision {
    Text packed;
    uint64_t hash;
} Revision;

typedef struct CellChange {
    TiledLayer *layer;
    TiledCell cell;
    uint32_t before;
} CellChange;

typedef struct Document {
    Folder *folder;
    FilePath path;  /**< In the folder. */
    FilePath place; /**< On the disk. */
    MapOptions options;

    Text text;
    Tree tree;
    Map map;
    VEC(Layer) layers;          /**< As in the map's document. */
    VEC(ObjectElement) objects; /**< As in Map.objects. */
    unsigned revision;          /**< Rises whenever the map has been made anew. */

    VEC(CellChange) changes; /**< Since the latest refresh. */
    bool needs_loading;      /**< More than cells have changed since then. */
    bool may_drop_tileset;   /**< The last tile of one may have been painted over since the map was loaded. */
    Element *added_objects;  /**< A layer that was made for objects since then, or NULL. */
    int last_object_id;

    VEC(Revision) history;
    size_t now;
    uint64_t saved_hash; /**< Of the file as it was last read or written. */
} Document;

/** Takes over the folder, which may be NULL after a fault. Close the zeroed document even after one. */
bool document_open(Document *document, Folder *folder, const char *path, MapOptions options, Fault *fault);
void document_close(Document *document);

/** Loads the same text with other options, and with its tilesets as they now are. A fault changes nothing. */
bool document_reload(Document *document, MapOptions options, Fault *fault);

/** After a fault in these two, the changes that caused it have been taken back. */
bool document_refresh(Document *document, Fault *fault);
bool document_commit(Document *document, Fault *fault);

/** Goes so many steps forward in the history, or back. Any number, 0 too, drops what is not committed. */
bool document_go(Document *document, int steps, Fault *fault);

static inline bool document_can_go(const Document *document, int steps)
{
    return document->now + (size_t)steps < document->history.count;
}

/* document_file.c */

static inline bool document_is_modified(const Document *document)
{
    return document->history.items[document->now].hash != document->saved_hash;
}

/** Whether something else has written the file since it was read or saved. */
bool document_changed_on_disk(const Document *document);

/** Replaces the file in one step. */
bool document_save(Document *document, Fault *fault);

/** Takes the file as it now is, as a step that can be undone. */
bool document_read(Document *document, Fault *fault);

/* document_parts.c */

/** Sets a stored cell. One off the map is ignored, but an infinite map grows to the east and the south. */
void document_set_cell(Document *document, TiledLayer *layer, TiledCell cell, uint32_t gid);
bool document_can_hold(const Document *document, TiledCell cell);

/** Gives a layer the cells of an area, and keeps those that it has there. */
void document_reshape_layer(Document *document, TiledLayer *layer, TiledArea area);

/** A tile layer with these marks, at the top level and before `next`, or last. NULL without memory. */
TiledLayer *document_add_layer(Document *document, const char *name, TiledMarks marks,
                               const TiledLayer *next);

/** An object with a new id, blank or a copy, on a layer that says nothing of floors. */
Element *document_add_object(Document *document, const Element *original);

/** Adds a tileset by its path from the map, and gives its first gid. */
uint32_t document_add_tileset(Document *document, const char *source);

/* For the document's own files. */

/** Takes over a text in place of the present one, unless it does not load. */
bool document_load(Document *document, Text text, Fault *fault);

/** Adds the text to the history, if it differs. */
bool document_record(Document *document, Fault *fault);
uint64_t document_hash(const char *bytes, size_t size);
