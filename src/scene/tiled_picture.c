/** A Tiled map as Tiled exports it: whole, and layer by layer. */
#include "scene/tiled_picture.h"

#include "base/numbers.h"
#include "content/tiled/framing.h"
#include "scene/tiled_items.h"

static bool add_tile(const TiledView *view, const TiledLayer *layer, int x, int y, const TiledSkew *skew,
                     DrawList *items)
{
    TiledCell cell = tiled_stored_cell(view->map, x, y);
    TiledStamp stamp = tiled_stamp(&view->map->numbering, tiled_gid_at(layer, cell.x, cell.y));
    if (!stamp.tileset) {
        return true;
    }
    TiledBox box = tiled_cell_box(view->map, x, y);
    box.x += skew->x[(cell.x + cell.y) & 1];
    box.y += skew->y;
    return VEC_PUSH(items, tiled_tile_item(view, layer, stamp, box));
}

static bool add_rows(const TiledView *view, const TiledLayer *layer, DrawList *items)
{
    const TiledMap *map = view->map;
    bool ok = true;
    for (int y = 0; ok && y < map->grid.height; y++) {
        for (int x = 0; ok && x < map->grid.width; x++) {
            ok = add_tile(view, layer, map->draws_leftward ? map->grid.width - 1 - x : x,
                          map->draws_upward ? map->grid.height - 1 - y : y, &(TiledSkew){0}, items);
        }
    }
    return ok;
}

static bool add_diagonals(const TiledView *view, const TiledLayer *layer, DrawList *items)
{
    TiledArea grid = view->map->grid;
    TiledSkew skew = tiled_layer_skew(view->map, layer);
    bool ok = true;
    for (int sum = 0; ok && sum < grid.width + grid.height - 1; sum++) {
        for (int x = int_max(0, sum - grid.height + 1); ok && x <= int_min(sum, grid.width - 1); x++) {
            ok = add_tile(view, layer, x, sum - x, &skew, items);
        }
    }
    return ok;
}

static bool add_layer(const TiledView *view, const TiledLayer *layer, TiledBox frame, DrawList *items)
{
    if (layer->kind == LAYER_TILES) {
        return view->map->orientation == TILED_ORTHOGONAL ? add_rows(view, layer, items)
                                                          : add_diagonals(view, layer, items);
    }
    for (int i = 0; i < layer->objects.count; i++) {
        if (tiled_object_shows(layer->by_depth[i]) &&
            !VEC_PUSH(items, tiled_object_item(view, layer, layer->by_depth[i]))) {
            return false;
        }
    }
    return tiled_add_image(view, layer, frame, items);
}

static bool check_frame(const TiledMap *map, TiledBox frame, Fault *fault)
{
    return image_check_size(frame.width, frame.height, fault) || fault_prefix(fault, "%s: ", map->file);
}

bool tiled_picture_frame(const TiledMap *map, Rect *frame, Fault *fault)
{
    TiledBox box = tiled_frame_box(map);
    if (!check_frame(map, box, fault)) {
        return false;
    }
    TiledPoint origin = tiled_box_centre(tiled_cell_box(map, 0, 0));
    *frame = (Rect){tiled_whole_pixels(box.x - origin.x), tiled_whole_pixels(box.y - origin.y),
                    (int)box.width, (int)box.height};
    return true;
}

void tiled_picture_free(TiledPicture *picture)
{
    VEC_FREE(&picture->items);
    arena_free(&picture->images);
}

bool tiled_picture_whole(const TiledMap *map, TiledPicture *picture, Fault *fault)
{
    TiledBox frame = tiled_frame_box(map);
    *picture = (TiledPicture){0};
    if (!check_frame(map, frame, fault)) {
        return false;
    }
    picture->width = (int)frame.width;
    picture->height = (int)frame.height;
    Resampler resampler = {.arena = &picture->images, .clip = {0, 0, picture->width, picture->height}};
    TiledView view = {map, {frame.x, frame.y}, 0, &resampler};
    for (size_t i = 0; i < map->layers.count; i++) {
        if (map->layers.items[i]->visible &&
            (!add_layer(&view, map->layers.items[i], frame, &picture->items) || resampler.failed)) {
            tiled_picture_free(picture);
            return fault_out_of_memory(fault);
        }
    }
    return true;
}
