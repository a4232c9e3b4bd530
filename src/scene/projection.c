#include "scene/projection.h"

#include "base/numbers.h"

#include <limits.h>
#include <math.h>

static int nearest_whole(double value)
{
    return (int)floor(value + 0.5);
}

Pixel project(const Projection *projection, Spot spot)
{
    spot = spot_turned(spot, projection->turn);
    double x = spot.x;
    double y = spot.y;
    return (Pixel){
        nearest_whole(x * projection->east_x + y * projection->south_x),
        nearest_whole(x * projection->east_y + y * projection->south_y - spot.z * projection->rise)};
}

Spot unproject(const Projection *projection, float x, float y, float z)
{
    double across = x;
    double down = y + z * projection->rise;
    double area = projection->east_x * projection->south_y - projection->south_x * projection->east_y;
    Spot seen = {(float)((across * projection->south_y - down * projection->south_x) / area),
                 (float)((down * projection->east_x - across * projection->east_y) / area), z};
    return spot_turned(seen, -projection->turn);
}

Rect projection_tile(const Projection *projection)
{
    int across = (int)ceilf((fabsf(projection->east_x) + fabsf(projection->south_x)) / 2);
    int down = (int)ceilf((fabsf(projection->east_y) + fabsf(projection->south_y)) / 2);
    return (Rect){-across, -down, 2 * across, 2 * down};
}

CellRange projection_cells(const Projection *projection, Rect rect)
{
    CellRange range = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    for (int corner = 0; corner < 4; corner++) {
        Spot spot = unproject(projection, rect.x + (corner & 1) * rect.width,
                              rect.y + (corner >> 1) * rect.height, 0);
        int x = nearest_whole(spot.x);
        int y = nearest_whole(spot.y);
        range = (CellRange){int_min(range.west, x), int_min(range.north, y), int_max(range.east, x),
                            int_max(range.south, y)};
    }
    return range;
}

float projection_steps(const Projection *projection, int pixels)
{
    return (float)pixels /
           (projection->rise > 0 ? projection->rise : ART_STEP_HEIGHT * projection_zoom(projection));
}

Spot spot_between(Spot from, Spot to, float share)
{
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  from.z + (to.z - from.z) * share};
}
