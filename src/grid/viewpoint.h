/** How a map, a level or a mod asks for its grid to be seen. The rules never read it. */
#pragma once

#include <stdbool.h>

enum {
    MOST_VIEW_ANGLE = 90,
    LEAST_VIEW_ASPECT = 1,
    MOST_VIEW_ASPECT = 4,
    LEAST_VIEW_STEP = 1,
    MOST_VIEW_STEP = 32
};

/** A zeroed one leaves the choice to others. */
typedef struct Viewpoint {
    double angle;  /**< Degrees that the map is turned clockwise from having north at the top. */
    double aspect; /**< How many times wider than high a circle on the ground looks. */
    int step;      /**< The pixels of a height step. */
    bool chosen;
} Viewpoint;

/** What a viewpoint has for the fields that it leaves out. */
#define USUAL_VIEWPOINT                                                                                      \
    {                                                                                                        \
        45, 2, 7, true                                                                                       \
    }
