/** Units by name: chains of their indexes plus one, by a hash of the name. */
#include "battle/battle.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

static size_t chain_of(const char *name)
{
    return XXH3_64bits(name, strlen(name)) % NAME_CHAINS;
}

Unit *battle_unit_named(const Battle *battle, const char *name)
{
    for (int link = battle->first_names[chain_of(name)]; link; link = battle->next_names.items[link - 1]) {
        Unit *unit = battle->units.items[link - 1];
        if (strcmp(unit->name, name) == 0) {
            return unit;
        }
    }
    return NULL;
}

void battle_note_name(Battle *battle, const Unit *unit)
{
    uint16_t *first = &battle->first_names[chain_of(unit->name)];
    uint16_t *next = JOURNAL_APPEND(&battle->world->journal, &battle->next_names);
    if (next) {
        *next = *first;
        WORLD_SET(battle->world, *first, (uint16_t)(unit->index + 1));
    }
}
