#include "content/map.h"

void map_free(Map *map)
{
    grid_free(&map->grid);
    VEC_FREE(&map->props);
    VEC_FREE(&map->warnings);
    arena_free(&map->arena);
    *map = (Map){0};
}
