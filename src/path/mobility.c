#include "path/mobility.h"

#include <string.h>
#include <xxhash.h>

void mobility_seal(Mobility *mobility)
{
    const int64_t numbers[] = {mobility->kind,   mobility->diagonals, mobility->swim,
                               mobility->wade,   mobility->jump,      mobility->drop,
                               mobility->height, mobility->hover,     mobility->takeoff};
    uint64_t fingerprint = XXH3_64bits(numbers, sizeof numbers);
    // A sum, so that the order of the costs does not matter.
    for (int i = 0; i < mobility->cost_count; i++) {
        const TerrainCost *entry = &mobility->costs[i];
        fingerprint += XXH64(entry->terrain, strlen(entry->terrain), (uint64_t)entry->cost);
    }
    mobility->fingerprint = fingerprint;
}

Cost mobility_cost(const Mobility *mobility, const char *terrain)
{
    for (int i = 0; i < mobility->cost_count; i++) {
        if (strcmp(mobility->costs[i].terrain, terrain) == 0) {
            return mobility->costs[i].cost;
        }
    }
    return 0;
}
