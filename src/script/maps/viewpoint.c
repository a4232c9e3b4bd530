/** The `projection` of a map, a level or a mod. */
#include "script/maps/maps.h"

#include <stdio.h>

static bool read_measure(Reader *reader, const Type *type, int index, void *out)
{
    double number = lua_tonumber(reader->lua, index);
    if (lua_type(reader->lua, index) != LUA_TNUMBER || !(number >= type->least && number <= type->most)) {
        char wanted[48];
        snprintf(wanted, sizeof wanted, "a number from %d to %d", type->least, type->most);
        return reader_expected(reader, index, wanted);
    }
    *(double *)out = number;
    return true;
}

#define MEASURE(from, to)                                                                                    \
    (&(const Type){                                                                                          \
        .read = read_measure, .name = "number", .size = sizeof(double), .least = (from), .most = (to)})

const Type VIEWPOINT_TYPE = {
    RECORD_TYPE(Viewpoint, "sortie.Projection"),
    .doc = "How a map that the engine paints is seen.",
    .defaults = &(const Viewpoint)USUAL_VIEWPOINT,
    .fields =
        FIELDS(FIELD(Viewpoint, angle, MEASURE(0, MOST_VIEW_ANGLE),
                     "Degrees, from 0 with north at the top to 90. By default 45."),
               FIELD(Viewpoint, aspect, MEASURE(LEAST_VIEW_ASPECT, MOST_VIEW_ASPECT),
                     "The ground's width over its height, from 1 for straight above to 4. By default 2."),
               FIELD(Viewpoint, step, INTEGER(LEAST_VIEW_STEP, MOST_VIEW_STEP),
                     "The pixels of a height step, from 1 to 32. By default 7.")),
};
