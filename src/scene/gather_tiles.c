/** A map's own tiles as pieces. One that stands has a box with no size, at its base. */
#include "scene/gather.h"

#include "content/tiled/model.h"

#include <math.h>

/** The point on the ground that lies in a row, and so many half tiles to the right of a cell. */
static Spot base_spot(const Islands *islands, int x, int y, float row, float aside)
{
    float column = (float)(x - y) + aside;
    return islands->diamonds ? (Spot){(row + column) / 2, (row - column) / 2, 0}
                             : (Spot){(float)x + aside / 2, row, 0};
}

static void add_standing(Scene *scene, Piece piece, Spot base, int z)
{
    base.z = (float)z;
    piece.kind = PIECE_SCREEN;
    if (rects_overlap(draw_item_bounds(&piece.item), scene->frame.view)) {
        gather_add(scene, piece, box_on(base, 0, 0, base.z));
    }
}

/** Strips with one base stay together, and the outermost take all that sticks out of the cell. */
static void add_strips(Scene *scene, Piece piece, const IslandTile *tile)
{
    const Stage *stage = &scene->stage;
    DrawItem whole = piece.item;
    int left = project(&stage->projection, (Spot){tile->x, tile->y, 0}).x + stage->tile.x;
    Rect keep = whole.to;
    piece.island = tile->island;
    for (int first = 0, end = 1; end <= TILE_STRIPS; end++) {
        if (end < TILE_STRIPS && (tile->bases[end] == tile->bases[first] || !draw_item_can_be_cut(&whole))) {
            continue;
        }
        int right =
            end < TILE_STRIPS ? left + stage->tile.width * end / TILE_STRIPS : whole.to.x + whole.to.width;
        keep.width = right - keep.x;
        piece.item = draw_item_can_be_cut(&whole) ? draw_item_cut(whole, keep) : whole;
        int middle = (first + end - 1) / 2;
        float row = (float)tile->bases[middle] / ROW_PARTS;
        float aside = (float)(first + end) / TILE_STRIPS - 1;
        if (!rect_is_empty(piece.item.to)) {
            add_standing(scene, piece, base_spot(&stage->islands, tile->x, tile->y, row, aside), tile->z);
        }
        keep.x = right;
        first = end;
    }
}

/** An object stands half a tile above its lower edge, or with the tiles that it was put on. */
static void add_object(Scene *scene, Piece piece, const CellPicture *picture, int x, int y)
{
    const Stage *stage = &scene->stage;
    const TiledLayer *layer = stage->map->picture->layers.items[picture->layer];
    Rect to = piece.item.to;
    float foot =
        (float)(to.y + to.height - layer->offset.y) - fminf((float)to.height, (float)stage->tile.height) / 2;
    float under = (float)islands_base_under(&stage->islands, picture->layer, x, y, picture->z) / ROW_PARTS;
    float row = fmaxf(foot / stage->projection.south_y, under);
    add_standing(scene, piece, base_spot(&stage->islands, x, y, row, 0), picture->z);
}

/** Rises in the order in which Tiled draws the cells of a layer. */
static int turn_of(const TiledMap *map, const Islands *islands, int x, int y)
{
    if (islands->diamonds) {
        return (x + y) * GRID_MAX_SIDE + x;
    }
    return (map->draws_upward ? -y : y) * GRID_MAX_SIDE + (map->draws_leftward ? -x : x);
}

void gather_tiles(Scene *scene, int x, int y)
{
    Stage *stage = &scene->stage;
    frame_check(&scene->frame, stage_cell_pictures(stage, x, y, (uint32_t)scene->now));
    for (size_t i = 0; i < stage->pictures.count; i++) {
        const CellPicture *picture = &stage->pictures.items[i];
        if (!rects_overlap(draw_item_bounds(&picture->item), scene->frame.view)) {
            continue;
        }
        Piece piece = {.kind = PIECE_TILE,
                       .floor = grid_floor_near(stage->grid, x, y, picture->z),
                       .item = picture->item,
                       .layer = picture->layer + 1,
                       .turn = turn_of(stage->map->picture, &stage->islands, x, y)};
        const IslandTile *tile = islands_tile(&stage->islands, picture->layer, x, y);
        if (!stage_shows_tile(stage, x, y, picture->z, tile != NULL)) {
            continue;
        }
        if (picture->object) {
            add_object(scene, piece, picture, x, y);
        } else if (tile) {
            add_strips(scene, piece, tile);
        } else {
            gather_add(scene, piece, box_flat((Spot){x, y, picture->z}));
        }
    }
}
