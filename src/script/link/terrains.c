/** Any name makes a terrain, so a slip of the keys would quietly keep a unit off its ground. */
#include "script/link/link.h"

#include "base/names.h"

#include <string.h>

enum { WIDEST_SLIP = 2 };

typedef VEC(const char *) Terrains;

static bool has_terrain(const Terrains *terrains, const char *name)
{
    for (size_t i = 0; i < terrains->count; i++) {
        if (strcmp(terrains->items[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static bool add_terrain(Terrains *terrains, const char *name)
{
    return !name || has_terrain(terrains, name) || VEC_PUSH(terrains, name);
}

static bool gather_terrains(const Rules *rules, Terrains *terrains)
{
    bool gathered = add_terrain(terrains, "grass") && add_terrain(terrains, "water");
    for (int i = 0; i < rules_count(rules, DEF_LEVEL); i++) {
        const Level *level = rules_def(rules, DEF_LEVEL, i);
        for (int j = 0; level->board && j < level->board->grid->terrain_count; j++) {
            gathered &= add_terrain(terrains, level->board->grid->terrain_names[j]);
        }
        for (int j = 0; !level->def.broken && j < level->platforms.count; j++) {
            gathered &= add_terrain(terrains, level->platforms.items[j].terrain);
        }
    }
    return gathered;
}

/** One with no near name may be one that a script lays, and one beside its near name is meant to differ. */
static void check_cost(Script *script, const Def *def, const char *name, const Terrains *terrains)
{
    const Mobility *mobility = def_traits(def)->mobility;
    NearestName nearest = nearest_name_to(name);
    for (size_t i = 0; i < terrains->count; i++) {
        nearest_name_offer(&nearest, terrains->items[i]);
    }
    bool is_slip = nearest.best && nearest.distance <= WIDEST_SLIP;
    for (int i = 0; is_slip && i < mobility->cost_count; i++) {
        is_slip = strcmp(mobility->costs[i].terrain, nearest.best) != 0;
    }
    if (is_slip) {
        Fault fault;
        fault_at(&fault, def->origin.file, def->origin.line,
                 "warning: %s \"%s\": mobility.costs: no map has the terrain \"%s\"",
                 DEF_KIND_NAMES[def->kind], def->name, name);
        fault_suggest(&fault, &nearest);
        script_warn(script, &fault);
    }
}

void link_check_costs(Script *script)
{
    Terrains terrains = {0};
    for (size_t i = 0; i < script->unlinked.count; i++) {
        const Def *def = script->unlinked.items[i];
        bool has_traits = def->kind == DEF_UNIT || def->kind == DEF_ITEM || def->kind == DEF_STATUS;
        const Mobility *mobility = has_traits && !def->broken ? def_traits(def)->mobility : NULL;
        if (mobility && !terrains.count && !gather_terrains(&script->rules, &terrains)) {
            link_fail(script, def->origin, "out of memory");
            break;
        }
        for (int j = 0; mobility && j < mobility->cost_count; j++) {
            if (!has_terrain(&terrains, mobility->costs[j].terrain)) {
                check_cost(script, def, mobility->costs[j].terrain, &terrains);
            }
        }
    }
    VEC_FREE(&terrains);
}
