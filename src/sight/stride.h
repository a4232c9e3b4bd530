/** Steps from cell to cell along the segment from the centre of (0, 0) through that of (dx, dy). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Stride {
    int dx, dy; /**< Neither is negative. */
    int x, y;   /**< The cell that it has come to. */
} Stride;

/** Both ways at once is exactly through a corner. It happens `part / whole` of the way along. */
typedef struct Step {
    bool across, down;
    int part, whole;
} Step;

static inline Stride stride_new(int dx, int dy)
{
    return (Stride){dx, dy, 0, 0};
}

static inline Step stride_next(Stride *stride)
{
    int64_t lead = (int64_t)(2 * stride->x + 1) * stride->dy - (int64_t)(2 * stride->y + 1) * stride->dx;
    Step step = {lead <= 0, lead >= 0, 2 * (lead <= 0 ? stride->x : stride->y) + 1,
                 2 * (lead <= 0 ? stride->dx : stride->dy)};
    stride->x += step.across;
    stride->y += step.down;
    return step;
}
