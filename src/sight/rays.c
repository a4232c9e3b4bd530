#include "sight/rays.h"

#include "base/numbers.h"
#include "sight/stride.h"

#include <stdlib.h>

static Ray lay_ray(Stride line, Pass *passes)
{
    Ray ray = {passes, 0, 2 * int_max(line.dx, 1) * int_max(line.dy, 1)};
    for (int in = 0; line.x < line.dx || line.y < line.dy;) {
        int cell = line.y * RAY_PITCH + line.x;
        Step step = stride_next(&line);
        int out = ray.length / step.whole * step.part;
        if (cell) {
            passes[ray.count++] = (Pass){{cell, cell}, {in, out}};
        }
        if (step.across && step.down) {
            passes[ray.count++] = (Pass){{cell + 1, cell + RAY_PITCH}, {out, out}};
        }
        in = out;
    }
    return ray;
}

bool rays_extend(Rays *rays, int reach)
{
    if (reach < rays->side) {
        return true;
    }
    rays_free(rays);
    size_t side = reach + 1;
    // No ray has more passes than dx + dy.
    rays->passes = malloc(side * side * side * sizeof *rays->passes);
    rays->to = malloc(side * side * sizeof *rays->to);
    if (!rays->passes || !rays->to) {
        return false;
    }
    rays->side = reach + 1;
    Pass *passes = rays->passes;
    for (int i = 0; i < rays->side * rays->side; i++) {
        rays->to[i] = lay_ray(stride_new(i % rays->side, i / rays->side), passes);
        passes += rays->to[i].count;
    }
    return true;
}

void rays_free(Rays *rays)
{
    free(rays->to);
    free(rays->passes);
    *rays = (Rays){0};
}
