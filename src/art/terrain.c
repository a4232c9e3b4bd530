#include "art/terrain.h"

#include "art/paint.h"
#include "art/samples.h"
#include "base/numbers.h"
#include "base/text.h"

#include <ctype.h>
#include <strings.h>

static const struct {
    const char *name;
    Material material;
} TERRAINS[] = {
    {TEXT("grass"), {RGB(0x62a040), SURFACE_GRASS}},   {TEXT("water"), {RGB(0x3679b0), SURFACE_LIQUID}},
    {TEXT("dirt"), {RGB(0xba955c), SURFACE_EARTH}},    {TEXT("stone"), {RGB(0x989286), SURFACE_PAVING}},
    {TEXT("road"), {RGB(0xc2a26c), SURFACE_EARTH}},    {TEXT("mud"), {RGB(0x75573c), SURFACE_EARTH}},
    {TEXT("sand"), {RGB(0xd4bc80), SURFACE_DRIFTS}},   {TEXT("snow"), {RGB(0xccd8e8), SURFACE_DRIFTS}},
    {TEXT("wood"), {RGB(0xa8743f), SURFACE_PLANKS}},   {TEXT("rock"), {RGB(0x85828a), SURFACE_ROCK}},
    {TEXT("forest"), {RGB(0x427f3e), SURFACE_GRASS}},  {TEXT("lava"), {RGB(0xe0561e), SURFACE_LIQUID}},
    {TEXT("stairs"), {RGB(0xa8a090), SURFACE_STAIRS}}, {TEXT("roof"), {RGB(0xa8523c), SURFACE_PLANKS}},
    {TEXT("ice"), {RGB(0xa4d4e8), SURFACE_DRIFTS}},    {TEXT("carpet"), {RGB(0x943c4c), SURFACE_CARPET}},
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

const char *terrain_stock_name(int index)
{
    return (size_t)index < COUNT_OF(TERRAINS) ? TERRAINS[index].name : NULL;
}
