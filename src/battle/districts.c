#include "battle/districts.h"

/** No thing is wider than a district, so each lies in four at most. */
enum { LEAST_SHIFT = 4, MOST_LINKS = 4 };

bool districts_sort(Districts *districts, Arena *arena, const Grid *grid, int count, CellsOfThing *cells_of,
                    const void *context)
{
    *districts = (Districts){0};
    if (!count) {
        return true;
    }
    int shift = LEAST_SHIFT;
    for (int thing = 0; thing < count; thing++) {
        Cells cells = cells_on_map(grid, cells_of(context, thing));
        while (int_max(cells.east - cells.west, cells.south - cells.north) > 1 << shift) {
            shift++;
        }
    }
    int columns = (grid->width >> shift) + 1;
    const DistrictLink **firsts =
        ARENA_NEW(arena, const DistrictLink *, (size_t)columns *((grid->height >> shift) + 1));
    DistrictLink *link = ARENA_NEW(arena, DistrictLink, (size_t)count * MOST_LINKS);
    if (!firsts || !link) {
        return false;
    }
    for (int thing = count - 1; thing >= 0; thing--) {
        Cells cells = cells_on_map(grid, cells_of(context, thing));
        for (int row = cells.north >> shift; !cells_are_empty(cells) && row <= (cells.south - 1) >> shift;
             row++) {
            for (int column = cells.west >> shift; column <= (cells.east - 1) >> shift; column++) {
                *link = (DistrictLink){firsts[row * columns + column], thing};
                firsts[row * columns + column] = link++;
            }
        }
    }
    *districts = (Districts){firsts, shift, columns};
    return true;
}
