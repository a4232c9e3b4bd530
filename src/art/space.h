/** Points and affine maps in three dimensions. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct Vec3 {
    float x, y, z;
} Vec3;

/** Where the three axes and the origin go. */
typedef struct Affine {
    Vec3 x, y, z, origin;
} Affine;

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_times(Vec3 a, float factor)
{
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec3_length(Vec3 a)
{
    return sqrtf(vec3_dot(a, a));
}

static inline Vec3 affine_direction(const Affine *map, Vec3 a)
{
    return vec3_add(vec3_add(vec3_times(map->x, a.x), vec3_times(map->y, a.y)), vec3_times(map->z, a.z));
}

static inline Vec3 affine_point(const Affine *map, Vec3 a)
{
    return vec3_add(affine_direction(map, a), map->origin);
}

float radians(float degrees);

Affine affine_move(Vec3 by);
Affine affine_scale(Vec3 by);

/** Degrees about x, then about y, then about z. */
Affine affine_turn(Vec3 degrees);

/** The map that applies `first` and then `second`. */
Affine affine_then(Affine first, Affine second);

/** False for a map that flattens space. */
bool affine_invert(const Affine *map, Affine *inverse);
