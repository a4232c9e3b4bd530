/** A map's image layers. They are lit and hidden by the cells that they lie on, at height 0. */
#include "scene/gather.h"

#include "content/tiled/model.h"

#include <math.h>
#include <string.h>

/** The index after that of the last tile layer. */
static size_t end_of_scenery(const TiledMap *map)
{
    size_t end = map->layers.count;
    while (end > 0 && map->layers.items[end - 1]->kind != LAYER_TILES) {
        end--;
    }
    return end;
}

/** Gives each copy of a layer's image that is in view to `take`. The draw list serves as scratch. */
static void take_copies(Scene *scene, size_t layer, void (*take)(Scene *, const Piece *))
{
    Frame *frame = &scene->frame;
    size_t first = frame->list.count;
    frame_check(frame, tiled_picture_image(scene->stage.map->picture, layer, frame->view, &frame->list));
    size_t end = frame->list.count;
    for (size_t i = first; i < end; i++) {
        take(scene, &(Piece){.kind = PIECE_IMAGE,
                             .floor = NO_FLOOR,
                             .item = frame->list.items[i],
                             .layer = (int)layer + 1});
    }
    frame_undraw(frame, first, end);
}

static void add_with_ground(Scene *scene, const Piece *piece)
{
    gather_add(scene, *piece, box_flat((Spot){0, 0, (float)scene->stage.lowest}));
}

void gather_image_layers(Scene *scene)
{
    const TiledMap *map = scene->stage.map->picture;
    for (size_t layer = 0, end = map ? end_of_scenery(map) : 0; layer < end; layer++) {
        take_copies(scene, layer, add_with_ground);
    }
}

void draw_top_image_layers(Scene *scene)
{
    const TiledMap *map = scene->stage.map->picture;
    for (size_t layer = map ? end_of_scenery(map) : 0; map && layer < map->layers.count; layer++) {
        take_copies(scene, layer, draw_image_layer);
    }
}

static void draw_tinted(Frame *frame, DrawItem item, Rect part, Color tint)
{
    if (tint.a) {
        item.tint = tint_multiplied(item.tint, tint);
        frame_draw(frame, draw_item_cut(item, part));
    }
}

/** Cells of one tint are drawn together. */
static void draw_row(Scene *scene, const DrawItem *item, Rect row)
{
    const Projection *projection = &scene->stage.projection;
    Spot start = unproject(projection, (float)row.x + 0.5F, (float)row.y + 0.5F, 0);
    Spot step = unproject(projection, 1, 0, 0);
    Pixel cell = {0};
    Color running = {0};
    int from = 0;
    for (int i = 0; i < row.width; i++) {
        Pixel under = {(int)floorf(start.x + step.x * (float)i + 0.5F),
                       (int)floorf(start.y + step.y * (float)i + 0.5F)};
        Color tint = i > 0 && under.x == cell.x && under.y == cell.y ? running
                                                                     : shade_of_cell(scene, under.x, under.y);
        if (memcmp(&tint, &running, sizeof tint) != 0) {
            draw_tinted(&scene->frame, *item, (Rect){row.x + from, row.y, i - from, 1}, running);
            running = tint;
            from = i;
        }
        cell = under;
    }
    draw_tinted(&scene->frame, *item, (Rect){row.x + from, row.y, row.width - from, 1}, running);
}

void draw_image_layer(Scene *scene, const Piece *piece)
{
    const TiledLayer *layer = scene->stage.map->picture->layers.items[piece->layer - 1];
    Rect shown = rect_meet(piece->item.to, scene->frame.view);
    if (!scene_is_shaded(scene) || layer->parallax.x != 1 || layer->parallax.y != 1) {
        draw_tinted(&scene->frame, piece->item, piece->item.to, shade_beyond_map(scene));
        return;
    }
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        draw_row(scene, &piece->item, (Rect){shown.x, y, shown.width, 1});
    }
}
