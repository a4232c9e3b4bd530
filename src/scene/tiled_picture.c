#include "scene/tiled_picture.h"

#include "base/numbers.h"
#include "content/tiled/framing.h"
#include "content/tiled/meaning.h"
#include "scene/resample.h"

#include <math.h>

/** A pattern stops after this many copies, so that a tiny one on a vast map cannot take all memory. */
enum { MOST_COPIES = 1 << 20 };

/** What is being drawn, and from which of Tiled's pixels the items are measured. */
typedef struct View {
    const TiledMap *map;
    TiledPoint origin;
    uint32_t milliseconds;
    Resampler *resampler; /**< NULL in the game, which draws with the nearest pixels. */
} View;

static int whole_pixels(double value)
{
    const double farthest = 1 << 29;
    return (int)floor(fmin(fmax(value, -farthest), farthest) + 0.5);
}

static TiledPoint centre_of(TiledBox box)
{
    return (TiledPoint){box.x + box.width / 2, box.y + box.height / 2};
}

/** The box is where it lands after its flips and before it is turned about its centre. */
static DrawItem item_at(const View *view, const TiledLayer *layer, TiledSprite sprite, TiledBox box,
                        uint8_t flips, double degrees)
{
    double x = box.x + layer->offset.x - view->origin.x;
    double y = box.y + layer->offset.y - view->origin.y;
    int left = whole_pixels(x);
    int top = whole_pixels(y);
    DrawItem item = {
        .image = sprite.image,
        .from = {sprite.part.x, sprite.part.y, sprite.part.width, sprite.part.height},
        .to = {left, top, whole_pixels(x + box.width) - left, whole_pixels(y + box.height) - top},
        .tint = layer->tint,
        .flips = flips,
        .degrees = (float)fmod(degrees, 360),
    };
    return view->resampler ? resample(view->resampler, item, (TiledBox){x, y, box.width, box.height}) : item;
}

/** Fits a tile's picture to a box, and moves it by the tileset's offset, which scales with it. */
static TiledBox fit(TiledStamp stamp, TiledArea part, TiledBox box)
{
    const TiledTileset *tileset = stamp.tileset;
    TiledPoint scale = {box.width / part.width, box.height / part.height};
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    TiledPoint centre = centre_of(box);
    TiledPoint size = {part.width * scale.x, part.height * scale.y};
    box = (TiledBox){centre.x - size.x / 2 + tileset->offset.x * scale.x,
                     centre.y - size.y / 2 + tileset->offset.y * scale.y, size.x, size.y};
    return stamp.flips & GID_DIAGONAL ? (TiledBox){box.x, box.y + size.y - size.x, size.y, size.x} : box;
}

static TiledSprite current_sprite(const View *view, TiledStamp stamp)
{
    return tiled_sprite(stamp.tileset, tiled_frame(stamp.tileset, stamp.id, view->milliseconds));
}

static uint8_t flips_of(TiledStamp stamp)
{
    return (stamp.flips & GID_DIAGONAL ? FLIP_DIAGONAL : 0) |
           (stamp.flips & GID_HORIZONTAL ? FLIP_HORIZONTAL : 0) |
           (stamp.flips & GID_VERTICAL ? FLIP_VERTICAL : 0);
}

static DrawItem tile_item(const View *view, const TiledLayer *layer, TiledStamp stamp, TiledBox cell)
{
    TiledSprite sprite = current_sprite(view, stamp);
    TiledBox box = cell;
    if (!stamp.tileset->scales_to_grid) {
        box = (TiledBox){cell.x, cell.y + cell.height - sprite.part.height, sprite.part.width,
                         sprite.part.height};
    }
    return item_at(view, layer, sprite, fit(stamp, sprite.part, box), flips_of(stamp), 0);
}

static bool shows(const TiledObject *object)
{
    return object->visible && object->shape == SHAPE_TILE;
}

/** Tiled turns an object about its position, and a draw item turns about its centre. */
static DrawItem object_item(const View *view, const TiledLayer *layer, const TiledObject *object)
{
    TiledSprite sprite = current_sprite(view, object->stamp);
    TiledBox box = fit(object->stamp, sprite.part, tiled_object_box(view->map, object));
    TiledPoint centre = tiled_turned(centre_of(box), tiled_object_origin(view->map, object), object->degrees);
    box.x = object->degrees == 0 ? box.x : centre.x - box.width / 2;
    box.y = object->degrees == 0 ? box.y : centre.y - box.height / 2;
    return item_at(view, layer, sprite, box, flips_of(object->stamp), object->degrees);
}

/** `cover` is what a repeating image has to fill. */
static bool add_image_layer(const View *view, const TiledLayer *layer, TiledBox cover, DrawList *items)
{
    const Image *image = layer->image.image;
    if (!image) {
        return true;
    }
    TiledSprite sprite = {image, {0, 0, image->width, image->height}};
    TiledPoint start = {cover.x - layer->offset.x, cover.y - layer->offset.y};
    TiledPoint first = {layer->repeats_x ? floor(start.x / image->width) * image->width : 0,
                        layer->repeats_y ? floor(start.y / image->height) * image->height : 0};
    int64_t columns = layer->repeats_x ? (int64_t)ceil((start.x + cover.width - first.x) / image->width) : 1;
    int64_t rows = layer->repeats_y ? (int64_t)ceil((start.y + cover.height - first.y) / image->height) : 1;
    for (int64_t i = 0; i < columns * rows && i < MOST_COPIES; i++) {
        int64_t row = i / columns;
        TiledBox box = {first.x + (double)(i % columns * image->width),
                        first.y + (double)(row * image->height), image->width, image->height};
        if (!VEC_PUSH(items, item_at(view, layer, sprite, box, 0, 0))) {
            return false;
        }
    }
    return true;
}

static bool add_tile(const View *view, const TiledLayer *layer, int x, int y, const TiledSkew *skew,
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
    return VEC_PUSH(items, tile_item(view, layer, stamp, box));
}

static bool add_rows(const View *view, const TiledLayer *layer, DrawList *items)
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

static bool add_diagonals(const View *view, const TiledLayer *layer, DrawList *items)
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

static bool add_layer(const View *view, const TiledLayer *layer, TiledBox frame, DrawList *items)
{
    if (layer->kind == LAYER_TILES) {
        return view->map->orientation == TILED_ORTHOGONAL ? add_rows(view, layer, items)
                                                          : add_diagonals(view, layer, items);
    }
    for (int i = 0; i < layer->objects.count; i++) {
        if (shows(layer->by_depth[i]) && !VEC_PUSH(items, object_item(view, layer, layer->by_depth[i]))) {
            return false;
        }
    }
    return add_image_layer(view, layer, frame, items);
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
    TiledPoint origin = centre_of(tiled_cell_box(map, 0, 0));
    *frame = (Rect){whole_pixels(box.x - origin.x), whole_pixels(box.y - origin.y), (int)box.width,
                    (int)box.height};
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
    View view = {map, {frame.x, frame.y}, 0, &resampler};
    for (size_t i = 0; i < map->layers.count; i++) {
        if (map->layers.items[i]->visible &&
            (!add_layer(&view, map->layers.items[i], frame, &picture->items) || resampler.failed)) {
            tiled_picture_free(picture);
            return fault_out_of_memory(fault);
        }
    }
    return true;
}

/** A layer that is both raised and moved up shows how high the designer draws a step. */
static double pixels_per_step(const TiledMap *map)
{
    for (size_t i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = map->layers.items[i];
        if (layer->marks.height * layer->offset.y < 0) {
            return -layer->offset.y / layer->marks.height;
        }
    }
    return 0;
}

Projection tiled_picture_projection(const TiledMap *map)
{
    TiledBox first = tiled_cell_box(map, 0, 0);
    TiledBox east = tiled_cell_box(map, 1, 0);
    TiledBox south = tiled_cell_box(map, 0, 1);
    double rise = pixels_per_step(map);
    if (rise == 0 && map->orientation != TILED_ORTHOGONAL) {
        rise = first.height / 2;
    }
    return (Projection){(float)(east.x - first.x),
                        (float)(east.y - first.y),
                        (float)(south.x - first.x),
                        (float)(south.y - first.y),
                        (float)rise,
                        0};
}

/** `lowest` says that no tile shows under it on its storey. */
static CellPicture cell_tile(const View *view, const TiledLayer *layer, const PlacedTile *placed,
                             const CellMeaning *meaning, TiledBox cell, bool lowest)
{
    CellPicture picture = {.item = tile_item(view, layer, placed->stamp, cell), .solid = placed->marks.solid};
    picture.z = placed->role == ROLE_GROUND ? placed->marks.height : meaning->storeys[placed->marks.storey].z;
    picture.tall = picture.item.to.y - layer->offset.y < -ceil(cell.height / 2);
    for (int side = 0; side < SIDE_COUNT; side++) {
        picture.walls |= (placed->walls[side] != WALL_NONE) << side;
    }
    bool in_the_way = placed->role == ROLE_PROP || (picture.tall && (picture.walls || picture.solid));
    picture.ground = !in_the_way && (placed->role == ROLE_GROUND || lowest);
    picture.bare = picture.ground && placed->role != ROLE_GROUND;
    return picture;
}

bool tiled_picture_cell(const TiledMap *map, int x, int y, uint32_t milliseconds, CellPictures *pictures)
{
    TiledCell cell = tiled_stored_cell(map, x, y);
    TiledBox box = tiled_cell_box(map, x, y);
    CellMeaning meaning = tiled_cell_meaning(map, cell);
    View view = {map, centre_of(box), milliseconds, NULL};
    bool shown[GRID_MAX_STOREYS] = {0};
    bool past_first = false;
    bool ok = true;
    for (size_t i = 0; ok && i < map->layers.count; i++) {
        const TiledLayer *layer = map->layers.items[i];
        if (!layer->visible) {
            continue;
        }
        PlacedTile placed;
        if (tiled_placed_tile(map, layer, cell, &placed)) {
            CellPicture picture =
                cell_tile(&view, layer, &placed, &meaning, box, !shown[placed.marks.storey]);
            picture.layer = (int)i;
            picture.bare &= past_first;
            shown[placed.marks.storey] = true;
            ok = VEC_PUSH(pictures, picture);
        }
        past_first |= layer->kind == LAYER_TILES;
        int first = 0;
        int count = tiled_objects_on(map, layer, x, y, &first);
        for (int n = first; ok && n < first + count; n++) {
            const TiledObject *object = layer->by_cell[n];
            ok = !shows(object) ||
                 VEC_PUSH(pictures, (CellPicture){.item = object_item(&view, layer, object),
                                                  .z = meaning.storeys[layer->marks.storey].z,
                                                  .object = true,
                                                  .layer = (int)i});
        }
    }
    return ok;
}

bool tiled_picture_image(const TiledMap *map, size_t index, Rect shown, DrawList *items)
{
    const TiledLayer *layer = map->layers.items[index];
    View view = {map, centre_of(tiled_cell_box(map, 0, 0)), 0, NULL};
    TiledBox cover = {view.origin.x + shown.x, view.origin.y + shown.y, shown.width, shown.height};
    return !layer->visible || add_image_layer(&view, layer, cover, items);
}
