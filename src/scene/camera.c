#include "scene/camera.h"

#include "base/numbers.h"

#include <math.h>

/** The milliseconds in which a glide covers about two thirds of what is left. */
#define GLIDE_TIME 140.0F

/** In pixels a millisecond, so that a glide ends instead of creeping. */
#define SLOWEST_GLIDE 0.04F

Rect camera_view(const Camera *camera)
{
    return (Rect){(int)lroundf(camera->x) - camera->width / 2, (int)lroundf(camera->y) - camera->height / 2,
                  camera->width, camera->height};
}

static Pixel over_the_map(const Stage *stage, Pixel at)
{
    const Projection *projection = &stage->projection;
    float east = (float)stage->grid->width - 1;
    float south = (float)stage->grid->height - 1;
    Pixel best = at;
    float least = INFINITY;
    // The map fills a range of heights: try its bottom, its top and some between.
    for (int layer = 0; layer <= 4; layer++) {
        float z = (float)stage->lowest + (float)((stage->highest - stage->lowest) * layer) / 4;
        Spot spot = unproject(projection, at.x, at.y, z);
        Pixel near =
            project(projection, (Spot){fminf(fmaxf(spot.x, 0), east), fminf(fmaxf(spot.y, 0), south), z});
        float distance = hypotf(near.x - at.x, near.y - at.y);
        if (distance < least) {
            best = near;
            least = distance;
        }
    }
    return best;
}

void camera_aim(Camera *camera, const Stage *stage, Pixel at, bool glide)
{
    camera->goal = stage->grid ? over_the_map(stage, at) : at;
    if (!glide) {
        camera_arrive(camera);
    }
}

void camera_reveal(Camera *camera, const Stage *stage, Spot spot, bool glide)
{
    Pixel at = project(&stage->projection, spot);
    // Figures stand above their spot, and panels cover the bottom of a window.
    int across = camera->width * 34 / 100;
    int above = camera->height * 27 / 100;
    int below = camera->height * 25 / 100;
    Pixel goal = {int_clamp(camera->goal.x, at.x - across, at.x + across),
                  int_clamp(camera->goal.y, at.y - below, at.y + above)};
    camera_aim(camera, stage, goal, glide);
}

Spot camera_pivot(const Camera *camera, const Stage *stage)
{
    // The last one may be hidden from this side, and four turns must lead back.
    Pixel last = project(&stage->projection, camera->pivot);
    if (last.x == camera->goal.x && last.y == camera->goal.y) {
        return camera->pivot;
    }
    for (int z = stage->highest;; z--) {
        Spot spot = unproject(&stage->projection, (float)camera->goal.x, (float)camera->goal.y, (float)z);
        FloorId floor = grid_lowest(stage->grid, (int)lroundf(spot.x), (int)lroundf(spot.y));
        if (z <= stage->lowest || (floor != NO_FLOOR && stage->grid->floors[floor].z >= z)) {
            return spot;
        }
    }
}

void camera_advance(Camera *camera, int milliseconds)
{
    float dx = (float)camera->goal.x - camera->x;
    float dy = (float)camera->goal.y - camera->y;
    float distance = hypotf(dx, dy);
    float stride =
        distance * (1 - expf((float)-milliseconds / GLIDE_TIME)) + SLOWEST_GLIDE * (float)milliseconds;
    if (stride >= distance) {
        camera_arrive(camera);
    } else {
        camera->x += dx * stride / distance;
        camera->y += dy * stride / distance;
    }
}
