#include "art/space.h"

float radians(float degrees)
{
    return degrees * (float)(M_PI / 180);
}

Affine affine_move(Vec3 by)
{
    return (Affine){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, by};
}

Affine affine_scale(Vec3 by)
{
    return (Affine){.x = {by.x, 0, 0}, .y = {0, by.y, 0}, .z = {0, 0, by.z}};
}

Affine affine_turn(Vec3 degrees)
{
    Vec3 c = {cosf(radians(degrees.x)), cosf(radians(degrees.y)), cosf(radians(degrees.z))};
    Vec3 s = {sinf(radians(degrees.x)), sinf(radians(degrees.y)), sinf(radians(degrees.z))};
    Affine about_x = {.x = {1, 0, 0}, .y = {0, c.x, s.x}, .z = {0, -s.x, c.x}};
    Affine about_y = {.x = {c.y, 0, -s.y}, .y = {0, 1, 0}, .z = {s.y, 0, c.y}};
    Affine about_z = {.x = {c.z, s.z, 0}, .y = {-s.z, c.z, 0}, .z = {0, 0, 1}};
    return affine_then(affine_then(about_x, about_y), about_z);
}

Affine affine_then(Affine first, Affine second)
{
    return (Affine){affine_direction(&second, first.x), affine_direction(&second, first.y),
                    affine_direction(&second, first.z), affine_point(&second, first.origin)};
}

static Vec3 cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

bool affine_invert(const Affine *map, Affine *inverse)
{
    float volume = vec3_dot(map->x, cross(map->y, map->z));
    if (!isfinite(volume) || fabsf(volume) < 1e-12F) {
        return false;
    }
    Vec3 a = vec3_times(cross(map->y, map->z), 1 / volume);
    Vec3 b = vec3_times(cross(map->z, map->x), 1 / volume);
    Vec3 c = vec3_times(cross(map->x, map->y), 1 / volume);
    *inverse = (Affine){.x = {a.x, b.x, c.x}, .y = {a.y, b.y, c.y}, .z = {a.z, b.z, c.z}};
    inverse->origin = vec3_times(affine_direction(inverse, map->origin), -1);
    return true;
}
