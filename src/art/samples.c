#include "art/samples.h"

enum { SIDE = 3, MIDDLE = 4, TOP = 3 };

const Side SIDES_FROM_BACK[SIDE_COUNT] = {SIDE_NORTH, SIDE_WEST, SIDE_EAST, SIDE_SOUTH};

/** Free the grid even after a fault, which gives NO_FLOOR. */
static FloorId build_sample(Grid *grid, FloorSample sample, int drop, Fault *fault)
{
    bool sound = grid_init(grid, SIDE, SIDE, fault) && grid_terrain(grid, sample.terrain, fault) == 0;
    sample.floor.terrain = 0;
    for (int cell = 0; sound && cell < grid->area; cell++) {
        sample.floor.z = (int16_t)(cell == MIDDLE && !sample.deck ? TOP : TOP - drop);
        sound = grid_add_floor(grid, cell % SIDE, cell / SIDE, sample.floor, fault) != NO_FLOOR;
    }
    if (!sound) {
        return NO_FLOOR;
    }
    return sample.deck ? grid_add_floor(grid, 1, 1, (Floor){.z = TOP}, fault) : MIDDLE;
}

const Sprite *art_floor_sample(Art *art, FloorSample sample, int drop, Fault *fault)
{
    Grid grid;
    FloorId floor = build_sample(&grid, sample, drop, fault);
    const Sprite *sprite = floor == NO_FLOOR ? NULL : art_floor(art, &grid, floor, true, 0, fault);
    grid_free(&grid);
    return sprite;
}

const Sprite *art_wall_sample(Art *art, const WallKinds *kinds, WallKind kind, Side side, Fault *fault)
{
    Grid grid;
    FloorSample sample = {.terrain = "grass"};
    sample.floor.walls[side] = (uint8_t)kind;
    FloorId floor = build_sample(&grid, sample, 0, fault);
    grid.wall_kinds = kinds;
    const Sprite *sprite = floor == NO_FLOOR ? NULL : art_wall(art, &grid, floor, side, fault);
    grid_free(&grid);
    return sprite;
}

bool tile_stamp(const Image *image, TileLayout layout, int tile, const Sprite *sprite, int dx, int dy)
{
    for (int i = 0; sprite && i < sprite->image.width * sprite->image.height; i++) {
        int x = layout.width / 2 + dx + i % sprite->image.width - sprite->anchor_x;
        int y = layout.centre_y + dy + i / sprite->image.width - sprite->anchor_y;
        if (sprite->image.pixels[i].a && x >= 0 && x < layout.width && y >= 0 && y < layout.height) {
            x += tile % layout.columns * layout.width;
            y += tile / layout.columns * layout.height;
            image->pixels[y * image->width + x] = sprite->image.pixels[i];
        }
    }
    return sprite != NULL;
}

bool tile_stamp_ground(Art *art, const Image *image, TileLayout layout, int tile, FloorSample sample,
                       Fault *fault)
{
    return tile_stamp(image, layout, tile, art_floor_sample(art, sample, sample.deck ? TOP : 1, fault), 0,
                      0) &&
           (sample.deck || tile_stamp(image, layout, tile, art_floor_sample(art, sample, 0, fault), 0, 0));
}
