/** Declares lights, placed and carried. */
#include "battle/lights.h"
#include "script/define/define.h"

const Type LIGHT_TYPE = {
    RECORD_TYPE(Light, "sortie.Light"),
    .doc = "A point of light. It casts shadows; see [Sight](sight.md).",
    .defaults = &(const Light){.color = 0xFFFFFF, .radius = 5, .intensity = 100},
    .finish = finish_origin,
    .fields = FIELDS(REQUIRED(Light, at, &PLACE_TYPE, ""), FIELD(Light, name, &TEXT_TYPE, ""),
                     FIELD(Light, color, &COLOR_TYPE, "Such as `#ffb060`. By default white."),
                     FIELD(Light, radius, INTEGER(1, GRID_MAX_SIDE), "In cells. By default 5."),
                     FIELD(Light, intensity, INTEGER(0, 1000), "In percent. By default 100.")),
};

const Type SHINE_TYPE = {
    RECORD_TYPE(Shine, "sortie.CarriedLight"),
    .doc = "A light that goes about with a unit.",
    .defaults = &(const Shine){.color = WHITE, .radius = 5, .intensity = 100},
    .fields = FIELDS(FIELD(Shine, radius, INTEGER(1, GRID_MAX_SIDE), "In cells."),
                     FIELD(Shine, color, &COLOR_TYPE, "Such as `#ffb060`. By default white."),
                     FIELD(Shine, intensity, INTEGER(0, MAX_INTENSITY), "In percent.")),
};
