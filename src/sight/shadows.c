#include "sight/shadows.h"

#include "sight/stride.h"

#include <stdlib.h>

static void shade(const Shadows *shadows, Caster caster, int x, int y, const Stride *line)
{
    for (int west = 0; west < 2; west++) {
        shadow_of(shadows, caster, west, x, y)[line->dy] |= 1U << shadow_bit(line->dx, west);
    }
}

static void shade_along(const Shadows *shadows, Stride line)
{
    while (line.x < line.dx || line.y < line.dy) {
        int x = line.x;
        int y = line.y;
        shade(shadows, CASTER_TOUCH, x, y, &line);
        if (x || y) {
            shade(shadows, CASTER_CELL, x, y, &line);
        }
        Step step = stride_next(&line);
        if (step.across && step.down) {
            shade(shadows, CASTER_CORNER, x, y, &line);
            shade(shadows, CASTER_TOUCH, x + 1, y, &line);
            shade(shadows, CASTER_TOUCH, x, y + 1, &line);
        } else {
            shade(shadows, step.across ? CASTER_WALL_ACROSS : CASTER_WALL_DOWN, x, y, &line);
        }
    }
    shade(shadows, CASTER_TOUCH, line.x, line.y, &line);
}

bool shadows_extend(Shadows *shadows, int reach)
{
    if (reach < shadows->side) {
        return true;
    }
    int side = (reach / SHADOW_ROWS_AT_ONCE + 1) * SHADOW_ROWS_AT_ONCE;
    uint32_t *rows = calloc((size_t)CASTER_COUNT * 2 * side * side * side, sizeof *rows);
    if (!rows) {
        return false;
    }
    free(shadows->rows);
    shadows->side = side;
    shadows->rows = rows;
    for (int i = 0; i < side * side; i++) {
        shade_along(shadows, stride_new(i % side, i / side));
    }
    return true;
}
