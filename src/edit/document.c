#include "edit/document.h"

#include "base/numbers.h"
#include "content/substitute.h"
#include "content/tiled/marks.h"

#include <string.h>
#include <xxhash.h>
#include <zstd.h>

/** The oldest steps of undo go when all of them, packed, take more. */
#define MOST_HISTORY_BYTES ((size_t)256 << 20)

uint64_t document_hash(const char *bytes, size_t size)
{
    return XXH3_64bits(bytes, size);
}

static void free_loaded(Document *document)
{
    VEC_FREE(&document->text);
    tree_free(&document->tree);
    map_free(&document->map);
    VEC_FREE(&document->layers);
    VEC_FREE(&document->objects);
}

void document_close(Document *document)
{
    free_loaded(document);
    VEC_FREE(&document->changes);
    for (size_t i = 0; i < document->history.count; i++) {
        VEC_FREE(&document->history.items[i].packed);
    }
    VEC_FREE(&document->history);
    folder_close(document->folder);
    *document = (Document){0};
}

static void index_objects(Document *document, Element *layer)
{
    Tree *tree = &document->tree;
    const json_t *list = tree_list(tree, layer, "object");
    for (size_t i = 0; i < json_array_size(list); i++) {
        Element *object = json_array_get(list, i);
        if (tree_is(tree, object, "object")) {
            tree_need_memory(tree, VEC_PUSH(&document->objects, (ObjectElement){object, layer}));
        }
    }
}

static void index_layers(Document *document, const Element *parent)
{
    Tree *tree = &document->tree;
    const json_t *list = tree_list(tree, parent, "layer");
    for (size_t i = 0; i < json_array_size(list); i++) {
        Element *layer = json_array_get(list, i);
        bool is_group = tree_is(tree, layer, "group");
        bool has_objects = tree_is(tree, layer, "objectgroup");
        if (is_group || has_objects || tree_is(tree, layer, "layer") || tree_is(tree, layer, "imagelayer")) {
            tree_need_memory(tree, VEC_PUSH(&document->layers, (Layer){.element = layer}));
        }
        if (is_group) {
            index_layers(document, layer);
        } else if (has_objects) {
            index_objects(document, layer);
        }
    }
}

/** Pairs what the loader has read with the elements that it came from. */
static bool index_map(Document *document, Fault *fault)
{
    TiledMap *tiled = document->map.document;
    index_layers(document, document->tree.top);
    if (document->tree.failed) {
        return fault_out_of_memory(fault);
    }
    if (document->layers.count != tiled->layers.count ||
        document->objects.count != document->map.objects.count) {
        return fault_at(fault, tiled->file, 0,
                        "its layers are written in a way that cannot be edited; save it in Tiled first");
    }
    for (size_t i = 0; i < document->layers.count; i++) {
        document->layers.items[i].read = tiled->layers.items[i];
    }
    document->last_object_id = int_clamp(
        (int64_t)tree_number(&document->tree, document->tree.top, "nextobjectid", 1) - 1, 0, INT32_MAX / 2);
    for (size_t i = 0; i < document->map.objects.count; i++) {
        document->last_object_id =
            int_max(document->last_object_id, document->map.objects.items[i].source->id % (INT32_MAX / 2));
    }
    return true;
}

/** The loader skips tilesets that are not in use. What is wrong in one shows once it is painted with. */
static void read_spare_marks(TiledMap *tiled)
{
    Fault ignored;
    for (size_t i = 0; i < tiled->tilesets.count; i++) {
        const TiledTileset *tileset = tiled->tilesets.items[i];
        for (int tile = 0; !tileset->used && tile < tileset->tile_count; tile++) {
            marks_replace(tiled, &tileset->tiles[tile].properties, &tileset->tiles[tile].marks, &ignored);
        }
    }
}

static bool substitute(const Document *document, const Text *text, Fault *fault)
{
    return folder_substitute(document->folder, document->place.text,
                             (FileData){text->items, text->count, NULL}, fault);
}

/** With `from_tree`, the text is what the tree has just been written as, so the tree need not be read again.
 */
static bool load(Document *document, Text text, bool from_tree, Fault *fault)
{
    Document next = {.text = text, .tree = from_tree ? document->tree : (Tree){0}};
    MapOptions options = document->options;
    options.keeps_document = true;
    if (!substitute(document, &text, fault) ||
        !map_load_tiled_with(&next.map, document->folder, document->path.text, &options, fault) ||
        !(from_tree || tree_read(&next.tree, next.map.document->file, text.items, text.count, fault)) ||
        !index_map(&next, fault)) {
        next.tree.all = from_tree ? NULL : next.tree.all;
        free_loaded(&next);
        substitute(document, &document->text, &(Fault){0});
        return false;
    }
    document->tree.all = from_tree ? NULL : document->tree.all;
    free_loaded(document);
    next.tree.changed = false;
    document->text = text;
    document->tree = next.tree;
    document->map = next.map;
    document->layers = next.layers;
    document->objects = next.objects;
    document->last_object_id = next.last_object_id;
    document->changes.count = 0;
    document->needs_loading = document->may_drop_tileset = false;
    document->added_objects = NULL;
    document->revision++;
    read_spare_marks(document->map.document);
    return true;
}

bool document_load(Document *document, Text text, Fault *fault)
{
    return load(document, text, false, fault);
}

static bool load_again(Document *document, Fault *fault)
{
    size_t size = document->text.count;
    Text copy = {malloc(size + 1), size, size + 1};
    if (!copy.items) {
        return fault_out_of_memory(fault);
    }
    memcpy(copy.items, document->text.items, copy.count);
    return document_load(document, copy, fault);
}

bool document_reload(Document *document, MapOptions options, Fault *fault)
{
    MapOptions before = document->options;
    document->options = options;
    bool loaded = load_again(document, fault);
    document->options = loaded ? options : before;
    return loaded;
}

static void take_back_cells(Document *document)
{
    while (document->changes.count) {
        CellChange change = document->changes.items[--document->changes.count];
        TiledArea area = change.layer->area;
        change.layer->gids[(change.cell.y - area.y) * area.width + change.cell.x - area.x] = change.before;
    }
}

static void write_painted_layers(Document *document)
{
    const Element *model = NULL;
    for (size_t i = document->layers.count; i-- > 0;) {
        const Layer *layer = &document->layers.items[i];
        model = layer->read->kind == LAYER_TILES && layer->read->place.file ? layer->element : model;
    }
    for (size_t i = 0; i < document->layers.count; i++) {
        const Layer *layer = &document->layers.items[i];
        if (layer->painted) {
            tree_set_cells(&document->tree, layer->element, document->map.document, layer->read, model);
        }
    }
}

/** Where only cells have changed, the map is what loading their text would give. False leaves that to the
 * loader. */
static bool take_painted_text(Document *document, Text text)
{
    Fault fault;
    document->revision += document->changes.count > 0;
    if ((document->changes.count && !map_rebuild(&document->map, &fault)) ||
        !substitute(document, &text, &fault)) {
        return false;
    }
    VEC_FREE(&document->text);
    document->text = text;
    document->changes.count = 0;
    document->tree.changed = false;
    for (size_t i = 0; i < document->layers.count; i++) {
        document->layers.items[i].painted = false;
    }
    return true;
}

static bool write_and_load(Document *document, Fault *fault)
{
    bool only_painted = !document->needs_loading && !document->may_drop_tileset && !document->tree.changed;
    write_painted_layers(document);
    if (!document->tree.changed && !document->tree.failed) {
        return true;
    }
    Text text = {0};
    if (!tree_write(&document->tree, &text, fault)) {
        VEC_FREE(&text);
    } else if ((only_painted && take_painted_text(document, text)) || load(document, text, true, fault)) {
        return true;
    }
    // Should even that fail, as when a tileset has gone, the map stays as it was shown.
    Fault later;
    if (!load_again(document, &later)) {
        take_back_cells(document);
        map_rebuild(&document->map, &later);
        document->revision++;
    }
    return false;
}

bool document_refresh(Document *document, Fault *fault)
{
    if (document->needs_loading || document->tree.failed ||
        (document->tree.changed && !document->changes.count)) {
        return write_and_load(document, fault);
    }
    if (!document->changes.count) {
        return true;
    }
    // A brush changes only cells, so the second half of the loader is enough to show it.
    document->revision++;
    bool built = map_rebuild(&document->map, fault);
    if (!built) {
        take_back_cells(document);
        map_rebuild(&document->map, &(Fault){0});
    }
    document->changes.count = 0;
    return built;
}

static void forget_oldest(Document *document)
{
    size_t bytes = 0;
    for (size_t i = 0; i < document->history.count; i++) {
        bytes += document->history.items[i].packed.count;
    }
    for (; bytes > MOST_HISTORY_BYTES && document->now > 1; document->now--) {
        bytes -= document->history.items[0].packed.count;
        VEC_FREE(&document->history.items[0].packed);
        memmove(document->history.items, document->history.items + 1,
                --document->history.count * sizeof(Revision));
    }
}

bool document_record(Document *document, Fault *fault)
{
    const Text *text = &document->text;
    Revision revision = {.hash = document_hash(text->items, text->count)};
    if (document->history.count && document->history.items[document->now].hash == revision.hash) {
        return true;
    }
    size_t room = ZSTD_compressBound(text->count);
    char *packed = malloc(room);
    size_t size = packed ? ZSTD_compress(packed, room, text->items, text->count, 1) : 0;
    bool kept = size > 0 && !ZSTD_isError(size) && VEC_RESERVE(&document->history, document->now + 2) &&
                VEC_RESERVE(&revision.packed, size);
    if (kept) {
        memcpy(revision.packed.items, packed, size);
        revision.packed.count = size;
        for (; document->history.count > document->now + 1; document->history.count--) {
            VEC_FREE(&document->history.items[document->history.count - 1].packed);
        }
        document->now = document->history.count++;
        document->history.items[document->now] = revision;
        forget_oldest(document);
    }
    free(packed);
    return kept || fault_out_of_memory(fault);
}

bool document_commit(Document *document, Fault *fault)
{
    bool loaded = write_and_load(document, fault);
    return document_record(document, fault) && loaded;
}

bool document_go(Document *document, int steps, Fault *fault)
{
    if (!document_can_go(document, steps)) {
        return true;
    }
    const Text *packed = &document->history.items[document->now + (size_t)steps].packed;
    size_t size = ZSTD_getFrameContentSize(packed->items, packed->count);
    Text text = {0};
    if (!VEC_RESERVE(&text, size + 1) ||
        ZSTD_decompress(text.items, size, packed->items, packed->count) != size) {
        VEC_FREE(&text);
        return fault_out_of_memory(fault);
    }
    text.count = size;
    bool loaded = document_load(document, text, fault);
    document->now += loaded ? (size_t)steps : 0;
    return loaded;
}
