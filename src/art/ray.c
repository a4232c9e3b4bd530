#include "art/ray.h"

/** The stretch of a ray that is inside every surface met so far. */
typedef struct Span {
    Hit entry;
    float exit;
} Span;

static void enter_at(Span *span, float distance, Vec3 normal)
{
    if (distance > span->entry.distance) {
        span->entry = (Hit){distance, normal};
    }
}

static bool clip_to_slab(Span *span, Ray ray, Vec3 axis)
{
    float from = vec3_dot(ray.from, axis);
    float along = vec3_dot(ray.along, axis);
    if (fabsf(along) < 1e-9F) {
        return fabsf(from) <= 1;
    }
    float near_side = along > 0 ? -1 : 1;
    enter_at(span, (near_side - from) / along, vec3_times(axis, near_side));
    span->exit = fminf(span->exit, (-near_side - from) / along);
    return span->entry.distance <= span->exit;
}

static bool hit_ellipsoid(Ray ray, Hit *hit)
{
    float speed = vec3_dot(ray.along, ray.along);
    float closest = -vec3_dot(ray.from, ray.along) / speed;
    Vec3 middle = vec3_add(ray.from, vec3_times(ray.along, closest));
    float inside = 1 - vec3_dot(middle, middle);
    if (inside < 0) {
        return false;
    }
    hit->distance = closest - sqrtf(inside / speed);
    hit->normal = vec3_add(ray.from, vec3_times(ray.along, hit->distance));
    return true;
}

/** Takes the span between the cylinder's ends, and enters through an end or else through the side. */
static bool enter_cylinder(Span *span, Ray ray, float taper)
{
    float slope = (taper - 1) / 2;
    Vec3 start = vec3_add(ray.from, vec3_times(ray.along, span->entry.distance));
    float radius = 1 + slope * (start.z + 1);
    float growth = slope * ray.along.z;
    float a = ray.along.x * ray.along.x + ray.along.y * ray.along.y - growth * growth;
    float b = start.x * ray.along.x + start.y * ray.along.y - radius * growth;
    float c = start.x * start.x + start.y * start.y - radius * radius;
    if (c <= 0) {
        return true;
    }
    float square = b * b - a * c;
    if (square < 0 || sqrtf(square) <= b) {
        return false;
    }
    float further = c / (sqrtf(square) - b);
    Vec3 point = vec3_add(start, vec3_times(ray.along, further));
    span->entry.distance += further;
    span->entry.normal = (Vec3){point.x, point.y, -slope * (radius + growth * further)};
    return span->entry.distance <= span->exit;
}

bool ray_hit(Ray ray, const Shape *shape, Hit *hit)
{
    if (shape->form == FORM_ELLIPSOID) {
        return hit_ellipsoid(ray, hit);
    }
    Span span = {.entry.distance = -INFINITY, .exit = INFINITY};
    bool met = clip_to_slab(&span, ray, (Vec3){1, 0, 0}) && clip_to_slab(&span, ray, (Vec3){0, 1, 0}) &&
               clip_to_slab(&span, ray, (Vec3){0, 0, 1}) &&
               (shape->form != FORM_CYLINDER || enter_cylinder(&span, ray, shape->taper));
    *hit = span.entry;
    return met;
}

static float reach_along(Form form, float x, float y, float z)
{
    if (form == FORM_ELLIPSOID) {
        return vec3_length((Vec3){x, y, z});
    }
    return fabsf(z) + (form == FORM_CYLINDER ? hypotf(x, y) : fabsf(x) + fabsf(y));
}

Vec3 shape_reach(const Shape *shape, const Affine *map)
{
    return (Vec3){reach_along(shape->form, map->x.x, map->y.x, map->z.x),
                  reach_along(shape->form, map->x.y, map->y.y, map->z.y),
                  reach_along(shape->form, map->x.z, map->y.z, map->z.z)};
}
