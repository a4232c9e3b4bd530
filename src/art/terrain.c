#include "art/terrain.h"

#include "art/paint.h"
#include "base/numbers.h"

#include <ctype.h>
#include <strings.h>

static const struct {
    const char *name;
    Material material;
} TERRAINS[] = {
    {"grass", {RGB(0x62a040), SURFACE_GRASS}},   {"water", {RGB(0x3679b0), SURFACE_LIQUID}},
    {"dirt", {RGB(0xba955c), SURFACE_EARTH}},    {"stone", {RGB(0x989286), SURFACE_PAVING}},
    {"road", {RGB(0xc2a26c), SURFACE_EARTH}},    {"mud", {RGB(0x75573c), SURFACE_EARTH}},
    {"sand", {RGB(0xd4bc80), SURFACE_DRIFTS}},   {"snow", {RGB(0xccd8e8), SURFACE_DRIFTS}},
    {"wood", {RGB(0xa8743f), SURFACE_PLANKS}},   {"rock", {RGB(0x85828a), SURFACE_ROCK}},
    {"forest", {RGB(0x427f3e), SURFACE_GRASS}},  {"lava", {RGB(0xe0561e), SURFACE_LIQUID}},
    {"stairs", {RGB(0xa8a090), SURFACE_STAIRS}}, {"roof", {RGB(0xa8523c), SURFACE_PLANKS}},
    {"carpet", {RGB(0x943c4c), SURFACE_CARPET}},
};

/** A muted colour drawn from the name, so that a mod's own terrains can be told apart. */
static Material invented(const char *name)
{
    int seed = 0;
    for (; *name; name++) {
        seed = noise(seed, tolower((unsigned char)*name), 0, 1 << 20);
    }
    Color color = {104 + noise(seed, 0, 1, 72), 104 + noise(seed, 0, 2, 56), 84 + noise(seed, 0, 3, 72), 255};
    return (Material){color, SURFACE_EARTH};
}

Material terrain_material(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(TERRAINS); i++) {
        if (strcasecmp(name, TERRAINS[i].name) == 0) {
            return TERRAINS[i].material;
        }
    }
    return invented(name);
}
