#include "art/lens.h"

#include "art/finish.h"

/** The sine of the usual angle at which the viewer looks down, and the most that shortens scenery. */
#define USUAL_TILT 0.5F
#define STEEPEST_TILT 0.7F

#define LEAST_FIGURE_ZOOM 0.62F
#define MOST_FIGURE_ZOOM 6.0F

Projection projection_of(Viewpoint viewpoint)
{
    viewpoint = viewpoint.chosen ? viewpoint : (Viewpoint)USUAL_VIEWPOINT;
    float along = PIXELS_ACROSS * cosf(radians((float)viewpoint.angle));
    float aside = PIXELS_ACROSS * sinf(radians((float)viewpoint.angle));
    float aspect = (float)viewpoint.aspect;
    return (Projection){roundf(along),          roundf(aside / aspect), -roundf(aside),
                        roundf(along / aspect), (float)viewpoint.step,  0};
}

float projection_zoom(const Projection *projection)
{
    return hypotf(projection->east_x, projection->south_x) / hypotf(ART_TILE_HEIGHT, ART_TILE_HEIGHT);
}

float projection_angle(const Projection *projection)
{
    return (float)(atan2f(-projection->south_x, projection->east_x) * 180 / M_PI + 90 * projection->turn);
}

float projection_tilt(const Projection *ground)
{
    return hypotf(ground->east_y, ground->south_y) / hypotf(ground->east_x, ground->south_x);
}

Projection lens_for_scenery(const Projection *ground)
{
    float tilt = fminf(projection_tilt(ground), STEEPEST_TILT);
    Projection lens = *ground;
    lens.rise =
        PIXELS_UPRIGHT * projection_zoom(ground) * sqrtf((1 - tilt * tilt) / (1 - USUAL_TILT * USUAL_TILT));
    return lens;
}

Projection lens_for_figures(const Projection *ground)
{
    float tilt = fminf(projection_tilt(ground), USUAL_TILT);
    float zoom = projection_zoom(ground);
    float growth = fminf(fmaxf(zoom, LEAST_FIGURE_ZOOM), MOST_FIGURE_ZOOM) / zoom;
    float along = ground->east_x * growth;
    float aside = -ground->south_x * growth;
    return lens_for_scenery(&(Projection){along, aside * tilt, -aside, along * tilt, 0, 0});
}
