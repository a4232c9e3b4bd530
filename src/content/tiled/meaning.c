#include "content/tiled/meaning.h"

#include "content/tiled/marks.h"

#include <strings.h>

static TileRole role_of(const PlacedTile *placed, const TiledMarks *own)
{
    if (placed->marks.model) {
        return ROLE_PROP;
    }
    /* A fence drawn on a raised layer takes that layer's marks for the sake of its place alone. */
    const TiledMarks *marks = placed->has_walls ? own : &placed->marks;
    bool is_ground = marks->terrain || marks_state(marks, MARK_HEIGHT) || marks_state(marks, MARK_DEPTH);
    return is_ground ? ROLE_GROUND : ROLE_DECORATION;
}

bool tiled_placed_tile(const TiledMap *map, const TiledLayer *layer, TiledCell cell, PlacedTile *placed)
{
    uint32_t gid = tiled_gid_at(layer, cell.x, cell.y);
    if ((gid & GID_NUMBER) == 0) {
        return false;
    }
    TiledStamp stamp = tiled_stamp(&map->numbering, gid);
    const TiledTile *tile = tiled_stamped_tile(stamp);
    *placed = (PlacedTile){.stamp = stamp, .marks = marks_within(&tile->marks, &layer->marks)};
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (tile->walls[side] != WALL_NONE) {
            placed->walls[tiled_flipped_side(map, (Side)side, stamp.flips)] = tile->walls[side];
            placed->has_walls = true;
        }
    }
    placed->role = role_of(placed, &tile->marks);
    return true;
}

static void take_shares(CellFloor *floor, const TiledMarks *marks)
{
    floor->light = marks->solid ? marks->light : floor->light;
    floor->shots = marks->solid ? marks->shots : floor->shots;
}

static void lay_ground(CellFloor *floor, const TiledLayer *layer, const TiledMarks *marks)
{
    /* At the same height, a tile that names no terrain changes only what it states. */
    if (!floor->layer || marks->height > floor->z || marks->terrain) {
        floor->layer = layer;
        floor->z = marks->height;
        floor->terrain = marks->terrain ? marks->terrain : "grass";
        floor->depth = marks->terrain && strcasecmp(marks->terrain, "water") == 0;
        floor->solid = false;
        floor->cost = GRID_PLAIN_COST;
    }
    floor->depth = marks_state(marks, MARK_DEPTH) ? marks->depth : floor->depth;
    floor->cost = marks->cost ? marks->cost : floor->cost;
    floor->solid = marks_state(marks, MARK_SOLID) ? marks->solid : floor->solid;
    take_shares(floor, marks);
}

CellMeaning tiled_cell_meaning(const TiledMap *map, TiledCell cell)
{
    CellMeaning meaning = {0};
    for (size_t i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = map->layers.items[i];
        PlacedTile placed;
        if (!tiled_placed_tile(map, layer, cell, &placed)) {
            continue;
        }
        CellFloor *floor = &meaning.storeys[placed.marks.storey];
        if (placed.role == ROLE_PROP) {
            meaning.has_props = true;
        } else if (!floor->layer || (placed.role == ROLE_GROUND && placed.marks.height >= floor->z)) {
            lay_ground(floor, layer, &placed.marks);
        } else if (placed.role == ROLE_DECORATION) {
            floor->blocked = floor->blocked || placed.marks.solid;
            take_shares(floor, &placed.marks);
        }
        if (placed.role != ROLE_GROUND && placed.marks.cost) {
            floor->cost = placed.marks.cost;
        }
        for (int side = 0; placed.has_walls && side < SIDE_COUNT; side++) {
            floor->walls[side] =
                (uint8_t)wall_stronger(map->wall_kinds, floor->walls[side], placed.walls[side]);
        }
    }
    return meaning;
}
