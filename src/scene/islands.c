#include "scene/islands.h"

#include "base/numbers.h"

#include <limits.h>

IslandTile *islands_tile(const Islands *islands, int layer, int x, int y)
{
    if ((size_t)layer >= islands->layers.count || x < 0 || y < 0 || x >= islands->width ||
        y >= islands->height) {
        return NULL;
    }
    const IslandLayer *own = &islands->layers.items[layer];
    uint32_t link = own->by_cell ? own->by_cell[y * islands->width + x] : 0;
    return link && !own->tiles.items[link - 1].flat ? &own->tiles.items[link - 1] : NULL;
}

int islands_base_under(const Islands *islands, int layer, int x, int y, int z)
{
    int base = INT_MIN;
    while (layer-- > 0) {
        const IslandTile *tile = islands_tile(islands, layer, x, y);
        for (int strip = 0; tile && tile->z == z && strip < TILE_STRIPS; strip++) {
            base = int_max(base, tile->bases[strip]);
        }
    }
    return base;
}

static bool note_tile(Islands *islands, int x, int y, const CellPicture *picture)
{
    while (islands->layers.count <= (size_t)picture->layer) {
        if (!VEC_PUSH(&islands->layers, (IslandLayer){0})) {
            return false;
        }
    }
    IslandLayer *layer = &islands->layers.items[picture->layer];
    if (!layer->by_cell) {
        layer->by_cell = calloc((size_t)islands->width * islands->height, sizeof *layer->by_cell);
    }
    IslandTile tile = {.x = (int16_t)x,
                       .y = (int16_t)y,
                       .z = (int16_t)picture->z,
                       .away = {UNSETTLED, UNSETTLED},
                       .walls = picture->walls,
                       .solid = picture->solid,
                       .tall = picture->tall,
                       .bare = picture->bare,
                       .walled = picture->walls || picture->solid};
    if (!layer->by_cell || !VEC_PUSH(&layer->tiles, tile)) {
        return false;
    }
    layer->by_cell[y * islands->width + x] = layer->tiles.count;
    return true;
}

bool islands_note(Islands *islands, int x, int y, const CellPictures *pictures)
{
    for (size_t i = 0; i < pictures->count; i++) {
        const CellPicture *picture = &pictures->items[i];
        if ((!picture->ground || picture->bare) && !picture->object && !note_tile(islands, x, y, picture)) {
            return false;
        }
    }
    return true;
}

void islands_free(Islands *islands)
{
    for (size_t i = 0; i < islands->layers.count; i++) {
        free(islands->layers.items[i].by_cell);
        VEC_FREE(&islands->layers.items[i].tiles);
    }
    VEC_FREE(&islands->layers);
}
