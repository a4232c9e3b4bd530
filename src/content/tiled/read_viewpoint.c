#include "content/tiled/readers.h"

#include <math.h>

enum { MOST_OWN_STEP = 1024 };

/** Leaves the value as it is where the map does not have the property. */
static bool read_measure(const TiledMap *map, const char *name, int least, int most, double *value,
                         Viewpoint *viewpoint, Fault *fault)
{
    const TiledProperty *property = tiled_property(&map->properties, name);
    if (!property) {
        return true;
    }
    viewpoint->chosen = true;
    return (tiled_parse_number(property->text, value) && *value >= least && *value <= most) ||
           fault_at(fault, property->place.file, property->place.line,
                    "the map's %s must be a number from %d to %d, not \"%.40s\"", name, least, most,
                    property->text);
}

bool read_viewpoint(const TiledMap *map, Viewpoint *viewpoint, Fault *fault)
{
    *viewpoint = (Viewpoint)USUAL_VIEWPOINT;
    viewpoint->chosen = false;
    double step = viewpoint->step;
    bool ok = map->only_stand_ins
                  ? read_measure(map, "projection_angle", 0, MOST_VIEW_ANGLE, &viewpoint->angle, viewpoint,
                                 fault) &&
                        read_measure(map, "projection_aspect", LEAST_VIEW_ASPECT, MOST_VIEW_ASPECT,
                                     &viewpoint->aspect, viewpoint, fault) &&
                        read_measure(map, "projection_step", LEAST_VIEW_STEP, MOST_VIEW_STEP, &step,
                                     viewpoint, fault)
                  : read_measure(map, "projection_step", 0, MOST_OWN_STEP, &step, viewpoint, fault);
    viewpoint->step = ok ? (int)lround(step) : 0;
    return ok;
}
