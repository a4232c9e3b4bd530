/** Where rays meet shapes, in a shape's own space, where it fills the cube of -1 to 1. */
#pragma once

#include "art/model.h"

typedef struct Ray {
    Vec3 from, along;
} Ray;

typedef struct Hit {
    float distance; /**< In lengths of Ray.along, and negative behind Ray.from. */
    Vec3 normal;    /**< Of any length. */
} Hit;

/** Where the ray's whole line enters the shape. */
bool ray_hit(Ray ray, const Shape *shape, Hit *hit);

/** How far a shape reaches from its centre along each axis, once `map` has placed it. */
Vec3 shape_reach(const Shape *shape, const Affine *map);
