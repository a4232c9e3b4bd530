#include "content/tiled/encodings.h"
#include "content/tiled/readers.h"

#include <string.h>

static TiledArea read_chunk_area(Loader *loader, const Node *chunk)
{
    TiledArea area;
    area.x = (int)read_whole(loader, chunk, "x", 0, -MAX_COORDINATE, MAX_COORDINATE);
    area.y = (int)read_whole(loader, chunk, "y", 0, -MAX_COORDINATE, MAX_COORDINATE);
    area.width = (int)read_whole(loader, chunk, "width", 0, 1, GRID_MAX_SIDE);
    area.height = (int)read_whole(loader, chunk, "height", 0, 1, GRID_MAX_SIDE);
    return area;
}

static size_t cells_in(TiledArea area)
{
    return (size_t)area.width * (size_t)area.height;
}

/** Compressed layers count towards the limit on a file's unpacked size. */
static bool count_cells(Loader *loader, const Node *node, size_t count)
{
    loader->cell_count += count;
    if (loader->cell_count > MAX_FILE_SIZE / sizeof(uint32_t)) {
        loader_fail(loader, node, "the layers unpack to more than the limit of %zu MB for a file",
                    MAX_FILE_SIZE >> 20);
    }
    return !loader->failed;
}

/** `holder` is the data itself or one of its chunks. */
static void decode(Loader *loader, const Node *data, const Node *holder, uint32_t *gids, size_t count)
{
    static const char *const ENCODINGS[] = {"csv", "base64", NULL};
    static const char *const COMPRESSIONS[] = {"none", "zlib", "gzip", "zstd", NULL};
    bool is_base64 = read_choice(loader, data, "encoding", ENCODINGS);
    Compression compression = (Compression)read_choice(loader, data, "compression", COMPRESSIONS);
    Fault cause;
    if (!(is_base64 ? decode_base64(holder->text, compression, gids, count, &cause)
                    : decode_csv(holder->text, gids, count, &cause))) {
        loader_fail(loader, holder, "%s", cause.text);
    }
}

static void read_chunks(Loader *loader, const Node *data, TiledLayer *layer)
{
    VEC(uint32_t) gids = {0};
    FOR_EACH_CHILD(chunk, data, "chunk")
    {
        TiledArea area = read_chunk_area(loader, chunk);
        if (loader->failed || !loader_need_memory(loader, VEC_RESERVE(&gids, cells_in(area)))) {
            break;
        }
        decode(loader, data, chunk, gids.items, cells_in(area));
        for (int y = 0; gids.items && y < area.height; y++) {
            size_t first = (size_t)(area.y - layer->area.y + y) * (size_t)layer->area.width +
                           (size_t)(area.x - layer->area.x);
            memcpy(layer->gids + first, gids.items + (size_t)y * (size_t)area.width,
                   (size_t)area.width * sizeof(uint32_t));
        }
    }
    VEC_FREE(&gids);
}

void read_cells(Loader *loader, const Node *node, TiledLayer *layer)
{
    TiledMap *map = loader->map;
    const Node *data = node_child(node, "data");
    bool chunked = node_child(data, "chunk") != NULL;
    if (!chunked && map->infinite && (!data || !data->text[strspn(data->text, " \t\r\n")])) {
        return;
    }
    if (!data) {
        loader_fail(loader, node, "the layer has no data");
        return;
    }
    TiledArea area = {0};
    size_t chunk_cells = 0;
    FOR_EACH_CHILD(chunk, data, "chunk")
    {
        TiledArea part = read_chunk_area(loader, chunk);
        area = tiled_area_union(area, part);
        chunk_cells += cells_in(part);
    }
    if (!chunked) {
        area.x = (int)read_whole(loader, node, "x", 0, -MAX_COORDINATE, MAX_COORDINATE);
        area.y = (int)read_whole(loader, node, "y", 0, -MAX_COORDINATE, MAX_COORDINATE);
        area.width = (int)read_whole(loader, node, "width", map->stated.width, 1, MAX_COORDINATE);
        area.height = (int)read_whole(loader, node, "height", map->stated.height, 1, MAX_COORDINATE);
    }
    if (!check_extent(loader, node, area) ||
        !count_cells(loader, node, chunk_cells > cells_in(area) ? chunk_cells : cells_in(area))) {
        return;
    }
    layer->gids = LOADER_NEW(loader, uint32_t, cells_in(area));
    if (!layer->gids) {
        return;
    }
    layer->area = area;
    if (chunked) {
        read_chunks(loader, data, layer);
    } else {
        decode(loader, data, data, layer->gids, cells_in(area));
    }
}

bool check_extent(Loader *loader, const Node *node, TiledArea area)
{
    return (area.width <= GRID_MAX_SIDE && area.height <= GRID_MAX_SIDE) ||
           loader_fail(loader, node, "the map spans %d x %d cells; the limit is %d x %d", area.width,
                       area.height, GRID_MAX_SIDE, GRID_MAX_SIDE);
}
