#include "sight/shadows.h"

#include "base/numbers.h"
#include "sight/stride.h"

#include <stdlib.h>
#include <string.h>

/** Four rows, which any processor with vectors takes at once. */
typedef uint32_t Rows __attribute__((vector_size(16)));

enum { SLAB_VECTORS = 4, SLABS = 2, ROW_BITS = SHADOW_REACH + 1, SIDE_STEP = 4 };

struct Slab {
    Rows rows[SLAB_VECTORS];
};

static int slab_count(int rows)
{
    return (rows + SLAB_ROWS - 1) / SLAB_ROWS;
}

/** That slab of each caster, by its row and then its bit. */
static Slab *slabs_of(const Shadows *shadows, bool west, int slab)
{
    return shadows->slabs + (size_t)(slab * 2 + west) * shadows->side * ROW_BITS;
}

static inline void shade(Shadows *shadows, bool casts, int x, int y, const Stride *line)
{
    unsigned row = line->dy;
    for (int west = 0; casts && west < 2; west++) {
        Slab *slab = slabs_of(shadows, west, row / SLAB_ROWS) + y * ROW_BITS + shadow_bit(x, west);
        slab->rows[row % SLAB_ROWS / 4][row % 4] |= 1U << shadow_bit(line->dx, west);
        shadows->casting[west][y] |= 1U << shadow_bit(x, west);
    }
}

static void shade_along(Shadows *shadows, Caster caster, Stride line)
{
    while (line.x < line.dx || line.y < line.dy) {
        int x = line.x;
        int y = line.y;
        shade(shadows, caster == CASTER_TOUCH, x, y, &line);
        if (x || y) {
            shade(shadows, caster == CASTER_CELL, x, y, &line);
        }
        Step step = stride_next(&line);
        if (step.across && step.down) {
            shade(shadows, caster == CASTER_CORNER, x, y, &line);
            shade(shadows, caster == CASTER_TOUCH, x + 1, y, &line);
            shade(shadows, caster == CASTER_TOUCH, x, y + 1, &line);
        } else {
            shade(shadows, caster == (step.across ? CASTER_WALL_ACROSS : CASTER_WALL_DOWN), x, y, &line);
        }
    }
    shade(shadows, caster == CASTER_TOUCH, line.x, line.y, &line);
}

bool shadows_extend(Shadows *shadows, Caster caster, int reach)
{
    int side = (reach / SIDE_STEP + 1) * SIDE_STEP;
    size_t size = sizeof(Slab) * slab_count(side) * 2 * side * ROW_BITS;
    Slab *slabs = aligned_alloc(sizeof(Slab), size);
    if (!slabs) {
        return false;
    }
    free(shadows->slabs);
    shadows->side = side;
    shadows->slabs = memset(slabs, 0, size);
    for (int i = 0; i < side * side; i++) {
        shade_along(shadows, caster, stride_new(i % side, i / side));
    }
    return true;
}

/** Two rows at a time, because the count of casters in each is unpredictable. */
static inline uint64_t two_rows(const uint32_t *rows, int row)
{
    return rows[row] | (uint64_t)rows[row + 1] << ROW_BITS;
}

static inline void add_slab(Slab *sum, const Slab *slab)
{
    for (int i = 0; i < SLAB_VECTORS; i++) {
        sum->rows[i] |= slab->rows[i];
    }
}

void shadows_cast(const Shadows *shadows, bool west, const uint32_t casters[SHADOW_REACH + 1], int first,
                  int rows, uint32_t onto[SHADOW_REACH + 1])
{
    const uint32_t *casting = shadows->casting[west];
    const Slab *near = slabs_of(shadows, west, 0);
    const Slab *far = slabs_of(shadows, west, slab_count(rows) - 1);
    Slab sums[SLABS];
    memcpy(sums, onto, sizeof sums);
    for (int row = first; row < int_min(rows, first + SLAB_ROWS); row += 2) {
        for (uint64_t left = two_rows(casters, row) & two_rows(casting, row); left; left &= left - 1) {
            size_t index = row * ROW_BITS + __builtin_ctzll(left);
            // No shadow falls nearer than its caster.
            if (first == 0) {
                add_slab(&sums[0], &near[index]);
            }
            if (rows > SLAB_ROWS) {
                add_slab(&sums[1], &far[index]);
            }
        }
    }
    memcpy(onto, sums, sizeof sums);
}
