#include "battle/level.h"

#include "base/names.h"

#include <string.h>

const Entry *level_entry(const Level *level, const char *name)
{
    for (int i = 0; i < level->entries.count; i++) {
        if (strcmp(level->entries.items[i].name, name) == 0) {
            return &level->entries.items[i];
        }
    }
    return NULL;
}

bool level_explain_missing_entry(const Level *level, const char *name, Fault *fault)
{
    NearestName nearest = nearest_name_to(name);
    for (int i = 0; i < level->entries.count; i++) {
        nearest_name_offer(&nearest, level->entries.items[i].name);
    }
    fault_append(fault, "level \"%s\" has no entry named \"%s\"", level->def.name, name);
    return fault_suggest(fault, &nearest);
}

int level_turn_limit(const Level *level, int units)
{
    enum { TURNS_PER_UNIT = 100 };
    return level->turn_limit != UNSET ? level->turn_limit : TURNS_PER_UNIT * units;
}

bool level_is_battle(const Level *level)
{
    TeamSet present = 0;
    TeamSet hated = 0;
    for (int i = 0; i < level->units.count; i++) {
        present |= 1U << level->units.items[i].team->def.index;
        hated |= level->units.items[i].team->enemies;
    }
    return (present & hated) != 0;
}
